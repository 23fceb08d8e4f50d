#include "harness/grade/sources.hpp"

#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <optional>
#include <regex>
#include <set>
#include <span>

#include "harness/text/lines.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

// A regular expression takes stack for each character, so it is never given more than this.
constexpr std::size_t longest_match = 500;
// How far into a file `solve` is looked for.
constexpr std::size_t longest_source = 1 << 20;

struct Unpacking {
  FileContents files{};
  std::vector<std::string> notes{};
  std::uint64_t bytes_left = std::uint64_t{most_hand_in_mb} << 20U;
  int files_left = most_hand_in_files;

  void add(const StoredFiles& stored, const std::string& folder) {
    for (const StoredFile& file : stored) {
      const std::string path = folder + file.path;
      const std::vector<std::string_view> parts = split(file.path, "/");
      if (std::ranges::count(parts, "..") > 0 || file.path.starts_with('/') ||
          file.path.find(":/") != std::string::npos || path.size() > longest_match) {
        throw UnusableHandIn("the path {} leads out of the hand-in, or is too long", excerpt(path));
      }
      if (path.ends_with('/') || is_tool_file(file.path)) {
        continue;
      }
      if (!file.read) {
        notes.push_back(fmt::format("{} is a link or a device, and was left out.", path));
        continue;
      }
      if (file.size > bytes_left || --files_left < 0) {
        throw UnusableHandIn("the hand-in unpacks to more than {} MB or {} files", most_hand_in_mb,
                             most_hand_in_files);
      }
      bytes_left -= file.size;
      if (const std::string content = file.read(); extension_of(path) == ".zip") {
        add(files_in_zip(path, content), path + '/');
      } else if (files.emplace(path, content).first->second != content) {
        throw UnusableHandIn("the hand-in holds two versions of {}", path);
      }
    }
  }
};

std::string base_name(const std::string& path) {
  return path.substr(path.rfind('/') + 1);
}

// Null for a file that is no source, a library's, or a runner.
const Language* language_of(const std::string& path) {
  static const std::map<std::string, std::string_view> names{
      {".py", "python"}, {".java", "java"},     {".cpp", "cpp"},        {".cc", "cpp"},
      {".cxx", "cpp"},   {".js", "javascript"}, {".mjs", "javascript"}, {".cjs", "javascript"}};
  const auto name = names.find(extension_of(path));
  if (name == names.end() || path.find("node_modules/") != std::string::npos) {
    return nullptr;
  }
  const Language& language = *std::ranges::find(languages(), name->second, &Language::name);
  return base_name(path) == language.runner ? nullptr : &language;
}

// The compilers take only UTF-8, and javac no byte-order mark. Editors also save UTF-16, and code
// pages such as Windows-1252, which is read as Latin-1: the two differ only in punctuation.
std::string source_as_utf8(const std::string& bytes) {
  std::string storage;
  const std::string_view text = decode_text(bytes, storage);
  if (utf8::is_valid(text.begin(), text.end())) {
    return std::string(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0));
  }
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    return bytes;  // damaged UTF-16 is no text, as its compiler will say
  }
  std::string converted;
  for (const unsigned char latin1 : text) {
    utf8::append(latin1, std::back_inserter(converted));
  }
  return converted;
}

// Where the line that defines `solve` begins.
std::optional<std::size_t> definition_in(const std::string& text, const Language& language) {
  static const std::regex typed(R"((?!\s*(//|\*))(.*[\s>])?solve\s*\([^;{}]*\bMaze\b[^;{}]*\{)");
  static const std::map<std::string_view, std::regex> patterns{
      {"python", std::regex(R"(def\s+solve\s*\()")},
      {"java", typed},
      {"cpp", typed},
      {"javascript",
       std::regex(R"((?!\s*(//|\*)).*\b(function\s+solve\s*\(|solve\s*[=:]\s*(function\b|\()))")}};
  for (std::size_t begin = 0, end = 0; begin < std::min(text.size(), longest_source);
       begin = end + 1) {
    end = std::min(text.find_first_of("\r\n", begin), text.size());
    if (std::string_view(text).substr(begin, end - begin).find("solve") != std::string::npos &&
        std::regex_search(text.substr(begin, longest_match), patterns.at(language.name),
                          std::regex_constants::match_continuous)) {
      return begin;
    }
  }
  return std::nullopt;
}

// An editor may change spaces and line endings, and a student may add their name in a comment.
bool is_a_starter(const std::string& text, const Language& language) {
  const auto code_of = [&](std::string_view source) {
    std::string code;
    for (const std::string_view whole : split(source, "\r\n")) {
      std::string line(whole);
      std::erase_if(line, [](unsigned char letter) { return std::isspace(letter) != 0; });
      code += line.starts_with(language.name == "python" ? "#" : "//") ? "" : line;
    }
    return code;
  };
  const std::string code = code_of(text);
  return code == code_of(language.text_of(language.solver)) ||
         code == code_of(language.empty_solver());
}

std::string listed(const std::vector<std::string>& paths) {
  constexpr std::size_t most = 8;
  return fmt::format("{}{}", fmt::join(std::span(paths).first(std::min(paths.size(), most)), ", "),
                     paths.size() > most ? " and more" : "");
}

