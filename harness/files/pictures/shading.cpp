#include "harness/files/pictures/shading.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <span>

namespace mazebench::harness {
namespace {

using Histogram = std::array<std::size_t, 256>;

// A hue is an angle in steps of two degrees, from red at 0.
constexpr int full_circle = 180;
constexpr int no_hue = 255;

// What a ROS map marks as unknown, which is no place to drive.
constexpr int unknown_grey = 205;

int chroma_of(std::array<int, 3> rgb) {
  return std::ranges::max(rgb) - std::ranges::min(rgb);
}

// `no_hue` unless the strongest and the weakest part differ by that much.
int hue_of(std::array<int, 3> rgb, int least_chroma = 64) {
  const int chroma = chroma_of(rgb);
  if (chroma < least_chroma) {
    return no_hue;
  }
  const int i = static_cast<int>(std::ranges::max_element(rgb) - rgb.begin());
  return (full_circle + (60 * i) + (30 * (rgb[(i + 1) % 3] - rgb[(i + 2) % 3]) / chroma)) %
         full_circle;
}

bool is_near(int hue, int other, int within = 15) {
  const int apart = std::abs(hue - other);
  return hue != no_hue && other != no_hue && std::min(apart, full_circle - apart) <= within;
}

// 0 for a green, 1 for a red.
std::optional<std::size_t> mark_of(int hue) {
  if (is_near(hue, 61, 19)) {
    return 0;
  }
  return is_near(hue, 0, 9) ? std::optional<std::size_t>(1) : std::nullopt;
}

bool is_of_a_mark(const Shading& shading, int hue) {
  return mark_of(hue) && shading.marks[*mark_of(hue)];
}

// Otsu's method: the split of the greys that leaves the two sides furthest apart.
void set_levels(Shading& shading, const Histogram& greys, bool is_grey) {
  constexpr double least_contrast = 32;  // less is the noise of a blank picture
  const auto pixels = static_cast<double>(shading.size.cells());
  double total = 0;
  for (int grey = 0; grey < 256; ++grey) {
    total += grey * static_cast<double>(greys[grey]);
  }
  double darks = 0;
  double sum = 0;
  double best = 0;
  for (int grey = 0; grey < 255; ++grey) {
    darks += static_cast<double>(greys[grey]);
    sum += grey * static_cast<double>(greys[grey]);
    const double dark = sum / std::max(darks, 1.0);
    const double light = (total - sum) / std::max(pixels - darks, 1.0);
    const double spread = darks * (pixels - darks) * (light - dark) * (light - dark);
    if (spread > best && light - dark >= least_contrast) {
      best = spread;
      shading.dark_level = static_cast<int>(dark);
      shading.light_level = static_cast<int>(light);
      shading.lightest_dark = static_cast<int>((dark + light) / 2);
    }
  }
  // In a blurred picture 205 is one grey of many; in a map it is a level.
  const std::span lighter = std::span(greys).subspan(unknown_grey + 1);
  const std::span around = std::span(greys).subspan(unknown_grey - 40, 81);
  if (is_grey && std::ranges::max(lighter) > 0 &&
      2 * greys[unknown_grey] >=
          std::max<std::size_t>(std::reduce(around.begin(), around.end()), 1)) {
    shading.dark_level = shading.lightest_dark = unknown_grey;
    shading.is_robots_map = true;
  }
}

struct ColouredPixels {
  std::size_t count = 0;
  BoundingBox box{};

