#include "harness/text/xml.hpp"

#include "harness/text/json.hpp"

namespace mazebench::harness {

std::string xml_text(std::string_view text) {
  // The trip through JSON replaces the bytes that are not UTF-8.
  const auto valid = Json::parse(dump(text)).get<std::string>();
  std::string escaped;
  for (std::size_t i = 0; i < valid.size(); ++i) {
    const std::string_view rest = std::string_view(valid).substr(i);
    const auto byte = static_cast<unsigned char>(valid[i]);
    if (std::string_view("<>&\"'\t\n\r").find(valid[i]) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(byte));
    } else if (byte < 0x20 || rest.starts_with("\ufffe") || rest.starts_with("\uffff")) {
      escaped += "\ufffd";
      i += byte < 0x20 ? 0 : 2;
    } else {
      escaped += valid[i];
    }
  }
  return escaped;
}

}  // namespace mazebench::harness
