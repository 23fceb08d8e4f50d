// A fixture for tests that make a class and grade it.
#pragma once

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/look_up.hpp"
#include "harness/files/built_in.hpp"
#include "harness/programs/starters.hpp"
#include "harness/system/confinement.hpp"
#include "tests/support/program.hpp"

namespace mazebench::tests {

using CsvRow = std::map<std::string, std::string>;

inline std::vector<CsvRow> csv_rows(std::string_view text) {
  std::vector<std::vector<std::string>> lines{{""}};
  bool is_quoted = false;
  for (const char letter : text) {
    if (letter == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && letter == '\n') {
      lines.push_back({""});
    } else if (!is_quoted && letter == ',') {
      lines.back().emplace_back();
    } else {
      lines.back().back() += letter;
    }
  }
  std::vector<CsvRow> rows;
  for (std::size_t i = 1; i + 1 < lines.size(); ++i) {
    CsvRow& row = rows.emplace_back();
    for (std::size_t column = 0; column < lines[0].size(); ++column) {
      row[lines[0][column]] = lines[i].at(column);
    }
  }
  return rows;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  return text.replace(text.find(from), from.size(), to);
}

// A starter's breadth-first search, as a student's own work.
inline std::string own_work(std::string_view file = "python/solver.py") {
  return std::string(find_named(harness::starter_files(), file)->text) +
         (file.ends_with(".py") ? "pass\n" : ";\n");
}

class ClassTest : public ProgramTest {
 protected:
  // Few problems, time enough on a busy machine, and confinement where the system has it.
  static std::string quick() {
    return std::string(" --group start-is-goal --timeout 60 ") +
           (harness::missing_isolation().empty() ? "" : "--unconfined ");
  }

  // The rows of the CSV, by student.
  std::map<std::string, CsvRow> grades(const std::string& command) {
    const Ran ran = run(command + quick() + "--format csv");
    EXPECT_LT(ran.exit_code, 2) << ran.err;
    notes_ = ran.err;
    std::map<std::string, CsvRow> rows;
    for (const CsvRow& row : csv_rows(ran.out)) {
      rows[row.at("student")] = row;
    }
    return rows;
  }

  std::string notes_;  // what the last of those printed beside the CSV
};

}  // namespace mazebench::tests
