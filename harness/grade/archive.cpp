#include "harness/grade/archive.hpp"

#include <zip.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <utility>

#include "harness/system/disk.hpp"
#include "harness/text/lines.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// Throws UnusableHandIn. Threads may share one.
class ZipReader {
 public:
  ZipReader(std::string name, std::string bytes)
      : name_(std::move(name)), bytes_(std::move(bytes)) {
    zip_source_t* const source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
      zip_source_free(source);
      throw UnusableHandIn("{} is not a zip, or is damaged", name_);
    }
  }

  zip_t* zip() const { return zip_.get(); }

  std::string read(const zip_stat_t& entry) {
    const std::scoped_lock lock(mutex_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip(), entry.index, 0), zip_fclose);
    if (!file) {
      throw UnusableHandIn("{} cannot be unpacked: {}", name_, zip_strerror(zip()));
    }
    // The second read finds a false size, or a false checksum.
    std::string content(entry.size, '\0');
    if (char more = 0;
        std::cmp_not_equal(zip_fread(file.get(), content.data(), entry.size), entry.size) ||
        zip_fread(file.get(), &more, 1) != 0) {
      throw UnusableHandIn("{} is damaged at {}", name_, entry.name);
    }
    return content;
  }

 private:
  std::string name_;
  std::string bytes_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
  std::mutex mutex_;
};

void list_folder(const fs::path& folder, const std::string& prefix, bool follows_links,
                 StoredFiles& files) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const std::string path = prefix + entry.path().filename().string();
    std::error_code gone;
    if (entry.is_directory(gone) && (follows_links || !entry.is_symlink(gone))) {
      files.push_back({path + '/'});
      if (!is_tool_file(path)) {
        list_folder(entry, path + '/', false, files);
      }
    } else if (fs::is_regular_file(entry.symlink_status(gone))) {
      files.push_back({path, entry.file_size(gone), [entry] { return read_file(entry); },
                       entry.path().string()});
    } else {
      files.push_back({path});
    }
  }
  if (error) {
    const auto fail = [=]() -> std::string {
      throw InputError("{}: cannot read the folder: {}", folder.string(), error.message());
    };
    // Below the top, it costs only the hand-in that it is in.
    files.push_back({prefix.empty() ? fail() : prefix + "unreadable", 0, fail});
  }
}

}  // namespace

bool is_tool_file(std::string_view path) {
  return std::ranges::any_of(split(path, "/"), [](std::string_view part) {
    return (part.starts_with('.') && part != "..") || part == "__MACOSX" || part == "__pycache__" ||
           part == "site-packages";
  });
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot == std::string_view::npos || path[dot] != '.' ? "" : lower_case(path.substr(dot));
}

std::string own_name_of(const fs::path& path) {
  return (fs::absolute(path) / "").lexically_normal().parent_path().filename().string();
}

StoredFiles files_in_folder(const fs::path& folder, bool follows_top_links) {
  StoredFiles files;
  list_folder(folder, "", follows_top_links, files);
  std::ranges::sort(files, {}, &StoredFile::path);
  return files;
}

StoredFiles files_in_zip(const std::string& name, std::string bytes) {
  const auto reader = std::make_shared<ZipReader>(name, std::move(bytes));
  StoredFiles files;
  for (zip_stat_t entry; zip_stat_index(reader->zip(), files.size(), 0, &entry) == 0;) {
    std::string path = entry.name;
    std::ranges::replace(path, '\\', '/');  // as some tools on Windows write it
    StoredFile& file = files.emplace_back(StoredFile{path.substr(path.starts_with("./") ? 2 : 0)});
    if (!path.ends_with('/')) {
      file.size = entry.size;
      file.read = [reader, entry] { return reader->read(entry); };
    }
  }
  std::erase_if(files, [](const StoredFile& file) { return file.path.empty(); });
  std::ranges::sort(files, {}, &StoredFile::path);
  return files;
}

std::string zip_of(const FileContents& files, std::string_view comment, const std::string& folder) {
  const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> output(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_t* const zip = zip_open_from_source(output.get(), ZIP_TRUNCATE, nullptr);
  zip_source_keep(output.get());
  zip_set_archive_comment(zip, comment.data(), static_cast<zip_uint16_t>(comment.size()));
  bool is_whole = true;
  for (const auto& [path, content] : files) {
    const auto index = static_cast<zip_uint64_t>(
        zip_file_add(zip, (folder + path).c_str(),
                     zip_source_buffer(zip, content.data(), content.size(), 0), 0));
    const bool runs = content.starts_with("#!") || content.starts_with("\177ELF");
    const zip_uint32_t mode = runs ? 0100755 : 0100644;
    is_whole &= zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16U) == 0;
  }
  zip_stat_t made;
  if (zip_close(zip) != 0 || !is_whole || zip_source_stat(output.get(), &made) != 0) {
    throw std::runtime_error("cannot make a zip");
  }
  std::string bytes(made.size, '\0');
  zip_source_open(output.get());
  zip_source_read(output.get(), bytes.data(), bytes.size());
  return bytes;
}

}  // namespace mazebench::harness
