#include "harness/reports/booklet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/reports/outputs.hpp"
#include "harness/text/quoting.hpp"

namespace mazebench::harness {
namespace {

constexpr std::size_t solutions_on_a_page = 4;

// A page fits within the margins of both A4, which is narrower, and Letter, which is shorter.
constexpr std::string_view booklet_style = R"(
@page { margin: 12mm; }
body { margin: 0; font: 11pt sans-serif; }
section { display: grid; grid-template: auto minmax(0, 1fr) auto / 100%; contain: size; }
section { width: 185mm; height: 254mm; margin: auto; }
section + section { break-before: page; }
header, footer { display: flex; justify-content: space-between; gap: 8mm; padding: 2mm 4mm; }
header { font-size: 18pt; font-weight: bold; overflow-wrap: anywhere; }
header span + span { flex: none; }
.solutions { display: grid; grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr)); }
figure { display: grid; grid-template: auto minmax(0, 1fr) / 100%; margin: 2mm 0; }
figcaption { text-align: center; }
svg { display: block; width: 100%; height: 100%; }
figure svg { height: auto; max-height: 100%; }
@media screen { section { margin: 8mm auto; padding: 8mm; outline: 1px solid #ccc; } }
)";

}  // namespace

std::string booklet_html(std::string_view title, const std::vector<BookletMaze>& mazes) {
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"generator\" content=\"{}\">\n<title>{}</title>\n<style>{}</style>\n",
      export_marker, xml_text(title), booklet_style);
  std::size_t page = 0;
  const auto add_page = [&](std::string_view heading, std::string_view kind,
                            std::string_view content, std::string_view note) {
    html += fmt::format(
        "<section>\n<header><span>{}</span><span>{}</span></header>\n<div class=\"{}\">\n{}</div>\n"
        "<footer><span>{}</span><span>Page {}</span></footer>\n</section>\n",
        xml_text(title), heading, kind, content, note, ++page);
  };

  for (std::size_t i = 0; i < mazes.size(); ++i) {
    add_page(fmt::format("Maze {}", i + 1), "puzzle", mazes[i].puzzle,
             fmt::format("Seed {}. The solution is on page {}.", mazes[i].seed,
                         mazes.size() + 1 + i / solutions_on_a_page));
  }
  for (std::size_t first = 0; first < mazes.size(); first += solutions_on_a_page) {
    std::string figures;
    for (std::size_t i = first; i < std::min(first + solutions_on_a_page, mazes.size()); ++i) {
      figures += fmt::format("<figure><figcaption>Maze {}, seed {}</figcaption>\n{}</figure>\n",
                             i + 1, mazes[i].seed, mazes[i].solution);
    }
    add_page("Solutions", "solutions", figures, "");
  }
  return html + "</html>\n";
}

}  // namespace mazebench::harness
