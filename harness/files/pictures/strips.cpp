#include "harness/files/pictures/strips.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

// The places along one axis where walls begin, or those where they end.
struct WallEdges {
  std::vector<int> counts{};  // of the edges just before each pixel
  std::vector<int> places{};  // where the count is not 0
  std::vector<int> lines{};   // where it peaks
  int strongest = 0;
  double total = 0;

  void find_lines() {
    strongest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    for (int at = 1; at + 1 < std::ssize(counts); ++at) {
      if (counts[at] > 0) {
        places.push_back(at);
        total += counts[at];
      }
      if (counts[at] > counts[at - 1] && counts[at] >= counts[at + 1] &&
          16 * counts[at] >= counts[strongest]) {
        lines.push_back(at);
      }
    }
  }
  int span() const { return lines.empty() ? 0 : lines.back() - lines.front(); }

  // No lattice holds more edges than this, as its lines are at least three pixels apart.
  double most_on_a_lattice() const {
    std::vector<int> pairs(counts.size());
    std::adjacent_difference(counts.begin(), counts.end(), pairs.begin(), std::plus());
    std::ranges::sort(pairs, std::greater());
    return std::accumulate(pairs.begin(), pairs.begin() + (std::ssize(pairs) / 3) + 1, 0.0);
  }
};

using AxisEdges = std::array<WallEdges, 2>;  // where walls begin, and where they end

// In a blurred picture, an edge that is only one pixel long is noise.
std::array<AxisEdges, 2> edges_of(const Shading& shading) {
  std::array<AxisEdges, 2> axes;
  const int width = shading.size.width;
  const int sharp = shading.is_sharp ? 1 : 0;
  for (std::size_t side = 0; side < 2; ++side) {
    axes[0][side].counts.resize(shading.size.width + 1);
    axes[1][side].counts.resize(shading.size.height + 1);
  }
  for (int y = 0; y < shading.size.height; ++y) {
    const Shade* const row = &shading.shades[shading.index({0, y})];
    const Shade* const above = y > 0 ? row - width : row;
    int* const begins = axes[0][0].counts.data();
    int* const ends = axes[0][1].counts.data();
    int tops = row[0] == Shade::wall && above[0] != Shade::wall ? 1 : 0;
    int bottoms = row[0] != Shade::wall && above[0] == Shade::wall ? 1 : 0;
    for (int x = 1; x < width; ++x) {
      const int wall = row[x] == Shade::wall ? 1 : 0;
      const int left = row[x - 1] == Shade::wall ? 1 : 0;
      const int over = above[x] == Shade::wall ? 1 : 0;
      const int corner = above[x - 1] == Shade::wall ? 1 : 0;
      begins[x] += wall & ~left & (sharp | (over & ~corner));
      ends[x] += left & ~wall & (sharp | (corner & ~over));
      tops += wall & ~over & (sharp | (left & ~corner));
      bottoms += over & ~wall & (sharp | (corner & ~left));
    }
    axes[1][0].counts[y] = tops;
    axes[1][1].counts[y] = bottoms;
  }
  for (AxisEdges& axis : axes) {
    std::ranges::for_each(axis, &WallEdges::find_lines);
  }
  return axes;
}

struct AxisLattice {
  double pitch = 0;
  std::array<double, 2> phases{};
  double tolerance = 0;

  double step_of(std::size_t side, int place) const {
    return std::floor(((place - phases[side]) / pitch) + 0.5);
  }
  bool holds(std::size_t side, int place) const {
    return std::abs(place - phases[side] - (pitch * step_of(side, place))) <= tolerance;
  }

  // From where a wall begins to the next line on which one may end.
  double dark_width() const {
    const double width = phases[1] - phases[0];
    return width - (pitch * std::floor(width / pitch));
  }
};

// So many of the edges may lie off the lattice: those of marks, letters and rounded corners.
double spare_edges(const AxisEdges& edges) {
  return (edges[0].total + edges[1].total) / 4;
}

bool may_have_a_lattice(const AxisEdges& edges) {
  return !edges[0].lines.empty() && !edges[1].lines.empty() &&
         edges[0].most_on_a_lattice() + edges[1].most_on_a_lattice() >= 3 * spare_edges(edges);
}

bool fits(const AxisEdges& edges, const AxisLattice& lattice) {
  double spare = spare_edges(edges);
  for (std::size_t side = 0; side < 2; ++side) {
    for (const int at : edges[side].places) {
      spare -= lattice.holds(side, at) ? 0 : edges[side].counts[at];
      if (spare < 0) {
        return false;
      }
    }
  }
  return true;
}

