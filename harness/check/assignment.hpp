// The options of a check as named settings. Each is a flag, and a key of `assignment.yml`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "harness/check/options.hpp"
#include "harness/files/rules_choice.hpp"

namespace mazebench::harness {

// Options whose rules are still as they were chosen, since the default cost depends on the moves.
struct Assignment {
  CheckOptions options{};
  RulesChoice rules{};
};

struct CheckSetting {
  std::string_view name;
  std::string_view placeholder;
  std::string_view help;
  void (*read)(Assignment& assignment, std::string_view text);  // throws InputError
  std::string (*write)(const CheckOptions& options);            // empty if it is not set
};

// Those that take one value.
std::span<const CheckSetting> check_settings();

// Sets what the file sets. Its mazes are found from its own folder. Throws InputError, with the
// line, for a key or a value that is not known.
void read_assignment(const std::filesystem::path& file, Assignment& assignment);

enum class Audience : std::uint8_t { teacher, student };

// The text of the file, with a comment on each key. The student's has no seed. The paths of the
// mazes are written as they are.
std::string assignment_yaml(const CheckOptions& options, Audience audience);

}  // namespace mazebench::harness
