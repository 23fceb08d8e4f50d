// Divides a folder or a zip into hand-ins, and says whose each is.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "harness/grade/archive.hpp"

namespace mazebench::harness {

// Whose number a student's `id` is. A gradebook must never be given another system's.
enum class IdKind : std::uint8_t { none, canvas, moodle, institution };

struct Student {
  std::string name;
  std::string id{};
  IdKind id_kind = IdKind::none;
};

struct HandIn {
  std::vector<Student> students;  // a group has several
  StoredFiles files{};
  bool is_late = false;
};

struct ClassHandIns {
  std::vector<HandIn> hand_ins{};
  std::vector<std::string> left_out{};  // the entries that belong to none
};

// The input is a class, or one hand-in; with `is_one`, always the second. The folder `except` is
// passed over. Throws InputError if it cannot be read, or holds no hand-in.
ClassHandIns read_hand_ins(const std::filesystem::path& input, bool is_one,
                           const std::filesystem::path& except);

}  // namespace mazebench::harness
