#include "harness/programs/starters.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>

#include "algorithms/look_up.hpp"
#include "harness/programs/command_line.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

constexpr std::chrono::seconds compile_time{120};

// A temporary folder that goes with this object.
class Scratch {
 public:
  Scratch() {
    std::random_device random;
    do {
      path = std::filesystem::temp_directory_path() / fmt::format("mazebench-{:08x}", random());
    } while (!std::filesystem::create_directory(path));
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }

  std::filesystem::path path;
};

struct Sources {
  std::filesystem::path folder;
  std::filesystem::path runner;  // in the folder, or in `scratch`
  std::filesystem::path scratch;
};

struct ToolRun {
  bool succeeded;
  std::string output;
  std::string errors;
};

// Empty if there is no such tool.
std::optional<ToolRun> run_tool(const Command& command) {
  try {
    Process process(command);
    process.end_input();
    Reading output = process.read_to_exit(deadline_in(compile_time), 1'000'000);
    return ToolRun{output.stop == Reading::Stop::exit && process.exit()->clean(),
                   std::move(output.text), process.errors()};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// With the first of the compilers that is installed.
std::optional<std::string> compile(const std::vector<Command>& compilers,
                                   const Command& arguments) {
  for (Command command : compilers) {
    command.insert(command.end(), arguments.begin(), arguments.end());
    if (const std::optional<ToolRun> run = run_tool(command)) {
      return run->succeeded ? std::nullopt : std::optional(run->errors + run->output);
    }
  }
  throw InputError("this starter needs a compiler, and there is no '{}' on the PATH",
                   compilers.front().front());
}

// By its own path: `python3` may be a wrapper that is slow to start, or one that offers to install.
std::string find_python() {
  for (const char* const name : {"python3", "py", "python"}) {
    const std::optional<ToolRun> run =
        run_tool({name, "-X", "utf8", "-S", "-c", "import sys; print(sys.executable, end='')"});
    if (run && run->succeeded && !run->output.empty()) {
      return run->output;
    }
  }
  throw InputError("this starter needs Python 3, and none of python3, py and python runs");
}

Launch build_python(const Sources& sources) {
  static const std::string python = find_python();
  return {{python, "-B", sources.runner.string(), sources.folder.string()}};
}

Launch build_java(const Sources& sources) {
  const std::string classes = sources.scratch.string();
  return {
      {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", classes, "Runner"},
      compile({{"javac"}}, {"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-encoding", "UTF-8",
                            "-d", classes, "-sourcepath", sources.folder.string(),
                            sources.runner.string(), (sources.folder / "Solver.java").string()})};
}

Launch build_cpp(const Sources& sources) {
  std::vector<Command> compilers{{"c++"}, {"g++"}, {"clang++"}};
  if (const char* const chosen = std::getenv("CXX"); chosen != nullptr && *chosen != '\0') {
    compilers = {split_command(chosen)};
  }
  // Windows needs the extension, and no other system minds it.
  const std::string program = (sources.scratch / "solver.exe").string();
  return {{program},
          compile(compilers, {"-std=c++2a", "-O2", "-I", sources.scratch.string(), "-o", program,
                              (sources.folder / "solver.cpp").string()})};
}

Launch build_javascript(const Sources& sources) {
  return {{"node", sources.runner.string(), sources.folder.string()}};
}

struct Language {
  std::string_view name;
  std::string_view solver;
  std::string_view runner;
  Launch (*build)(const Sources&);

  std::string_view text_of(std::string_view file) const {
    return starter_file(fmt::format("{}/{}", name, file));
  }
};

constexpr std::array languages{
    Language{"python", "solver.py", "runner.py", build_python},
    Language{"java", "Solver.java", "Runner.java", build_java},
    Language{"cpp", "solver.cpp", "runner.hpp", build_cpp},
    Language{"javascript", "solver.js", "runner.cjs", build_javascript},
};

std::vector<const Language*> languages_in(const std::filesystem::path& folder) {
  std::vector<const Language*> found;
  for (const Language& language : languages) {
    if (std::error_code unreadable;
        std::filesystem::is_regular_file(folder / language.solver, unreadable)) {
      found.push_back(&language);
    }
  }
  return found;
}

}  // namespace

std::filesystem::path write_starter(std::string_view language,
                                    const std::filesystem::path& folder) {
  const Language& chosen = look_up(languages, "language", language);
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
  const auto scratch = std::make_shared<const Scratch>();
  // In full, so that no tool takes the folder's name for an option.
  const std::filesystem::path whole = std::filesystem::absolute(folder).lexically_normal();
  Sources sources{whole, whole / language.runner, scratch->path};
  if (!std::filesystem::exists(sources.runner)) {
    sources.runner = scratch->path / language.runner;
    write_file(sources.runner, language.text_of(language.runner));
  }
  Launch launch = language.build(sources);
  // Kept only if it is needed, since an interrupt leaves it behind.
  launch.built = std::filesystem::is_empty(scratch->path) ? nullptr : scratch;
  return launch;
}

}  // namespace mazebench::harness
