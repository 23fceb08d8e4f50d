#include "viewer/explore/snapshot.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mazebench::viewer {
namespace {

struct ListPlace {
  bool is_later = true;  // than the next, which leads even where rounding says otherwise
  std::int64_t key = 0;
  std::uint32_t turn = 0;
  float h = 0;
  std::uint32_t opening = 0;
  std::uint32_t cell = 0;

  friend auto operator<=>(const ListPlace&, const ListPlace&) = default;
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

OpenListFront open_cells(const Snapshot& snapshot, std::size_t most) {
  const Recording& recording = *snapshot.recording;
  const Moment moment = snapshot.moment;
  const std::size_t side = recording.side_of(moment.expanded, snapshot.maze);
  std::vector<ListPlace> places;
  std::uint32_t cell = 0;
  for (const Recording::CellHistory& history : recording.cells[side]) {
    if (history.state(moment) == CellState::open) {
      const Recording::Opened& opened = *recording.opening(cell, moment, side);
      const auto opening = static_cast<std::uint32_t>(&opened - recording.openings.data());
      const std::int64_t key = recording.order == SearchOrder::newest
                                   ? -std::int64_t{opening}
                                   : std::llround(100 * priority(recording.order, opened));
      places.push_back(
          {history.expansion != moment.expanded, key, history.expansion, opened.h, opening, cell});
    }
    ++cell;
  }
  OpenListFront list{side, places.size()};
  const auto shown = static_cast<std::ptrdiff_t>(std::min(most, places.size()));
  std::partial_sort(places.begin(), places.begin() + shown, places.end());
  places.resize(shown);
  for (const ListPlace& place : places) {
    list.front.push_back({cell_at(snapshot.maze, place.cell), recording.openings[place.opening]});
  }
  return list;
}

}  // namespace mazebench::viewer
