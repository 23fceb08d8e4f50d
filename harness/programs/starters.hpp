// A starter is a student's file with `solve` in it, and a runner that speaks the protocol for it.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "harness/system/disk.hpp"
#include "harness/system/process.hpp"

namespace mazebench::harness {

// How a program is started.
struct Launch {
  Command command;
  std::optional<std::string> compiler_errors{};
  Confinement* confinement = nullptr;
  std::shared_ptr<const TemporaryFolder> built{};  // holds what was compiled
  bool is_starter = true;
};

struct StarterPaths {
  std::filesystem::path folder;  // with the student's file
  std::filesystem::path runner;
  std::filesystem::path output;  // a folder for what is compiled
};

struct Language {
  std::string_view name;
  std::string_view solver;  // the name of the student's file
  std::string_view runner;
  // The paths are absolute, and the confinement may be null. Throws InputError if the language is
  // not installed.
  Launch (*build)(const StarterPaths& paths, Confinement* confinement);

  std::string_view text_of(std::string_view file) const;
  // The student's file for a handout: without the example search, and checked by `assignment.yml`.
  std::string empty_solver() const;
};

std::span<const Language> languages();

// Returns the student's file. Throws InputError, and writes nothing, if either file exists.
std::filesystem::path write_starter(std::string_view language, const std::filesystem::path& folder);

// Empty unless the folder holds a student's file.
std::optional<std::string_view> language_in(const std::filesystem::path& folder);

// Compiles it, if its language needs that, and writes nothing in the folder. A missing runner is
// supplied. Throws InputError if the folder is no starter's, or its language is not installed.
Launch build_starter(const std::filesystem::path& folder);

}  // namespace mazebench::harness