// The picture's two borders count as lines too.
double lines_on(const AxisEdges& edges, const AxisLattice& lattice) {
  std::ptrdiff_t lines = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    const auto is_held = [&](int at) { return lattice.holds(side, at); };
    const int border = side == 0 ? 0 : static_cast<int>(edges[side].counts.size()) - 1;
    lines += std::ranges::count_if(edges[side].lines, is_held) + (is_held(border) ? 1 : 0);
  }
  return static_cast<double>(lines);
}

// Above 1 if only every second or third line of the lattice has edges, so that it is too fine.
long steps_between_lines(const AxisEdges& edges, const AxisLattice& lattice) {
  long steps = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    for (const int at : edges[side].lines) {
      if (lattice.holds(side, at)) {
        steps = std::gcd(steps, std::lround((at - edges[side].strongest) / lattice.pitch));
      }
    }
  }
  return steps;
}

// By least squares, over the edges that the lattice holds.
AxisLattice refined(const AxisEdges& edges, AxisLattice lattice) {
  std::array<double, 2> mean_step{};
  std::array<double, 2> mean_place{};
  double covariance = 0;
  double variance = 0;
  for (std::size_t side = 0; side < 2; ++side) {
    double weight = 0;
    for (const int at : edges[side].places) {
      if (lattice.holds(side, at)) {
        // Welford's update, with weights.
        const double step = lattice.step_of(side, at);
        const double count = edges[side].counts[at];
        const double ahead = step - mean_step[side];
        weight += count;
        mean_step[side] += ahead * count / weight;
        mean_place[side] += (at - mean_place[side]) * count / weight;
        variance += count * ahead * (step - mean_step[side]);
        covariance += count * ahead * (at - mean_place[side]);
      }
    }
  }
  lattice.pitch = variance > 0 ? covariance / variance : lattice.pitch;
  for (std::size_t side = 0; side < 2; ++side) {
    lattice.phases[side] = mean_place[side] - (lattice.pitch * mean_step[side]);
  }
  return lattice;
}

// The lattice of about that pitch. Below 4 pixels, rounding would let any edges fit, so the fit
// must be exact.
std::optional<AxisLattice> fit_axis(const AxisEdges& edges, double pitch) {
  const double tolerance = pitch < 3.95 ? 0.01 : std::max(0.8, pitch / 16);
  AxisLattice lattice{pitch, {1.0 * edges[0].strongest, 1.0 * edges[1].strongest}};
  for (const double slack : {2.0, 1.0, 0.4}) {
    lattice.tolerance = tolerance + (pitch < 3.95 ? 0 : slack);
    if (std::abs(lattice.pitch - pitch) > pitch / 8 || !fits(edges, lattice)) {
      return std::nullopt;
    }
    lattice = refined(edges, lattice);
  }
  lattice.tolerance = tolerance;
  return fits(edges, lattice) ? std::optional(lattice) : std::nullopt;
}

// Beside the lines that settle the pitch and the phases, each one may fit by chance, and may do so
// for each of the pitches that have been tried.
bool may_be_chance(const AxisLattice& lattice, double other_lines, int pitches) {
  return pitches * std::pow(std::max(2 * lattice.tolerance, 1.0) / lattice.pitch, other_lines) >
         0.002;
}

// The side of a cell along one axis, if all of its lines show that by themselves.
std::optional<double> cell_side(const AxisEdges& edges) {
  const int span = std::max(edges[0].span(), edges[1].span());
  const auto all_lines = static_cast<double>(edges[0].lines.size() + edges[1].lines.size());
  for (int steps = 1; steps <= span / 3; ++steps) {
    const std::optional<AxisLattice> lattice = fit_axis(edges, 1.0 * span / steps);
    if (lattice && !may_be_chance(*lattice, lines_on(edges, *lattice) - 4, steps)) {
      if (lines_on(edges, *lattice) < std::max(all_lines, 1.0 * steps)) {
        break;
      }
      const double half = lattice->pitch / 2;
      const bool is_two_blocks = std::abs(lattice->dark_width() - half) <= lattice->tolerance;
      return is_two_blocks ? half : lattice->pitch;
    }
  }
  return std::nullopt;
}

