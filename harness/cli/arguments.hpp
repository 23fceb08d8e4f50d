// The arguments of one command. CLI11 is behind it, compiled once rather than for every command.
// Values arrive as text, for the project's own parsers: CLI11 would read 010 as 8. Lists and
// positionals are handled here too, as CLI11 lets an empty list pass, and reads "[a]" as a list.
#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace CLI {
class App;
}

namespace mazebench::harness {

// `parse` has printed the help, and the program should end with 0.
class HelpShown : public std::exception {};

class Arguments {
 public:
  using Take = std::function<void(std::string_view value)>;
  static constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

  Arguments(const std::string& command, const std::string& summary, std::vector<std::string> words,
            std::string program = "mazebench");
  ~Arguments();

  // `names` is as in "-o,--output". An InputError from `take` gets the option's name put first.
  void option(const std::string& names, const std::string& placeholder, const std::string& help,
              Take take);
  // Stores the text as it is, in a string or an optional one.
  template <class Text>
    requires std::is_assignable_v<Text&, std::string_view>
  void option(const std::string& names, const std::string& placeholder, const std::string& help,
              Text& text) {
    option(names, placeholder, help, [&text](std::string_view value) { text = value; });
  }
  // Calls `take` each time that the option is given.
  void repeated(const std::string& names, const std::string& placeholder, const std::string& help,
                Take take);
  // Calls `take` for each item of "a,b"; the option may also be repeated.
  void list(const std::string& names, const std::string& placeholder, const std::string& help,
            Take take);
  void flag(const std::string& names, const std::string& help, bool& value);
  void positionals(const std::string& name, const std::string& help, std::size_t at_least,
                   std::size_t at_most);
  // `parse` will add the long name of each option that is given.
  void record_given(std::vector<std::string>& names);

  // Calls the options' functions and returns the positionals, among them all that follows "--".
  // Throws InputError or HelpShown.
  std::vector<std::string> parse();

  // As they were given, for a command that hands them on.
  const std::vector<std::string>& words() const { return words_; }
  // The file name of the running program, which may have solvers that mazebench has not.
  const std::string& program() const { return program_; }

 private:
  struct Positionals {
    std::string name;
    std::string help;
    std::size_t at_least = 0;
    std::size_t at_most = 0;
  };

  void print_help();

  std::unique_ptr<CLI::App> app_;
  std::vector<std::string> words_;
  std::string program_;
  Positionals positionals_;
};

}  // namespace mazebench::harness
