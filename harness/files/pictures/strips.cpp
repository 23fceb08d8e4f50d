#include "harness/files/pictures/strips.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>

#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

// An edge is rounded to a whole pixel, and so lies up to half a pixel from its true line. A line
// that is fitted to such edges may be as far off, so an edge lies less than a pixel from that.
constexpr double rounding = 0.5;
constexpr double fitting_error = 2 * rounding;

// Edges that lie anywhere may pass for a lattice in one picture of 500.
constexpr double significance = 1.0 / 500;

// How many edges lie just before each pixel of an axis: where walls begin, and where they end.
using EdgeCounts = std::array<std::vector<int>, 2>;

// In a blurred picture, an edge that is only one pixel long is noise.
std::array<EdgeCounts, 2> count_edges(const Shading& shading) {
  const auto [width, height] = shading.size;
  EdgeCounts across{std::vector<int>(width + 1), std::vector<int>(width + 1)};
  EdgeCounts down{std::vector<int>(height + 1), std::vector<int>(height + 1)};
  int* const begins = across[0].data();
  int* const ends = across[1].data();
  const int sharp = shading.is_sharp ? 1 : 0;
  for (int y = 0; y < height; ++y) {
    const Shade* const row = &shading.shades[shading.index({0, y})];
    const Shade* const above = y > 0 ? row - width : row;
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
    down[0][y] = tops;
    down[1][y] = bottoms;
  }
  return {across, down};
}

struct Edge {
  std::size_t side = 0;  // 0 where walls begin, and 1 where they end
  int place = 0;
  double count = 0;
};

struct Axis {
  EdgeCounts counts;
  std::vector<Edge> edges{};
  std::vector<Edge> lines{};          // the places where the count peaks
  std::array<double, 2> strongest{};  // the place with the most edges
  int span = 0;                       // from the first line of a side to its last
  double spare = 0;  // a quarter may lie off the lattice: marks, letters and rounded corners

  explicit Axis(EdgeCounts edge_counts) : counts(std::move(edge_counts)) {
    for (std::size_t side = 0; side < 2; ++side) {
      const std::vector<int>& at = counts[side];
      const auto most = std::ranges::max_element(at);
      strongest[side] = static_cast<double>(most - at.begin());
      const std::size_t first_line = lines.size();
      for (int i = 1; i < length(); ++i) {
        if (at[i] > 0) {
          edges.push_back({side, i, 1.0 * at[i]});
          spare += at[i] / 4.0;
        }
        if (at[i] > at[i - 1] && at[i] >= at[i + 1] && 16 * at[i] >= *most) {
          lines.push_back(edges.back());
          span = std::max(span, i - lines[first_line].place);
        }
      }
    }
  }

  int length() const { return static_cast<int>(counts[0].size()) - 1; }

  // A quick test that spares most maps the search: lines are at least three pixels apart, and each
  // holds the edges of two neighbouring places.
  bool may_have_a_lattice() const {
    double most_held = 0;
    for (std::vector<int> pairs : counts) {
      std::adjacent_difference(pairs.begin(), pairs.end(), pairs.begin(), std::plus());
      std::ranges::sort(pairs, std::greater());
      most_held += std::accumulate(pairs.begin(), pairs.begin() + (std::ssize(pairs) / 3) + 1, 0.0);
    }
    return !lines.empty() && lines[0].side != lines.back().side && most_held >= 3 * spare;
  }

  // The place with the most edges within reach of a line, if it has any.
  std::optional<int> edge_near(std::size_t side, double line, double reach) const {
    std::optional<int> best;
    for (int at = std::max(static_cast<int>(std::ceil(line - reach)), 0);
         at <= length() && at <= line + reach; ++at) {
      best = counts[side][at] > (best ? counts[side][*best] : 0) ? at : best;
    }
    return best;
  }
};

struct AxisLattice {
  double pitch = 0;
  std::array<double, 2> phases{};
  double tolerance = 0;

