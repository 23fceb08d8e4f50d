// What the tests of the readers share.
#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <string>
#include <utility>

#include "harness/files/ascii.hpp"
#include "harness/files/maze_file.hpp"

namespace mazebench::harness {

// The maze in #, ., S, G and weights, or else the error.
inline std::string read(std::string_view content, const ReadOptions& options = {}) {
  try {
    return write_ascii(parse_maze("f", content, options));
  } catch (const InputError& error) {
    return error.what();
  }
}

inline void expect_read_as(std::string_view plain, std::initializer_list<std::string_view> contents,
                           const ReadOptions& options = {}) {
  for (const std::string_view content : contents) {
    EXPECT_EQ(read(content, options), plain) << content;
  }
}

using Refusals = std::initializer_list<std::pair<std::string_view, std::string>>;

inline void expect_refused(Refusals refusals, const ReadOptions& options = {}) {
  for (const auto& [content, message] : refusals) {
    EXPECT_THAT(read(content, options), testing::StartsWith(message)) << content;
  }
}

}  // namespace mazebench::harness
