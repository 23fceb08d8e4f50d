// Mazes to print from a browser, on A4 or Letter: one to a page, with the solutions at the back.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace mazebench::harness {

struct BookletMaze {
  std::uint64_t seed = 0;
  std::string puzzle{};  // as SVG
  std::string solution{};
};

std::string booklet_html(std::string_view title, const std::vector<BookletMaze>& mazes);

}  // namespace mazebench::harness
