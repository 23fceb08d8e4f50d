#include "harness/system/disk.hpp"

#include <atomic>
#include <map>
#include <mutex>
#include <random>
#include <set>
#include <utility>

#include "harness/system/native.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// Room for the largest maze with a comma and a space after each tile.
constexpr std::size_t max_file_bytes = std::size_t{1} << 30U;

std::atomic<const char*> partial_file;

// Does the work, and words a refusal by the system as "PATH: cannot VERB: CAUSE".
auto try_to(std::string_view verb, const fs::path& path, const auto& work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    throw InputError("{}: cannot {}: {}", path.string(), verb, error.code().message());
  }
}

std::string random_name() {
  std::random_device random;
  return fmt::format("mazebench-{:08x}{:08x}", random(), random());
}

File open_file(const fs::path& path, const char* mode) {
  File file(std::fopen(path.string().c_str(), mode));
  check_errno(file != nullptr);
  return file;
}

void write_all(const File& file, std::string_view content) {
  check_errno(content.empty() || std::fwrite(content.data(), content.size(), 1, file.get()) == 1);
  check_errno(std::fflush(file.get()) == 0);
}

// Writes a file beside the target, and then moves it there. With no content, it only makes one.
void replace_file(const fs::path& target, std::optional<std::string_view> content) {
  static const std::string name = fmt::format(".{}.partial", random_name());
  static std::set<std::string> paths;  // all are kept, since an interrupt may be reading one
  static std::mutex one_at_a_time;
  const std::scoped_lock lock(one_at_a_time);
  const std::string& partial = *paths.insert((target.parent_path() / name).string()).first;
  fs::create_directories(target.parent_path());
  catch_interrupts();
  partial_file = partial.c_str();
  try {
    if (File file = create_partial(partial, target); content) {
      write_all(file, *content);
      move_into_place(std::move(file), partial, target);
    }
  } catch (...) {
    remove_partial_file();
    throw;
  }
  remove_partial_file();
}

Target output_at(const fs::path& path) {
  return path == "-" ? Target{path, 1} : try_to("write", path, [&] { return target_of(path); });
}

// With no content, it only tries whether it could write.
void write_output(const fs::path& path, std::optional<std::string_view> content) {
  const Target target = output_at(path);
  try_to("write", path, [&] {
    const bool is_stream = target.descriptor || target.is_device;
    throw_if(!is_stream && (!target.path.has_filename() || fs::is_directory(target.path)), EISDIR);
    require_writable(target);
    if (!is_stream) {
      replace_file(target.path, content);
    } else if (content) {
      std::fflush(stdout);
      write_all(target.descriptor ? duplicate(*target.descriptor) : open_file(path, "ab"),
                *content);
    }
  });
}

bool is_same_file(const Target& a, const Target& b) {
  const auto identity = identity_of(a);
  return identity && identity == identity_of(b);
}

}  // namespace

void remove_partial_file() {
  if (const char* const path = partial_file) {
    std::remove(path);
    partial_file = nullptr;
  }
}

std::string read_file(const fs::path& path) {
  const auto checked_size = [&](std::uintmax_t bytes) {
    if (bytes > max_file_bytes) {
      throw InputError("{}: the input is larger than 1 GiB", path.string());
    }
    return bytes;
  };
  return try_to("read", path, [&] {
    throw_if(path != "-" && fs::is_directory(path), EISDIR);  // Windows would say that it is denied
    const File opened = path == "-" ? nullptr : open_file(path, "rb");
    std::FILE* const file = opened ? opened.get() : stdin;
    std::string content;
    if (opened && fs::is_regular_file(path)) {
      content.reserve(checked_size(fs::file_size(path)));
    }
    for (std::array<char, 65536> block{}; std::feof(file) == 0;) {
      const std::size_t length = std::fread(block.data(), 1, block.size(), file);
      check_errno(std::ferror(file) == 0);
      checked_size(content.size() + length);
      content.append(block.data(), length);
    }
    return content;
  });
}

void write_file(const fs::path& path, std::string_view content) {
  if (path == "-") {
    fmt::print("{}", content);
  } else {
    write_output(path, content);
  }
}

bool replaces_file(const std::string& path) {
  std::error_code missing;
  return !path.empty() && !output_at(path).descriptor && fs::is_regular_file(path, missing);
}

void require_writable_outputs(const std::vector<std::string>& outputs,
                              const std::vector<std::string>& inputs) {
  std::map<fs::path, std::string> names;
  for (const std::string& output : outputs) {
    if (output.empty()) {
      continue;
    }
    const Target target = output_at(output);
    for (const std::string& input : inputs) {
      if (is_same_file(target, input == "-" ? Target{input, 0} : Target{input})) {
        throw InputError("{}: this is an input too, and would be lost; write to another file",
                         output == "-" ? input : output);
      }
    }
    const auto [other, is_new] = names.emplace(comparable(target.path), output);
    if (!is_new && !target.is_device) {
      throw InputError("{} and {} are one file; give each output its own", other->second, output);
    }
    if (!target.descriptor && is_same_file(target, output_at("-"))) {
      throw InputError("{}: standard output goes there too; give each output its own file", output);
    }
  }
  for (const auto& [path, output] : names) {
    write_output(output, std::nullopt);
  }
}

TemporaryFolder::TemporaryFolder() {
  try_to("make a temporary folder there", "TMPDIR", [&] {
    path_ = fs::canonical(fs::temp_directory_path()) / random_name();
    remove_at_end(path_);
    fs::create_directory(path_);
    fs::permissions(path_, fs::perms::owner_all);
  });
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code left_for_the_end;
  fs::remove_all(path_, left_for_the_end);
}

void TemporaryFolder::write(const fs::path& name, std::string_view content) const {
  const fs::path path = path_ / name;
  try_to("write", path, [&] {
    fs::create_directories(path.parent_path());
    write_all(open_file(path, "wb"), content);
  });
}

}  // namespace mazebench::harness
