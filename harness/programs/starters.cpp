#include "harness/programs/starters.hpp"

#include <fmt/ranges.h>

#include <array>
#include <cstdlib>
#include <vector>

#include "algorithms/look_up.hpp"
#include "harness/files/built_in.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/system/confinement.hpp"
#include "harness/text/error.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

constexpr std::chrono::seconds compile_time{120};

struct ToolRun {
  bool succeeded;
  std::string output;
  std::string errors;
};

// Empty if there is no such tool.
std::optional<ToolRun> run_tool(const Command& command, Confinement* confinement = nullptr) {
  try {
    Process process(command, {}, confinement);
    process.end_input();
    const Reading output = process.read_to_exit(deadline_in(compile_time), 1'000'000);
    return ToolRun{output.stop == Reading::Stop::exit && process.exit()->clean(), output.text,
                   output.stop == Reading::Stop::timeout
                       ? fmt::format("{} took over {} s\n", command[0], compile_time.count())
                       : process.errors()};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// With the first of the compilers that is installed. Returns its errors, if it fails.
std::optional<std::string> compile(const std::vector<Command>& compilers, const Command& arguments,
                                   Confinement* confinement) {
  for (Command command : compilers) {
    command.insert(command.end(), arguments.begin(), arguments.end());
    if (confinement != nullptr) {
      confinement->is_compiling = true;
    }
    const std::optional<ToolRun> run = run_tool(command, confinement);
    if (confinement != nullptr) {
      confinement->is_compiling = false;
    }
    if (run) {
      return run->succeeded ? std::nullopt : std::optional(run->errors + run->output);
    }
  }
  throw InputError("this starter needs a compiler, and there is no '{}' on the PATH",
                   compilers.front().front());
}

// A language's command may be a version manager's script, which is slow to start and cannot run
// confined, or a stub that offers to install it. So each is asked to print where it really is.
std::string locate(std::initializer_list<const char*> names, Command question,
                   std::string_view need) {
  question.emplace(question.begin());
  for (const char* const name : names) {
    question[0] = name;
    if (const auto run = run_tool(question); run && run->succeeded && !run->output.empty()) {
      return run->output;
    }
  }
  throw InputError("this starter needs {} or later, as {}", need, fmt::join(names, " or "));
}

// The folder of `java` and `javac`.
std::filesystem::path find_java() {
  constexpr std::string_view key = "    java.home = ";
  const std::optional<ToolRun> run = run_tool({"java", "-XshowSettings:properties", "-version"});
  const std::string settings = run ? run->errors : "";
  for (const std::string_view line : split(settings, "\r\n")) {
    if (line.starts_with(key)) {
      return std::filesystem::path(line.substr(key.size())) / "bin";
    }
  }
  throw InputError("this starter needs a Java development kit, and no 'java' on the PATH runs");
}

Launch build_python(const StarterPaths& paths, Confinement* confinement) {
  static const std::string python =
      locate({"python3", "py", "python"},
             {"-X", "utf8", "-c",
              "import sys; print(sys.executable * (sys.version_info >= (3, 9)), end='')"},
             "Python 3.9");
  return {{python, "-B", paths.runner.string(), paths.folder.string()}, {}, confinement};
}

Launch build_java(const StarterPaths& paths, Confinement* confinement) {
  const std::string classes = paths.output.string();
  // A compiler in the background makes other code in each process, and a large new heap is paged in
  // for seconds. Either would make one sample unlike the next.
  Command java{"java", "-Xbatch", "-Xms32m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
               "-cp",  classes,   "Runner"};
  std::string javac = "javac";
  if (confinement != nullptr) {
    static const std::filesystem::path tools = find_java();
    javac = (tools / "javac").string();
    java[0] = (tools / "java").string();
    // Java would size its heap by the machine's memory.
    java.insert(java.begin() + 1,
                {fmt::format("-Xmx{}m", confinement->memory_mb), "-Djava.io.tmpdir=" + classes});
  }
  return {
      java,
      compile({{javac}},
              {"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Xms64m",
               "-encoding", "UTF-8", "-d", classes, "-sourcepath", paths.folder.string(),
               paths.runner.string(), (paths.folder / "Solver.java").string()},
              confinement),
      confinement};
}

Launch build_cpp(const StarterPaths& paths, Confinement* confinement) {
  std::vector<Command> compilers{{"c++"}, {"g++"}, {"clang++"}};
  if (const char* const chosen = std::getenv("CXX"); chosen != nullptr && *chosen != '\0') {
    compilers = {split_command(chosen)};
  }
  // Windows needs the extension, and no other system minds it.
  const std::string program = (paths.output / "solver.exe").string();
  const std::optional<std::string> errors =
      compile(compilers,
              {"-std=c++2a", "-O2", "-I", paths.output.string(), "-o", program,
               (paths.folder / "solver.cpp").string()},
              confinement);
  std::error_code missing;  // a confined linker may not change a file's mode
  std::filesystem::permissions(
      program, std::filesystem::perms::owner_all,
      std::filesystem::perm_options::add | std::filesystem::perm_options::nofollow, missing);
  return {{program}, errors, confinement};
}

Launch build_javascript(const StarterPaths& paths, Confinement* confinement) {
  static const std::string node =
      locate({"node"}, {"-e", "process.stdout.write(null ?? process.execPath)"}, "Node 14");
  // As for Java, nothing is compiled or collected in the background.
  return {
      {node, "--single-threaded", paths.runner.string(), paths.folder.string()}, {}, confinement};
}

constexpr std::array language_table{
    Language{"python", "solver.py", "runner.py", build_python},
    Language{"java", "Solver.java", "Runner.java", build_java},
    Language{"cpp", "solver.cpp", "runner.hpp", build_cpp},
    Language{"javascript", "solver.js", "runner.cjs", build_javascript},
};

std::vector<const Language*> languages_in(const std::filesystem::path& folder) {
  std::vector<const Language*> found;
  for (const Language& language : language_table) {
    if (std::error_code unreadable;
        std::filesystem::is_regular_file(folder / language.solver, unreadable)) {
      found.push_back(&language);
    }
  }
  return found;
}

}  // namespace

std::string_view Language::text_of(std::string_view file) const {
  return look_up(starter_files(), "file", fmt::format("{}/{}", name, file)).text;
}

std::string Language::empty_solver() const {
  std::string text(text_of(solver));
  const std::size_t begin = text.rfind('\n', text.find("Example begins"));
  text.erase(begin, text.find('\n', text.find("Example ends")) - begin);
  constexpr std::string_view command = "mazebench check --program .";
  return text.insert(text.find(command) + command.size(), " --assignment assignment.yml");
}

std::span<const Language> languages() {
  return language_table;
}

std::filesystem::path write_starter(std::string_view language,
                                    const std::filesystem::path& folder) {
  const Language& chosen = look_up(language_table, "language", language);
  for (const std::string_view file : {chosen.solver, chosen.runner}) {
    if (std::filesystem::exists(std::filesystem::symlink_status(folder / file))) {
      throw InputError("{}: the file exists, and is left as it is; name another folder",
                       (folder / file).string());
    }
  }
  if (const std::optional<std::string_view> other = language_in(folder)) {
    throw InputError("{}: the folder holds a {} starter; name another folder", folder.string(),
                     *other);
  }
  for (const std::string_view file : {chosen.solver, chosen.runner}) {
    write_file(folder / file, chosen.text_of(file));
  }
  return folder / chosen.solver;
}

std::optional<std::string_view> language_in(const std::filesystem::path& folder) {
  const std::vector<const Language*> found = languages_in(folder);
  return found.empty() ? std::nullopt : std::optional(found.front()->name);
}

Launch build_starter(const std::filesystem::path& folder) {
  const std::vector<const Language*> found = languages_in(folder);
  if (found.empty()) {
    throw InputError(
        "{}: the folder holds none of solver.py, Solver.java, solver.cpp and solver.js",
        folder.string());
  }
  if (found.size() > 1) {
    throw InputError("{}: the folder holds both {} and {}; keep one", folder.string(),
                     found[0]->solver, found[1]->solver);
  }
  const Language& language = *found.front();
  const auto built = std::make_shared<const TemporaryFolder>();
  // In full, so that no tool takes the folder's name for an option.
  const std::filesystem::path whole = std::filesystem::absolute(folder).lexically_normal();
  StarterPaths paths{whole, whole / language.runner, built->path()};
  if (!std::filesystem::exists(paths.runner)) {
    paths.runner = built->path() / language.runner;
    built->write(language.runner, language.text_of(language.runner));
  }
  Launch launch = language.build(paths, nullptr);
  launch.built = built;
  return launch;
}

}  // namespace mazebench::harness
