#include "harness/grade/hand_ins.hpp"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <map>
#include <optional>
#include <regex>
#include <utility>

#include "harness/grade/sources.hpp"
#include "harness/system/disk.hpp"

namespace mazebench::harness {
namespace {

// The entries at the top, each with its files. A folder's name ends in a slash.
using Entries = std::map<std::string, StoredFiles>;

Entries entries_of(const StoredFiles& files) {
  Entries entries;
  for (const StoredFile& file : files) {
    entries[file.path.substr(0, std::min(file.path.find('/'), file.path.size()) + 1)].push_back(
        file);
  }
  return entries;
}

StoredFiles within(const std::string& folder, StoredFiles files) {
  for (StoredFile& file : files) {
    file.path.erase(0, folder.size());
  }
  std::erase_if(files, [](const StoredFile& file) { return file.path.empty(); });
  return files;
}

bool is_container(const std::string& entry) {
  return (entry.ends_with('/') && entry != "/" && entry != "../") || extension_of(entry) == ".zip";
}

bool holds_solver(const StoredFiles& files) {
  try {
    return sources_of(files).language != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

// Of the folders and zips, how many hold a solver, counting no further than two.
int containers_with_solvers(const Entries& entries) {
  int count = 0;
  for (const auto& [name, files] : entries) {
    count += count < 2 && is_container(name) && holds_solver(files) ? 1 : 0;
  }
  return count;
}

// Each loose file that defines `solve` is a student's, unless the files are a starter's folder.
std::ptrdiff_t loose_hand_ins(const Entries& entries) {
  const auto is_there = [&](const Language& each) {
    return entries.contains(std::string(each.solver));
  };
  const auto is_solver = [](const Entries::value_type& entry) {
    return !is_container(entry.first) && holds_solver(entry.second);
  };
  return std::ranges::any_of(languages(), is_there) ? 1 : std::ranges::count_if(entries, is_solver);
}

// Gradescope's export names the students of each folder.
std::map<std::string, std::vector<Student>> submitters_in(const StoredFile& metadata) {
  std::map<std::string, std::vector<Student>> submitters;
  try {
    for (const auto& submission : YAML::Load(metadata.read())) {
      for (const YAML::Node& each : submission.second[":submitters"]) {
        const YAML::Node id = each[":sid"];
        submitters[submission.first.Scalar() + '/'].push_back(
            {each[":name"].as<std::string>(), id && id.IsScalar() ? id.Scalar() : "",
             IdKind::institution});
      }
    }
  } catch (const YAML::Exception& error) {
    throw InputError("{}: this is not as Gradescope writes it: {}", metadata.path, error.what());
  }
  return submitters;
}

// For an entry that has the name that Canvas or Moodle gives it.
std::optional<HandIn> as_exported(const std::string& entry, StoredFiles files) {
  static const std::regex moodle(R"((.*)_(\d+)_assignsubmission_[a-z]+_?(.*))");
  static const std::regex anonymous(R"((?:LATE_)?anon_(?:LATE_)?([^_]+)_(?:LATE_)?\d+_(.*[^/]))");
  static const std::regex canvas(
      R"((.*?)_(?:LATE_|late_)?(\d+)_(?:\d+_(.*[^/])|(?:text|link)\.html))");
  static const std::regex second_upload(R"(^([^.]+)-\d+\.)");
  std::smatch match;
  if (entry.size() > 1000) {
    return std::nullopt;
  }
  if (std::regex_match(entry, match, moodle)) {
    const std::size_t prefix = entry.size() - match.length(3) + (match[3] == "/" ? 1 : 0);
    return HandIn{{{match[1], match[2], IdKind::moodle}}, within(entry.substr(0, prefix), files)};
  }
  Student student;
  std::string own_name;
  if (std::regex_match(entry, match, anonymous)) {
    student = {"anon", match[1]};
    own_name = match[2];
  } else if (std::regex_match(entry, match, canvas)) {
    student = {match[1], match[2], IdKind::canvas};
    own_name = match[3].matched ? match[3].str() : entry;
  } else {
    return std::nullopt;
  }
  const std::string prefix = '_' + entry.substr(0, entry.size() - own_name.size());
  // The solver may import the file by the name that it had.
  files[0].path = std::regex_replace(own_name, second_upload, "$1.");
  return HandIn{
      {student},
      files,
      prefix.find("_LATE_") != std::string::npos || prefix.find("_late_") != std::string::npos};
}

void add_to(ClassHandIns& all, HandIn hand_in) {
  const auto earlier = std::ranges::find_if(all.hand_ins, [&](const HandIn& each) {
    return each.students[0].name == hand_in.students[0].name &&
           each.students[0].id == hand_in.students[0].id;
  });
  if (earlier == all.hand_ins.end()) {
    all.hand_ins.push_back(std::move(hand_in));
  } else {
    earlier->files.insert(earlier->files.end(), hand_in.files.begin(), hand_in.files.end());
  }
}

// Each folder, each zip and each solver is a hand-in, and so is what an export gives one student.
ClassHandIns as_class(const Entries& entries, bool& is_export) {
  const std::string metadata = "submission_metadata.yml";
  ClassHandIns all;
  auto submitters = entries.contains(metadata) && entries.at(metadata)[0].read
                        ? submitters_in(entries.at(metadata)[0])
                        : std::map<std::string, std::vector<Student>>{};
  is_export = !submitters.empty();
  for (const auto& [folder, students] : submitters) {
    all.hand_ins.push_back(
        {students, entries.contains(folder) ? within(folder, entries.at(folder)) : StoredFiles{}});
  }
  for (const auto& [name, files] : entries) {
    if (submitters.contains(name) || name == metadata) {
      continue;
    }
    if (std::optional<HandIn> exported =
            is_tool_file(name) ? std::nullopt : as_exported(name, files)) {
      is_export = true;
      add_to(all, *exported);
    } else if (!is_tool_file(name) && (is_container(name) || holds_solver(files))) {
      const bool is_folder = name.ends_with('/');
      add_to(all, {{{name.substr(0, is_folder ? name.size() - 1 : name.rfind('.'))}},
                   is_folder ? within(name, files) : files});
    } else {
      all.left_out.push_back(name);
    }
  }
  return all;
}

}  // namespace

ClassHandIns read_hand_ins(const std::filesystem::path& input, bool is_one,
                           const std::filesystem::path& except) {
  namespace fs = std::filesystem;
  std::error_code missing;
  const bool is_folder = fs::is_directory(input, missing);
  const std::string name = is_folder ? own_name_of(input) : input.stem().string();
  StoredFiles files;
  if (is_folder) {
    files = files_in_folder(input, !is_one);
    const std::string skipped = fs::relative(except, input, missing).generic_string() + '/';
    std::erase_if(files, [&](const StoredFile& file) { return file.path.starts_with(skipped); });
  } else if (std::string bytes = read_file(input); extension_of(input.string()) == ".zip") {
    files = files_in_zip(input.string(), std::move(bytes));
  } else {
    files = {{input.filename().string(), bytes.size(), [bytes] { return bytes; }, input.string()}};
  }
  ClassHandIns one{{{{{name}}, files}}};
  if (is_one) {
    return one;
  }

  const Entries entries = entries_of(files);
  bool is_export = false;
  ClassHandIns all = as_class(entries, is_export);
  if (!is_export && containers_with_solvers(entries) == 0 && loose_hand_ins(entries) == 1 &&
      holds_solver(files)) {
    return one;
  }
  // A zip often holds one folder, with the class in it.
  if (!is_export && all.hand_ins.size() == 1) {
    const Entries inner_entries = entries_of(all.hand_ins[0].files);
    if (ClassHandIns inner = as_class(inner_entries, is_export);
        is_export || containers_with_solvers(inner_entries) > 1 ||
        (!is_folder && loose_hand_ins(inner_entries) > 1)) {
      inner.left_out.insert(inner.left_out.end(), all.left_out.begin(), all.left_out.end());
      return inner;
    }
  }
  if (all.hand_ins.empty()) {
    throw InputError(
        "{}: expected a folder or a zip for each student, an export of Canvas, Moodle or "
        "Gradescope, or a source file that defines solve",
        input.string());
  }
  return all;
}

}  // namespace mazebench::harness
