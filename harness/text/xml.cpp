#include "harness/text/xml.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace mazebench::harness {

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char32_t code : utf8::utf8to32(utf8::replace_invalid(text))) {
    if (std::u32string_view(U"<>&\"'\t\n\r").find(code) != std::u32string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(code));
    } else {
      utf8::append(code < 0x20 || code == 0xfffe || code == 0xffff ? U'\ufffd' : code, escaped);
    }
  }
  return escaped;
}

}  // namespace mazebench::harness