  // One spot: not several, nor a drawn path, nor the colour of the walls or the floor.
  std::optional<BoundingBox> as_mark(const Shading& shading) const {
    const Size size = box.size();
    const bool is_spot = count >= (shading.is_sharp ? 1U : 4U) && 5 * count >= 3 * size.cells() &&
                         (count > 2 || count == size.cells()) &&
                         2 * size.cells() <= shading.size.cells() &&
                         std::max(size.width, size.height) <= 3 * std::min(size.width, size.height);
    return is_spot ? std::optional(box) : std::nullopt;
  }
};

// The hue of the dark pixels, or of the light ones. It is their commonest hue if that leaves few
// of them grey, or if those are paler pixels of the same hue, as at its blurred edges.
int main_hue(const Image& image, const Shading& shading, std::span<const std::uint8_t> hues,
             bool of_dark) {
  Histogram counts{};
  std::array<std::uint64_t, 3> greyish{};
  for (std::size_t i = 0; i < hues.size(); ++i) {
    if (shading.is_dark(i) == of_dark && !is_of_a_mark(shading, hues[i])) {
      ++counts[hues[i]];
      for (std::size_t part = 0; part < 3 && hues[i] == no_hue; ++part) {
        greyish[part] += image.rgb(i)[part];
      }
    }
  }
  const int hue = static_cast<int>(std::max_element(counts.begin(), counts.begin() + full_circle) -
                                   counts.begin());
  std::size_t count = 0;
  for (int other = 0; other < full_circle; ++other) {
    count += is_near(hue, other) ? counts[other] : 0;
  }
  const auto mean = [&](int part) {
    return static_cast<int>(greyish[part] / std::max<std::size_t>(counts[no_hue], 1));
  };
  const bool is_main = count > (of_dark ? 20 : 1) * counts[no_hue] ||
                       (count > 0 && is_near(hue_of({mean(0), mean(1), mean(2)}, 40), hue));
  return is_main ? hue : no_hue;
}

// What one pass over the pixels finds.
struct PixelCounts {
  std::vector<std::uint8_t> hues;  // of each pixel, unless the picture is grey
  Histogram greys{};
  Histogram greys_with_a_hue{};
  std::array<int, full_circle / 20> strongest{};  // the greatest chroma in each ninth of the hues
  std::size_t coloured = 0;
  std::array<ColouredPixels, 2> marks{};
};

// Sets the greys too.
PixelCounts count_pixels(const Image& image, Shading& shading) {
  PixelCounts counts{
      std::vector<std::uint8_t>(image.channels > 2 ? image.size.cells() : 0, no_hue)};
  if (image.channels == 1) {
    std::copy_n(image.samples.get(), shading.greys.size(), shading.greys.begin());
  }
  for (int y = 0; y < image.size.height && image.channels > 1; ++y) {
    for (int x = 0; x < image.size.width; ++x) {
      const std::size_t i = shading.index({x, y});
      const std::array<int, 3> rgb = image.rgb(i);
      const int grey = ((299 * rgb[0]) + (587 * rgb[1]) + (114 * rgb[2]) + 500) / 1000;
      shading.greys[i] = static_cast<std::uint8_t>(grey);
      const int hue = rgb[0] == rgb[1] && rgb[1] == rgb[2] ? no_hue : hue_of(rgb);
      if (hue == no_hue) {
        continue;
      }
      counts.hues[i] = static_cast<std::uint8_t>(hue);
      ++counts.coloured;
      ++counts.greys_with_a_hue[grey];
      counts.strongest[hue / 20] = std::max(counts.strongest[hue / 20], chroma_of(rgb));
      if (const auto mark = mark_of(hue)) {
        ++counts.marks[*mark].count;
        counts.marks[*mark].box.add({x, y});
      }
    }
  }
  std::ranges::for_each(shading.greys, [&](std::uint8_t grey) { ++counts.greys[grey]; });
  return counts;
}

// Sets apart the pixels whose hue is neither the wall's nor the floor's.
void shade_colours(const Image& image, const PixelCounts& counts, Shading& shading) {
  const bool has_only_marks = counts.coloured == (shading.marks[0] ? counts.marks[0].count : 0) +
                                                     (shading.marks[1] ? counts.marks[1].count : 0);
  const int of_walls = has_only_marks ? no_hue : main_hue(image, shading, counts.hues, true);
  const int of_floor = has_only_marks ? no_hue : main_hue(image, shading, counts.hues, false);
  for (std::size_t i = 0; i < counts.hues.size(); ++i) {
    const int hue = counts.hues[i];
    // Where blur mixes a colour with a wall, the pixel goes to whichever gave it more.
    if (hue == no_hue ||
        (!shading.is_sharp && 2 * std::ranges::max(image.rgb(i)) < counts.strongest[hue / 20])) {
      continue;
    }
    if (is_of_a_mark(shading, hue)) {
      shading.shades[i] = Shade::mark;
    } else if (!is_near(hue, of_walls) && !is_near(hue, of_floor)) {
      shading.shades[i] = Shade::colour;
      shading.dark_colours += shading.is_dark(i) ? 1 : 0;
    }
  }
}

}  // namespace

Shading shading_of(const Image& image) {
  Shading shading{image.size, std::vector<Shade>(image.size.cells()),
                  std::vector<std::uint8_t>(image.size.cells())};
  const PixelCounts counts = count_pixels(image, shading);
  set_levels(shading, counts.greys, counts.coloured == 0);
  const int plain_greys =
      std::inner_product(counts.greys.begin(), counts.greys.end(), counts.greys_with_a_hue.begin(),
                         0, std::plus(), std::greater());
  shading.is_sharp = plain_greys <= 3;
  shading.marks = {counts.marks[0].as_mark(shading), counts.marks[1].as_mark(shading)};
  std::ranges::transform(shading.greys, shading.shades.begin(),
                         [limit = shading.lightest_dark](int grey) {
                           return grey > limit ? Shade::floor : Shade::wall;
                         });
  if (counts.coloured > 0) {
    shade_colours(image, counts, shading);
  }
  return shading;
}

Shading negative_of(Shading shading) {
  for (std::uint8_t& grey : shading.greys) {
    grey = static_cast<std::uint8_t>(255 - grey);
  }
  for (Shade& shade : shading.shades) {
    const Shade opposite = shade == Shade::wall ? Shade::floor : Shade::wall;
    shade = shade == Shade::wall || shade == Shade::floor ? opposite : shade;
  }
  shading.light_level = 255 - std::exchange(shading.dark_level, 255 - shading.light_level);
  shading.lightest_dark = 254 - shading.lightest_dark;
  return shading;
}

}  // namespace mazebench::harness
