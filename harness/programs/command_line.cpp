#include "harness/programs/command_line.hpp"

#include <cstdlib>
#include <filesystem>

#include "harness/files/rules_choice.hpp"
#include "harness/text/names.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr bool backslash_escapes = std::filesystem::path::preferred_separator == '/';
constexpr std::string_view spaces = " \t\r\n";

bool is_among(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

// Takes the first word off a text that does not begin with a space.
std::string take_word(std::string_view& text) {
  std::string taken;
  char quote = '\0';
  for (; !text.empty() && (quote != '\0' || !is_among(text[0], spaces)); text.remove_prefix(1)) {
    const char letter = text[0];
    if (backslash_escapes && letter == '\\' && text.size() > 1 &&
        (quote == '\0' || (quote == '"' && is_among(text[1], "\"\\$`")))) {
      text.remove_prefix(1);
      taken += text[0];
    } else if (quote == '\0' && is_among(letter, "'\"")) {
      quote = letter;
    } else if (quote != '\0' && letter == quote) {
      quote = '\0';
    } else if (quote == '\0' && is_among(letter, "|&;<>")) {
      throw InputError("no shell runs the command, so '{}' would mean nothing; use a script",
                       letter);
    } else {
      taken += letter;
    }
  }
  if (quote != '\0') {
    throw InputError("the command has a {} that is not closed", quote);
  }
  return taken;
}

template <class Enum>
std::optional<Enum> word_in_variable(const char* name) {
  const char* const text = std::getenv(name);
  return text == nullptr ? std::nullopt : std::optional(parse_word<Enum>(text));
}

}  // namespace

Command split_command(std::string_view text) {
  Command command;
  while (text.find_first_not_of(spaces) != std::string_view::npos) {
    text.remove_prefix(text.find_first_not_of(spaces));
    command.push_back(take_word(text));
  }
  if (command.empty()) {
    throw InputError("the command is empty");
  }
  return command;
}

std::string command_text(const Command& command) {
  std::string text;
  for (const std::string& part : command) {
    text += (text.empty() ? "" : " ") + shell_word(part);
  }
  return text;
}

Environment environment_for(Rules rules) {
  return {{"MAZEBENCH_MOVES", std::string(word(rules.moves))},
          {"MAZEBENCH_CORNERS", std::string(word(rules.corners))},
          {"MAZEBENCH_COST", std::string(word(rules.cost))}};
}

Rules rules_in_environment() {
  return RulesChoice{word_in_variable<Moves>("MAZEBENCH_MOVES"),
                     word_in_variable<Corners>("MAZEBENCH_CORNERS"),
                     word_in_variable<CostModel>("MAZEBENCH_COST")}
      .resolve();
}

}  // namespace mazebench::harness
