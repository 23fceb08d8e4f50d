// Hands a saved maze to the explorer's web page, mazebench.html: in a link, or in a copy of it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace mazebench::harness {

// In both, `maze` is the text of a maze file, as `write_maze` gives it.
std::string page_link(std::string_view address, std::string_view maze);
// `page` is the file that `installed_page` found. Throws InputError if it is some other file.
std::string page_with_maze(const std::filesystem::path& page, std::string_view maze);

// mazebench.html beside the program, or in ../share/mazebench from there.
std::optional<std::filesystem::path> installed_page();

// The same, for a command that is to write it. Throws InputError if there is none.
std::filesystem::path required_page();

}  // namespace mazebench::harness
