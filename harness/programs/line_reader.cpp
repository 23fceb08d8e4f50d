#include "harness/programs/line_reader.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "harness/text/numbers.hpp"

namespace mazebench::harness {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t longest_line = 1'000'000;
constexpr Seconds between_looks = 50ms;  // at whether the observer wants to stop
constexpr Seconds a_moment = 500ms;

}  // namespace

void LineReader::await(std::string_view last, Seconds timeout, Observer* observer) {
  last_ = last;
  timeout_ = timeout;
  deadline_ = deadline_in(timeout);
  observer_ = observer;
}

LineWords LineReader::next() {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  words_.clear();
  while (words_.empty()) {
    const std::size_t newline = received_.find('\n', taken_);
    if (newline == std::string::npos) {
      receive();
      continue;
    }
    std::string_view line = std::string_view(received_).substr(taken_, newline - taken_);
    line.remove_prefix(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    taken_ = newline + 1;
    // As `split`, but with no allocation for each of what may be millions of lines.
    for (std::size_t begin = 0, end = 0; end <= line.size(); ++end) {
      if (end == line.size() || line[end] == ' ' || line[end] == '\t' || line[end] == '\r') {
        if (end > begin) {
          words_.push_back(line.substr(begin, end - begin));
        }
        begin = end + 1;
      }
    }
  }
  return words_;
}

void LineReader::reject(std::string_view expected,
                        const std::function<bool(LineWords)>& completes) {
  const std::string line = fmt::to_string(fmt::join(words_, " "));
  is_rejecting_ = true;
  deadline_ = deadline_in(a_moment);
  bool is_extra = false;
  try {
    while (!is_extra) {
      is_extra = completes(next());
    }
  } catch (const NoAnswer&) {
    is_extra = false;
  }
  reject_line(line, expected, is_extra);
}

void LineReader::receive() {
  received_.erase(0, std::exchange(taken_, 0));
  if (received_.size() > longest_line) {
    throw NoAnswer(Verdict::bad_output,
                   fmt::format("printed a line of over {} bytes", grouped(longest_line)));
  }
  if (observer_ != nullptr && observer_->stopped()) {
    throw Stopped();
  }
  if (Deadline::clock::now() >= deadline_) {
    give_up();
  }
  // With a limit of no bytes, the reading stops as soon as any have come.
  const Reading reading =
      process_->read_to_exit(std::min(deadline_, deadline_in(between_looks)), 0);
  received_ += reading.text;
  if (reading.stop == Reading::Stop::exit && reading.text.empty()) {
    throw NoAnswer(Verdict::crash,
                   process_->exit()->text() +
                       (is_starter_ ? "" : fmt::format(" before it printed '{}'", last_)));
  }
}

// Output that sat in the program's buffer comes out when the program ends.
void LineReader::give_up() {
  if (is_starter_) {
    throw NoAnswer(Verdict::timeout, fmt::format("was still running after {} s", timeout_.count()));
  }
  const std::string what = fmt::format("had not printed '{}' after {} s", last_, timeout_.count());
  if (is_rejecting_) {
    throw NoAnswer(Verdict::timeout, what);
  }
  if (received_.starts_with(last_)) {
    throw NoAnswer(Verdict::timeout, fmt::format("printed '{}' with no newline after it", last_));
  }
  process_->end_input();
  const Reading rest = process_->read_to_exit(deadline_in(a_moment), longest_line);
  if (rest.stop == Reading::Stop::exit && rest.text.find(last_) != std::string::npos) {
    throw NoAnswer(Verdict::timeout,
                   what + ", but did once its input was closed: does it flush its output?");
  }
  throw NoAnswer(Verdict::timeout, what);
}

}  // namespace mazebench::harness
