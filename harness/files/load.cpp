// The part of reading a maze that needs the file system.
#include <yaml-cpp/yaml.h>

#include <filesystem>

#include "harness/files/built_in.hpp"
#include "harness/files/maze_file.hpp"
#include "harness/files/pictures/image.hpp"
#include "harness/system/disk.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

// The picture that a ROS map's YAML names, made black and white by the YAML's thresholds.
std::string picture_of_ros_map(const std::filesystem::path& path, const YAML::Node& map) {
  const auto mode = map["mode"].as<std::string>("trinary");
  const auto negate = map["negate"].as<std::string>("0");
  const bool is_negated = negate != "0" && map["negate"].as<bool>(true);
  const auto free_below = map["free_thresh"].as<double>(-1);
  if (free_below < 0 || free_below > 1 || (mode != "trinary" && mode != "scale" && mode != "raw")) {
    throw InputError(
        "{}: a ROS map needs a free_thresh from 0 to 1, and its mode is trinary, "
        "scale or raw",
        path.string());
  }
  const std::filesystem::path picture = path.parent_path() / map["image"].as<std::string>();
  const std::string bytes = read_file(picture);
  const Image image = decode_image(picture.string(), bytes);
  std::string greys(image.size.cells(), '\0');
  for (std::size_t i = 0; i < greys.size(); ++i) {
    const auto [red, green, blue] = image.rgb(i);
    const int grey = (red + green + blue) / 3;
    const double occupancy =
        mode == "raw" ? grey / 100.0 : (is_negated ? grey : 255 - grey) / 255.0;
    const bool is_unknown = image.alpha(i) < 255 || (mode == "trinary" && grey == 205);
    greys[i] = occupancy < free_below && !is_unknown ? '\xff' : '\0';
  }
  return encode_pgm(image.size, greys);
}

}  // namespace

std::string read_maze_text(const std::string& source) {
  for (const BuiltInFile& preset : presets()) {
    if (preset.name == source && !std::filesystem::is_regular_file(source)) {
      return std::string(preset.text);
    }
  }
  std::string content = read_file(source);
  if (std::string decoded; decode_text(content, decoded).data() != content.data()) {
    content = std::move(decoded);
  }
  try {
    return is_ros_map(content) ? picture_of_ros_map(source, YAML::Load(content))
                               : std::move(content);
  } catch (const YAML::Exception& error) {
    throw InputError("{}:{}: this ROS map's YAML is damaged: {}", source, error.mark.line + 1,
                     error.msg);
  }
}

}  // namespace mazebench::harness
