#include "harness/system/disk.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <map>
#include <memory>
#include <system_error>

#include "harness/system/native.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// Room for the largest maze with a comma and a space after each tile.
constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

}  // namespace

void cannot(std::string_view verb, const fs::path& path, int code) {
  throw InputError("{}: cannot {}: {}", path.string(), verb, std::strerror(code));
}

std::string read_file(const fs::path& path) {
  const File opened(path == "-" ? nullptr : open_to_read(path));
  std::FILE* const file = path == "-" ? stdin : opened.get();
  if (file == nullptr) {
    cannot("read", path, errno);
  }
  std::string content;
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(path, no_size); !no_size) {
    if (size > max_file_bytes) {
      throw InputError("{}: the file is larger than 1 GiB", path.string());
    }
    content.reserve(size);
  }
  std::array<char, 65536> block{};
  while (std::feof(file) == 0) {
    const std::size_t length = std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) {
      cannot("read", path, errno);
    }
    if (content.size() + length > max_file_bytes) {
      throw InputError("{}: the input is larger than 1 GiB", path.string());
    }
    content.append(block.data(), length);
  }
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  if (path == "-") {
    fmt::print("{}", content);
  } else {
    write_target(target_of(path), path, content);
  }
}

bool replaces_file(const std::string& path) {
  std::error_code missing;
  return !path.empty() && !target_of(path).descriptor && fs::is_regular_file(path, missing);
}

void require_writable_outputs(const std::vector<std::string>& outputs,
                              const std::vector<std::string>& inputs) {
  std::map<fs::path, std::string> names;
  for (const std::string& output : outputs) {
    if (output.empty()) {
      continue;
    }
    const Target target = target_of(output);
    for (const std::string& input : inputs) {
      if (is_same_file(target, input == "-" ? Target{input, 0} : Target{input})) {
        throw InputError("{}: this is an input too, and would be lost; write to another file",
                         output == "-" ? input : output);
      }
    }
    const auto [other, is_new] = names.emplace(comparable(target.path), output);
    if (!is_new && !is_device(target)) {
      throw InputError("{} and {} are one file; give each output its own", other->second, output);
    }
    if (!target.descriptor && is_same_file(target, target_of("-"))) {
      throw InputError("{}: standard output goes there too; give each output its own file", output);
    }
  }
  for (const auto& [path, output] : names) {
    require_writable(target_of(output), output);
  }
}

}  // namespace mazebench::harness