// The one changed source that defines `solve`. Failing that, the one that `check` would run: it has
// the starter's name, and no other such file is as near the top. Failing that, an unchanged
// starter.
std::string choose_solver(const FileContents& files, std::vector<std::string>& notes) {
  std::vector<std::string> all;
  std::vector<std::string> defining;
  std::vector<std::string> unchanged;
  std::map<std::ptrdiff_t, std::vector<std::string>> named_by_depth;
  std::set<std::string_view> seen;
  for (const auto& [path, text] : files) {
    all.push_back(path);
    const Language* const language = language_of(path);
    if (language == nullptr) {
      continue;
    }
    if (is_a_starter(text, *language)) {
      unchanged.push_back(path);
      continue;
    }
    if (seen.insert(text).second && definition_in(text, *language)) {
      defining.push_back(path);
    }
    if (base_name(path) == language->solver) {
      named_by_depth[std::ranges::count(path, '/')].push_back(path);
    }
  }
  if (defining.size() == 1) {
    return defining[0];
  }
  if (!named_by_depth.empty() && named_by_depth.begin()->second.size() == 1) {
    const std::string& chosen = named_by_depth.begin()->second[0];
    if (!defining.empty()) {
      notes.push_back(fmt::format("{} each define solve; {} was run.", listed(defining), chosen));
    }
    return chosen;
  }
  if (!defining.empty()) {
    throw UnusableHandIn("more than one file defines solve: {}", listed(defining));
  }
  if (unchanged.empty()) {
    throw UnusableHandIn("no source file defines solve; the hand-in holds {}",
                         all.empty() ? "no files" : listed(all));
  }
  return unchanged[0];
}

// The runner has no package, and calls the class Solver. So every class moves out of its package,
// and the one that defines `solve` gets that name. Lines keep their numbers.
FileContents as_one_java_package(const FileContents& files, const std::string& solver) {
  static const std::regex package(R"(^\s*package\s+([\w.]+)\s*;)");
  static const std::regex import(R"(^\s*import\s+([\w.]+)\.(\w+|\*)\s*;)");
  static const std::regex type(R"(^(public\s+)?(final\s+)?class\s+(\w+))");
  // Calls `act` with the place and the match of each line that has one.
  const auto for_lines = [](const std::string& text, const std::regex& pattern, const auto& act) {
    for (const std::string_view whole : split(text, "\r\n")) {
      const std::string line(whole.substr(0, longest_match));
      if (std::smatch match;
          std::regex_search(line, match, pattern, std::regex_constants::match_continuous)) {
        act(static_cast<std::size_t>(whole.data() - text.data()), match);
      }
    }
  };
  FileContents sources = files;
  std::erase_if(sources, [](const auto& file) { return extension_of(file.first) != ".java"; });
  std::set<std::string> packages;
  for (auto& file : sources) {
    for_lines(file.second, package, [&](std::size_t at, const std::smatch& match) {
      packages.insert(match[1]);
      std::fill_n(&file.second[at], match.length(), ' ');
    });
  }
  std::string owner = "Solver";
  std::string& own = sources.at(solver);
  const std::size_t definition = definition_in(own, *language_of(solver)).value_or(0);
  for_lines(own, type, [&](std::size_t at, const std::smatch& match) {
    owner = at <= definition ? match[3].str() : owner;
    std::fill_n(&own[at], match.length(1), ' ');  // a public class must have its file's name
  });
  const std::regex owners_name("\\b" + owner + "\\b");
  FileContents flat;
  for (auto& file : sources) {
    for_lines(file.second, import, [&](std::size_t at, const std::smatch& match) {
      std::fill_n(&file.second[at], packages.contains(match[1]) ? match.length() : 0, ' ');
    });
    // Of two files with one name, the one beside the solver counts.
    const std::string name = file.first == solver ? "Solver.java" : base_name(file.first);
    if (file.first == solver || !flat.contains(name) ||
        (name != "Solver.java" && file.first == solver.substr(0, solver.rfind('/') + 1) + name)) {
      flat[name] = std::regex_replace(file.second, owners_name, "Solver");
    }
  }
  return flat;
}

}  // namespace

SolverSources sources_of(const StoredFiles& hand_in) {
  Unpacking unpacked;
  unpacked.add(hand_in, "");
  for (auto& [path, text] : unpacked.files) {
    if (language_of(path) != nullptr) {
      text = source_as_utf8(text);
    }
  }
  const std::string solver = choose_solver(unpacked.files, unpacked.notes);
  const std::string& text = unpacked.files.at(solver);
  const Language& language = *language_of(solver);
  SolverSources sources{&language, {}, is_a_starter(text, language), unpacked.notes};
  if (base_name(solver) != language.solver) {
    sources.notes.push_back(fmt::format("{} was taken as {}.", solver, language.solver));
  }
  const std::string folder = solver.substr(0, solver.rfind('/') + 1);
  for (const auto& [path, content] : unpacked.files) {
    if (path.starts_with(folder) && !path.ends_with(".java") && !path.ends_with(".class")) {
      sources.files[path.substr(folder.size())] = content;
    }
  }
  if (language.name == "java") {
    sources.files.merge(as_one_java_package(unpacked.files, solver));
  } else {
    sources.files[std::string(language.solver)] = text;
  }
  if (extension_of(solver) == ".mjs") {
    sources.files["package.json"] = R"({"type": "module"})";
  }
  return sources;
}

}  // namespace mazebench::harness