  double step_of(Edge edge) const {
    return std::floor(((edge.place - phases[edge.side]) / pitch) + 0.5);
  }
  bool holds(Edge edge) const {
    return std::abs(edge.place - phases[edge.side] - (pitch * step_of(edge))) <= tolerance;
  }
  bool fits(const Axis& axis) const {
    double spare = axis.spare;
    return std::ranges::all_of(
        axis.edges, [&](Edge edge) { return holds(edge) || (spare -= edge.count) >= 0; });
  }

  // The picture's two borders count as lines too.
  double lines_held(const Axis& axis) const {
    const auto lines = std::ranges::count_if(axis.lines, [&](Edge line) { return holds(line); });
    return static_cast<double>(lines) + (holds({0, 0}) ? 1 : 0) +
           (holds({1, axis.length()}) ? 1 : 0);
  }

  // Four lines settle the pitch and the phases. Each other one may fit by chance, and may do so for
  // each of the pitches that have been tried.
  bool may_be_chance(double lines, int pitches) const {
    return pitches * std::pow(std::max(2 * tolerance, 1.0) / pitch, lines - 4) > significance;
  }

  // Above 1 if only every second or third line has edges, so that the lattice is too fine.
  long steps_between_lines(const Axis& axis) const {
    long steps = 0;
    for (const Edge line : axis.lines) {
      const long step = std::lround((line.place - axis.strongest[line.side]) / pitch);
      steps = holds(line) ? std::gcd(steps, step) : steps;
    }
    return steps;
  }

  // From where a wall begins to the next line on which one may end.
  double dark_width() const {
    const double width = phases[1] - phases[0];
    return width - (pitch * std::floor(width / pitch));
  }

  // By least squares over the edges that it holds, with Welford's update.
  void refine(const Axis& axis) {
    std::array<double, 2> weight{};
    std::array<double, 2> mean_step{};
    std::array<double, 2> mean_place{};
    double covariance = 0;
    double variance = 0;
    for (const Edge edge : axis.edges) {
      if (holds(edge)) {
        const auto [side, place, count] = edge;
        const double ahead = step_of(edge) - mean_step[side];
        weight[side] += count;
        mean_step[side] += ahead * count / weight[side];
        mean_place[side] += (place - mean_place[side]) * count / weight[side];
        variance += count * ahead * (step_of(edge) - mean_step[side]);
        covariance += count * ahead * (place - mean_place[side]);
      }
    }
    pitch = variance > 0 ? covariance / variance : pitch;
    phases = {mean_place[0] - (pitch * mean_step[0]), mean_place[1] - (pitch * mean_step[1])};
  }
};

// The lattice of about that pitch. A first guess through two rounded edges may be off by the
// errors of both, and each refinement cuts that slack. Where the error on both sides of the lines
// would cover over half of all places, nearly any edges would fit, so there the fit must be exact.
std::optional<AxisLattice> fit_axis(const Axis& axis, double pitch) {
  const bool is_exact = pitch < 3.95 * fitting_error;  // a pitch of 4 may be guessed a little low
  // With the whole error allowed, the random pictures of the tests fit a false lattice now and
  // then.
  const double tolerance = is_exact ? 0.01 : std::max(0.8 * fitting_error, pitch / 16);
  AxisLattice lattice{pitch, axis.strongest};
  for (const double slack : {2 * fitting_error, fitting_error, 0.4 * fitting_error}) {
    lattice.tolerance = tolerance + (is_exact ? 0 : slack);
    if (std::abs(lattice.pitch - pitch) > pitch / 8 || !lattice.fits(axis)) {
      return std::nullopt;
    }
    lattice.refine(axis);
  }
  lattice.tolerance = tolerance;
  return lattice.fits(axis) ? std::optional(lattice) : std::nullopt;
}

