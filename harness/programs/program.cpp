#include "harness/programs/program.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <memory>
#include <optional>

#include "harness/programs/command_line.hpp"
#include "harness/programs/session.hpp"
#include "harness/programs/starters.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

bool fits_a_name(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || letter == '-';
}

// After the last file or folder that the command names.
std::string name_for(const Command& command) {
  std::error_code unreadable;
  const auto last = std::find_if(command.rbegin(), command.rend() - 1, [&](const auto& part) {
    return std::filesystem::is_regular_file(part, unreadable);
  });
  const std::filesystem::path path =
      (std::filesystem::absolute(*last, unreadable) / "").lexically_normal().parent_path();
  std::string name =
      (std::filesystem::is_directory(path, unreadable) ? path.filename() : path.stem()).string();
  std::ranges::replace(name, ',', '-');
  return name.empty() || name == "all" ? "program" : name;
}

// A failure before the first maze. It is told again, and not waited for again.
struct StartFailure {
  std::optional<Rules> rules;  // none if it holds for all
  std::exception_ptr why;
};

struct Setup {
  Launch launch;
  Seconds timeout;
  std::optional<StartFailure> start_failure{};
  // A confined program is never run from a fork, so its first instance can have the process that
  // was started for the greeting.
  std::unique_ptr<Session> greeted{};
  Rules greeted_under{};
};

// The program holds one maze under one set of rules, and is given another when a search needs it.
class Instance {
 public:
  struct Prepared {
    const Maze* maze;
    Rules rules;
  };

  explicit Instance(std::shared_ptr<Setup> setup) : setup_(std::move(setup)) {}
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  ~Instance() { close(); }

  Answer search(const std::shared_ptr<const Prepared>& prepared, Cell start, Cell goal,
                Observer* observer) {
    hold(prepared);
    Answer answer;
    converse([&] { answer = session_->query(start, goal, observer); });
    return answer;
  }

  void hold(const std::shared_ptr<const Prepared>& prepared) {
    if (session_ && held_ == prepared) {
      return;
    }
    if (!session_ || held_->rules != prepared->rules) {
      start(prepared->rules);
    }
    held_ = prepared;
    converse([&] { session_->prepare(*prepared->maze); });
  }

 private:
  void start(Rules rules) {
    close();
    if (const auto& failed = setup_->start_failure;
        failed && failed->rules.value_or(rules) == rules) {
      std::rethrow_exception(failed->why);
    }
    if (setup_->greeted && setup_->greeted_under == rules) {
      session_ = std::move(setup_->greeted);
      return;
    }
    session_ = std::make_unique<Session>(setup_->launch, rules, setup_->timeout);
    converse([&] { session_->greet(); });
  }

  void converse(const auto& exchange) {
    try {
      exchange();
    } catch (const Stopped&) {
      session_.reset();
    } catch (NoAnswer& none) {
      none.errors = session_->process().errors();
      session_.reset();
      throw;
    } catch (...) {
      session_.reset();
      throw;
    }
  }

  void close() {
    if (session_) {
      session_->close();
      session_.reset();
    }
  }

  std::shared_ptr<Setup> setup_;
  std::unique_ptr<Session> session_;
  std::shared_ptr<const Prepared> held_;
};

Prepare instance_of(const std::shared_ptr<Setup>& setup) {
  return [instance = std::make_shared<Instance>(setup)](const Maze& maze, Rules rules) -> Search {
    const auto prepared =
        std::make_shared<const Instance::Prepared>(Instance::Prepared{&maze, rules});
    instance->hold(prepared);
    return [instance, prepared](Cell start, Cell goal, Observer* observer) {
      return instance->search(prepared, start, goal, observer);
    };
  };
}

SolverInfo greet_once(Setup& setup, Rules rules) {
  std::unique_ptr<Session> session;
  try {
    if (setup.launch.compiler_errors) {
      throw NoAnswer(Verdict::crash, "does not compile");
    }
    session = std::make_unique<Session>(setup.launch, rules, setup.timeout);
    SolverInfo declared = session->greet();
    if (setup.launch.confinement != nullptr) {
      setup.greeted = std::move(session);
      setup.greeted_under = rules;
    }
    return declared;
  } catch (NoAnswer& none) {
    none.is_before_any_maze = true;
    none.errors = session ? session->process().errors() : *setup.launch.compiler_errors;
    setup.start_failure = {session ? std::optional(rules) : std::nullopt, std::current_exception()};
    // Of a program that has not said, nothing is ruled out: it fails wherever it is tried.
    return {.terrain = TerrainUse::reads};
  }
}

}  // namespace

// A folder's name may hold spaces, and need no quotes.
Command words_in(const Program& program) {
  std::error_code unreadable;
  return std::filesystem::is_directory(program.command, unreadable)
             ? Command{program.command}
             : split_command(program.command);
}

Program parse_program(std::string_view argument) {
  const auto length =
      static_cast<std::size_t>(std::ranges::find_if_not(argument, fits_a_name) - argument.begin());
  const bool is_named = length > 0 && argument.substr(length).starts_with('=');
  Program program{std::string(argument.substr(0, is_named ? length : 0)),
                  std::string(argument.substr(is_named ? length + 1 : 0))};
  words_in(program);
  return program;
}

std::string name_of(const Program& program, const std::vector<std::string>& taken) {
  if (!program.name.empty()) {
    return program.name;
  }
  const std::string stem = name_for(words_in(program));
  std::string name = stem;
  for (int number = 2; std::ranges::count(taken, name) > 0; ++number) {
    name = fmt::format("{}-{}", stem, number);
  }
  return name;
}

Solver solver_of(Launch launch, Rules rules, Seconds timeout) {
  const auto setup = std::make_shared<Setup>(Setup{std::move(launch), timeout});
  return {greet_once(*setup, rules), [setup] { return instance_of(setup); }};
}

Launch launch_of(const Program& program) {
  const Command words = words_in(program);
  std::error_code unreadable;
  const std::filesystem::path last = words.back();
  for (const Language& language : languages()) {
    if (words.size() <= 2 && last.filename() == language.solver &&
        std::filesystem::exists(last.parent_path() / language.runner, unreadable)) {
      throw InputError("--program takes the folder that holds {}: write --program {}",
                       language.solver,
                       last.has_parent_path() ? path_word(last.parent_path().string()) : ".");
    }
  }
  const bool is_folder = words.size() == 1 && std::filesystem::is_directory(words[0], unreadable);
  return is_folder ? build_starter(words[0]) : Launch{.command = words, .is_starter = false};
}

Solver solver_of(const Program& program, Rules rules, Seconds timeout) {
  Solver solver;
  try {
    solver = solver_of(launch_of(program), rules, timeout);
  } catch (const InputError& error) {
    if (program.name.empty() || words_in(program).size() == 1) {
      throw;
    }
    throw InputError("{}. {} was taken for the solver's name; to set a variable, write 'env {}'",
                     error.what(), program.name, program.argument());
  }
  solver.name = name_of(program);
  solver.summary = "the program " + program.command;
  return solver;
}

std::vector<std::string> add_programs(Registry& registry, const std::vector<Program>& programs,
                                      Rules rules, Seconds timeout) {
  std::vector<std::string> names;
  for (const Program& program : programs) {
    std::vector<std::string> taken(registry.solvers().size());
    std::ranges::transform(registry.solvers(), taken.begin(), &Solver::name);
    Solver solver = solver_of(program, rules, timeout);
    solver.name = name_of(program, taken);
    names.push_back(solver.name);
    registry.insert(std::move(solver));
  }
  return names;
}

}  // namespace mazebench::harness
