#include "viewer/explore/open_list.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mazebench::viewer {
namespace {

struct Standing {
  bool is_later = true;  // than the next, which leads even where rounding says otherwise
  std::int64_t key = 0;
  std::uint32_t turn = 0;
  float h = 0;
  std::uint32_t opening = 0;
  std::uint32_t cell = 0;

  friend auto operator<=>(const Standing&, const Standing&) = default;
};

}  // namespace

double priority(SearchOrder order, const Recording::Opened& opened) {
  switch (order) {
    case SearchOrder::wave:
      return opened.g + 1;
    case SearchOrder::h:
      return opened.h;
    case SearchOrder::f:
      return opened.g + opened.h;
    default:
      return opened.g;
  }
}

OpenList open_list(const Recording& recording, const Maze& maze, const Moment& moment,
                   std::size_t most) {
  std::vector<Standing> standings;
  const auto is_open = [&](const Recording::History& history) {
    return history.state(moment) == CellState::open;
  };
  const auto& cells = recording.cells;
  for (auto open = std::ranges::find_if(cells, is_open); open != cells.end();
       open = std::find_if(open + 1, cells.end(), is_open)) {
    const auto cell = static_cast<std::uint32_t>(open - cells.begin());
    const Recording::Opened& opened = *recording.opening(cell, moment);
    const auto opening = static_cast<std::uint32_t>(&opened - recording.openings.data());
    const std::uint32_t turn = recording.cells[cell].expansion;
    const std::int64_t key = recording.order == SearchOrder::newest
                                 ? -std::int64_t{opening}
                                 : std::llround(100 * priority(recording.order, opened));
    standings.push_back({turn != moment.expanded, key, turn, opened.h, opening, cell});
  }
  OpenList list{standings.size()};
  const auto shown = static_cast<std::ptrdiff_t>(std::min(most, standings.size()));
  std::partial_sort(standings.begin(), standings.begin() + shown, standings.end());
  standings.resize(shown);
  for (const Standing& standing : standings) {
    list.front.push_back({cell_at(maze, standing.cell), recording.openings[standing.opening]});
  }
  return list;
}

std::optional<Cell> next_cell(const Recording& recording, const Moment& moment) {
  if (moment.stage != Stage::search) {
    return std::nullopt;
  }
  if (moment.expanded < recording.expansions.size()) {
    return recording.expansions[moment.expanded].cell;
  }
  return recording.takes_goal ? std::optional(recording.answer.path.back()) : std::nullopt;
}

}  // namespace mazebench::viewer
