// An animated GIF that loops. The one place that uses giflib.
#pragma once

#include <string>
#include <vector>

#include "viewer/paint/figure.hpp"

namespace mazebench::viewer {

// There is at least one frame.
std::string to_gif(QSize size, const std::vector<FilmFrame>& frames);

}  // namespace mazebench::viewer