// The strongest edge within the tolerance, if there is any.
std::optional<int> edge_near(const WallEdges& edges, double place, double tolerance) {
  std::optional<int> best;
  const int last = std::min(static_cast<int>(std::floor(place + tolerance)),
                            static_cast<int>(edges.counts.size()) - 1);
  for (int at = std::max(static_cast<int>(std::ceil(place - tolerance)), 0); at <= last; ++at) {
    best = edges.counts[at] > (best ? edges.counts[*best] : 0) ? at : best;
  }
  return best;
}

// Each narrow strip opens with an edge of the side given, and is that wide. Of a strip that the
// picture's border cuts, at least half must be left.
std::vector<Strip> strips_of(const AxisEdges& edges, const AxisLattice& lattice, std::size_t side,
                             double narrow, bool& is_cut) {
  const int length = static_cast<int>(edges[0].counts.size()) - 1;
  const double slack = lattice.tolerance + 0.7;
  std::vector<Strip> strips;
  const auto add = [&](int begin, int end, bool is_wide) {
    Strip strip{std::max(begin, 0), std::min(end, length), is_wide};
    is_cut = is_cut || (strip.width() > slack && strip.width() < end - begin - slack);
    if (strip.width() > 0 && 2 * strip.width() >= end - begin) {
      strips.push_back(strip);
    }
  };
  const double phase = lattice.phases[side];
  const double own_narrow =
      narrow + std::remainder(lattice.phases[1 - side] - phase - narrow, lattice.pitch);
  const int rounded = std::max(static_cast<int>(std::lround(own_narrow)), narrow < 0.5 ? 0 : 1);
  // Where the pitch is nearly whole, the fit follows the many edges that were rounded one way, and
  // an edge that was rounded the other way lies up to a whole pixel from its line.
  const double reach =
      lattice.tolerance < 0.5 ? lattice.tolerance : std::max(lattice.tolerance, 1.0);
  std::optional<int> last_end;
  for (double step = std::floor(-phase / lattice.pitch) - 1; last_end < length; ++step) {
    const double place = phase + (step * lattice.pitch);
    const std::optional<int> opening = edge_near(edges[side], place, reach);
    const std::optional<int> closing = edge_near(edges[1 - side], place + own_narrow, reach);
    const int first =
        opening.value_or(closing ? *closing - rounded : static_cast<int>(std::lround(place)));
    const int second = closing && (*closing > first || rounded < 1) ? *closing : first + rounded;
    if (last_end) {
      add(*last_end, std::min(first, second), true);
    }
    add(std::min(first, second), std::max(first, second), false);
    last_end = std::max(first, second);
  }
  return strips;
}

}  // namespace

void find_strips(std::string_view name, const Shading& shading,
                 const std::function<bool(const Strips&)>& accept) {
  const auto [across, down] = edges_of(shading);
  if (!may_have_a_lattice(across) || !may_have_a_lattice(down)) {
    return;
  }
  // A finer square lattice may fit a stretched picture, and would give a wrong number of moves.
  const std::optional<double> width = cell_side(across);
  const std::optional<double> height = width ? cell_side(down) : std::nullopt;
  if (height && std::abs(*width - *height) > *width / 32) {
    throw InputError(
        "{}: the cells are {:.3g} pixels wide but {:.3g} high; resize the picture to make them "
        "square, or give --cell 1 to take a pixel for a cell",
        name, *width, *height);
  }
  const int span = std::max({across[0].span(), across[1].span(), down[0].span(), down[1].span()});
  for (int steps = 1; steps <= span / 3; ++steps) {
    const double pitch = 1.0 * span / steps;
    const std::optional<AxisLattice> x = fit_axis(across, pitch);
    const std::optional<AxisLattice> y = x ? fit_axis(down, x->pitch) : std::nullopt;
    if (!y || std::gcd(steps_between_lines(across, *x), steps_between_lines(down, *y)) > 1) {
      continue;
    }
    const double lines = lines_on(across, *x) + lines_on(down, *y);
    const double mismatch = std::remainder(y->dark_width() - x->dark_width(), pitch);
    if (may_be_chance(*x, lines - 4, steps) || std::abs(mismatch) > 2 * x->tolerance) {
      continue;
    }
    const double dark = x->dark_width() + (mismatch / 2);
    const std::size_t side = dark < pitch / 2 ? 0 : 1;
    const double narrow = side == 0 ? dark : x->pitch - dark;
    Strips strips{{}, {}, x->pitch - narrow, narrow};
    strips.columns = strips_of(across, *x, side, narrow, strips.is_cut);
    strips.rows = strips_of(down, *y, side, narrow, strips.is_cut);
    if (accept(strips)) {
      return;
    }
  }
}

}  // namespace mazebench::harness
