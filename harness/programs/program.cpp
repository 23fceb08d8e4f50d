#include "harness/programs/program.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <memory>
#include <utility>

#include "harness/programs/command_line.hpp"
#include "harness/programs/session.hpp"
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

// What the instances of one program share.
struct Setup {
  Launch launch;
  Seconds timeout;
  Rules first_rules;  // under which it was started to read its greeting
  // If that failed, the failure is told again, and not waited for again.
  std::exception_ptr failure{};
  // A confined program is never run from a fork, so its first instance can have that process.
  std::unique_ptr<Session> greeted{};
};

SolverInfo greet_once(Setup& setup) {
  std::unique_ptr<Session> session;
  try {
    if (setup.launch.compiler_errors) {
      throw NoAnswer(Verdict::crash, "does not compile");
    }
    session = std::make_unique<Session>(setup.launch, setup.first_rules, setup.timeout);
    SolverInfo declared = session->greet();
    setup.greeted = setup.launch.confinement != nullptr ? std::move(session) : nullptr;
    return declared;
  } catch (NoAnswer& none) {
    none.is_before_any_maze = true;
    none.errors = session ? session->process().errors() : *setup.launch.compiler_errors;
    setup.failure = std::current_exception();
    // Of a program that has not said, nothing is ruled out: it fails wherever it is tried.
    return {.terrain = TerrainUse::reads};
  }
}

// The program holds one maze under one set of rules, and is given another when a search needs it.
class Instance {
 public:
  struct Prepared {
    const Maze* maze;
    Rules rules;
  };

  explicit Instance(std::shared_ptr<Setup> setup) : setup_(std::move(setup)) {}
  ~Instance() { close(); }

  // Has the program hold that maze, and then makes the request of its session.
  Answer ask(const std::shared_ptr<const Prepared>& prepared, const auto& request) {
    try {
      if (!session_ || held_->rules != prepared->rules) {
        start(prepared->rules);
      }
      if (std::exchange(held_, prepared) != prepared) {
        session_->prepare(*prepared->maze);
      }
      return request(*session_);
    } catch (const Stopped&) {
      session_.reset();
      return {};
    } catch (NoAnswer& none) {
      if (session_) {
        none.errors = std::exchange(session_, nullptr)->process().errors();
      }
      throw;
    } catch (...) {
      session_.reset();
      throw;
    }
  }

 private:
  void start(Rules rules) {
    close();
    held_ = nullptr;
    if (setup_->failure && (rules == setup_->first_rules || setup_->launch.compiler_errors)) {
      std::rethrow_exception(setup_->failure);
    }
    if (setup_->greeted && rules == setup_->first_rules) {
      session_ = std::move(setup_->greeted);
    } else {
      session_ = std::make_unique<Session>(setup_->launch, rules, setup_->timeout);
      session_->greet();
    }
  }

  void close() noexcept {
    try {
      if (session_) {
        std::exchange(session_, nullptr)->close();
      }
    } catch (const std::exception&) {
      return;  // an interrupt only cuts short the moment that the program gets to exit
    }
  }

  std::shared_ptr<Setup> setup_;
  std::unique_ptr<Session> session_;
  std::shared_ptr<const Prepared> held_;
};

Prepare instance_of(const std::shared_ptr<Setup>& setup) {
  return [instance = std::make_shared<Instance>(setup)](const Maze& maze, Rules rules) -> Search {
    const auto prepared = std::make_shared<Instance::Prepared>(Instance::Prepared{&maze, rules});
    instance->ask(prepared, [](Session& /*session*/) { return Answer(); });
    return [instance, prepared](Cell start, Cell goal, Observer* observer) {
      return instance->ask(prepared,
                           [&](Session& session) { return session.query(start, goal, observer); });
    };
  };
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
  const auto setup = std::make_shared<Setup>(Setup{std::move(launch), timeout, rules});
  return {greet_once(*setup), [setup] { return instance_of(setup); }};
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

Registry with_programs(Registry registry, const std::vector<Program>& programs, Rules rules,
                       Seconds timeout, std::vector<std::string>& solvers) {
  if (!programs.empty() && solvers.empty() && registry.find("astar") != nullptr) {
    solvers.emplace_back("astar");
  }
  for (std::ptrdiff_t place = 0; const Program& program : programs) {
    std::vector<std::string> taken(registry.solvers().size());
    std::ranges::transform(registry.solvers(), taken.begin(), &Solver::name);
    Solver solver = solver_of(program, rules, timeout);
    solver.name = name_of(program, taken);
    solvers.insert(solvers.begin() + place++, solver.name);
    registry.insert(std::move(solver));
  }
  return registry;
}

}  // namespace mazebench::harness
