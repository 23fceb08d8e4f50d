#include "harness/system/confinement.hpp"

#include <array>
#include <string_view>
#include <system_error>
#include <utility>

#include "harness/system/native.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

// A folder that cannot be listed counts as full, since it may hold anything.
bool is_full(const fs::path& folder, std::uint64_t bytes) {
  constexpr std::uint64_t most_bytes = std::uint64_t{most_folder_mb} << 20U;
  constexpr std::uint64_t disk_block = 4096;
  std::error_code error;
  for (fs::recursive_directory_iterator each(folder, error), end;
       !error && each != end && bytes <= most_bytes; each.increment(error)) {
    std::error_code no_file;
    const std::uint64_t size = each->file_size(no_file);
    bytes += disk_block + (no_file ? 0 : size);
  }
  return bytes > most_bytes || (error && error != std::errc::no_such_file_or_directory);
}

std::optional<Limit> limit_exceeded(const Confinement& confinement, const ResourceUse& use) {
  if (!confinement.is_compiling &&
      use.memory_bytes >> 20U >= std::uint64_t(confinement.memory_mb)) {
    return Limit::memory;
  }
  if (use.threads > most_threads) {
    return Limit::processes;
  }
  return is_full(confinement.folder, use.deleted_file_bytes) ? std::optional(Limit::disk)
                                                             : std::nullopt;
}

// Each kind of call is refused with an error of its own, which the languages print in these ways.
std::optional<Limit> limit_named_in(const Confinement& confinement, std::string_view errors) {
  constexpr std::array<std::pair<std::string_view, Limit>, 14> phrases{{
      {"MemoryError", Limit::memory},
      {"bad_alloc", Limit::memory},
      {"out of memory", Limit::memory},
      {"allocation failed", Limit::memory},
      {"Cannot allocate memory", Limit::memory},
      {"File too large", Limit::disk},
      {"Network is down", Limit::network},
      {"ENETDOWN", Limit::network},
      {"Resource temporarily unavailable", Limit::processes},
      {"EAGAIN", Limit::processes},
      {"Permission denied", Limit::files},
      {"AccessDeniedException", Limit::files},
      {"EACCES", Limit::files},
      {"Invalid cross-device link", Limit::files},
  }};
  for (const auto& [phrase, limit] : phrases) {
    const bool applies = confinement.is_isolated || limit == Limit::memory || limit == Limit::disk;
    if (applies && errors.find(phrase) != std::string_view::npos) {
      return limit;
    }
  }
  return std::nullopt;
}

}  // namespace

void enforce_limits(Confinement& confinement, const Child& child, const std::optional<Exit>& exit,
                    std::string_view errors) {
  std::optional<Limit> limit = limit_exceeded(confinement, child.resource_use());
  if (limit) {
    child.stop();
  } else if (exit && !exit->clean()) {
    limit = limit_named_in(confinement, errors);
  }
  if (!confinement.limit_met) {
    confinement.limit_met = limit;
  }
  if (constexpr int killed = 9; exit && exit->signal == killed && !confinement.limit_met) {
    throw InputError("it was killed within its limits; this machine may be short of memory");
  }
}

}  // namespace mazebench::harness
