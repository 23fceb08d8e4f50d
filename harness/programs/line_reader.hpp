// Reads what a running program replies, a line at a time, and says why no more comes.
#pragma once

#include <mazebench/answer.hpp>

#include <chrono>
#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include "harness/programs/printed_path.hpp"
#include "harness/system/process.hpp"

namespace mazebench::harness {

// The observer has asked for the search to stop.
class Stopped : public std::exception {};

class LineReader {
 public:
  // The author of a starter never sees the protocol, so the messages for one name no line of it.
  LineReader(Process& process, bool is_starter) : process_(&process), is_starter_(is_starter) {}

  // Starts the clock on a reply that ends in the line `last`. The observer may be null.
  void await(std::string_view last, Seconds timeout, Observer* observer = nullptr);

  // The words of the next line that is not blank, valid until the next call. Throws NoAnswer if the
  // program ends, floods or takes too long, and Stopped.
  LineWords next();

  // Reads on for a moment, to tell whether the last line was only one too many, and then throws.
  // `completes` takes each later line, and says whether the reply is now whole.
  [[noreturn]] void reject(std::string_view expected,
                           const std::function<bool(LineWords)>& completes);

 private:
  void receive();
  [[noreturn]] void give_up();

  Process* process_;
  bool is_starter_;
  std::string_view last_;
  Seconds timeout_{};
  Deadline deadline_;
  Observer* observer_ = nullptr;
  bool is_rejecting_ = false;
  std::string received_;
  std::size_t taken_ = 0;  // of `received_`
  std::vector<std::string_view> words_;
};

}  // namespace mazebench::harness