// The side of a cell along one axis, if all of its lines show that by themselves.
std::optional<double> cell_side(const Axis& axis) {
  for (int steps = 1; steps <= axis.span / 3; ++steps) {
    const std::optional<AxisLattice> lattice = fit_axis(axis, 1.0 * axis.span / steps);
    if (lattice && !lattice->may_be_chance(lattice->lines_held(axis), steps)) {
      if (lattice->lines_held(axis) < std::max(static_cast<int>(axis.lines.size()), steps)) {
        break;
      }
      const double half = lattice->pitch / 2;
      const bool is_two_blocks = std::abs(lattice->dark_width() - half) <= lattice->tolerance;
      return is_two_blocks ? half : lattice->pitch;
    }
  }
  return std::nullopt;
}

// Each narrow strip opens with an edge of the side given, and is that wide. Of a strip that the
// picture's border cuts, at least half must be left.
std::vector<Strip> strips_of(const Axis& axis, const AxisLattice& lattice, std::size_t side,
                             double narrow, bool& is_cut) {
  const double slack = lattice.tolerance + rounding;
  // Where the pitch is nearly whole, the fit follows the many edges that were rounded one way, and
  // an edge that was rounded the other way lies up to a whole pixel from its line.
  const double reach =
      lattice.tolerance < rounding ? lattice.tolerance : std::max(lattice.tolerance, fitting_error);
  std::vector<Strip> strips;
  const auto add = [&](int begin, int end, bool is_wide) {
    const Strip strip{std::max(begin, 0), std::min(end, axis.length()), is_wide};
    is_cut = is_cut || (strip.width() > slack && strip.width() < end - begin - slack);
    if (strip.width() > 0 && 2 * strip.width() >= end - begin) {
      strips.push_back(strip);
    }
  };
  const double phase = lattice.phases[side];
  const double own_narrow =
      narrow + std::remainder(lattice.phases[1 - side] - phase - narrow, lattice.pitch);
  const int rounded =
      std::max(static_cast<int>(std::lround(own_narrow)), narrow < rounding ? 0 : 1);
  std::optional<int> last_end;
  for (double step = std::floor(-phase / lattice.pitch) - 1; last_end < axis.length(); ++step) {
    const double line = phase + (step * lattice.pitch);
    const auto opening = axis.edge_near(side, line, reach);
    const auto closing = axis.edge_near(1 - side, line + own_narrow, reach);
    const int first =
        opening.value_or(closing ? *closing - rounded : static_cast<int>(std::lround(line)));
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

std::vector<Strips> lattices_of(std::string_view name, const Shading& shading) {
  const std::array<EdgeCounts, 2> counts = count_edges(shading);
  const Axis across(counts[0]);
  const Axis down(counts[1]);
  if (!across.may_have_a_lattice() || !down.may_have_a_lattice()) {
    return {};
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
  std::vector<Strips> lattices;
  const int span = std::max(across.span, down.span);
  for (int steps = 1; steps <= span / 3; ++steps) {
    const double pitch = 1.0 * span / steps;
    const std::optional<AxisLattice> x = fit_axis(across, pitch);
    const std::optional<AxisLattice> y = x ? fit_axis(down, x->pitch) : std::nullopt;
    if (!y || std::gcd(x->steps_between_lines(across), y->steps_between_lines(down)) > 1 ||
        x->may_be_chance(x->lines_held(across) + y->lines_held(down), steps)) {
      continue;
    }
    const double mismatch = std::remainder(y->dark_width() - x->dark_width(), pitch);
    if (std::abs(mismatch) <= 2 * x->tolerance) {
      const double dark = x->dark_width() + (mismatch / 2);
      const std::size_t side = dark < pitch / 2 ? 0 : 1;
      const double narrow = side == 0 ? dark : x->pitch - dark;
      Strips& strips = lattices.emplace_back(Strips{.wide = x->pitch - narrow, .narrow = narrow});
      strips.columns = strips_of(across, *x, side, narrow, strips.is_cut);
      strips.rows = strips_of(down, *y, side, narrow, strips.is_cut);
    }
  }
  return lattices;
}

}  // namespace mazebench::harness
