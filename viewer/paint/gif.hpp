// An animated GIF that loops. The one place that uses giflib.
#pragma once

#include <string>
#include <vector>

#include "viewer/paint/picture.hpp"

namespace mazebench::viewer {

// There is at least one frame.
std::string to_gif(QSize size, const std::vector<Frame>& frames);

}  // namespace mazebench::viewer
