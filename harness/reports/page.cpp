#include "harness/reports/page.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include <algorithm>
#include <system_error>

#include "harness/system/disk.hpp"
#include "harness/system/machine.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

// Without padding. None of its characters means anything in a URL or in HTML.
std::string base64url(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Digits =
      iterators::base64_from_binary<iterators::transform_width<std::string_view::iterator, 6, 8>>;
  std::string text(Digits{bytes.begin()}, Digits{bytes.end()});
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  return text;
}

}  // namespace

std::string page_link(std::string_view address, std::string_view maze) {
  return fmt::format("{}#maze={}", address.substr(0, address.find('#')), base64url(maze));
}

std::string page_with_maze(const std::filesystem::path& page, std::string_view maze) {
  constexpr std::string_view opening = R"(<meta name="maze" content=")";
  std::string html = read_file(page);
  const std::size_t found = html.find(opening);
  if (found == std::string::npos) {
    throw InputError("{}: this is not mazebench's page", page.string());
  }
  const std::size_t begin = found + opening.size();
  return html.replace(begin, html.find('"', begin) - begin, base64url(maze));
}

std::optional<std::filesystem::path> installed_page() {
  const std::filesystem::path folder = own_path().parent_path();
  for (const auto& place : {folder, folder.parent_path() / "share" / "mazebench"}) {
    std::error_code unreadable;
    if (!folder.empty() && is_regular_file(place / "mazebench.html", unreadable)) {
      return place / "mazebench.html";
    }
  }
  return std::nullopt;
}

std::filesystem::path required_page() {
  if (const std::optional<std::filesystem::path> page = installed_page()) {
    return *page;
  }
  throw InputError("a web page needs mazebench.html beside this program; the downloads have it");
}

}  // namespace mazebench::harness
