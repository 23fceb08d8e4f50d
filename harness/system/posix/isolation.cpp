// Puts a new process under a `Confinement`. On Linux, Landlock limits its files, and a seccomp
// filter its system calls. Other systems have only the limits on resources.
#include <fcntl.h>
#include <grp.h>
#include <sys/resource.h>
#include <unistd.h>
#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
#define MAZEBENCH_ISOLATES
#include <linux/capability.h>

#include "harness/system/posix/system_calls.hpp"
#endif

#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <vector>

#include "harness/system/posix/posix.hpp"
#include "harness/text/error.hpp"

namespace mazebench::harness {
namespace {

namespace fs = std::filesystem;

#ifdef MAZEBENCH_ISOLATES

// Linux's numbers, which the headers of an older system lack. Only the first version of Landlock is
// used, so that a program meets the same limits on every kernel.
constexpr long close_range_call = 436;
constexpr long create_ruleset_call = 444;
constexpr long add_rule_call = 445;
constexpr long restrict_self_call = 446;
constexpr std::uint64_t may_run = 1;
constexpr std::uint64_t may_write = 2;
constexpr std::uint64_t may_read = 4;
constexpr std::uint64_t may_list = 8;
constexpr std::uint64_t every_right = (1U << 13U) - 1;

// Only the folders that hold programs and libraries: a class may well lie in /usr/src.
std::vector<fs::path> files_of_languages(std::vector<fs::path> installations) {
  std::vector<fs::path> paths{"/etc/ld.so.cache", "/etc/localtime", "/dev/random", "/dev/urandom",
                              "/nix/store"};
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", unreadable)) {
    if (entry.path().filename().string().starts_with("java")) {
      paths.push_back(entry);
    }
  }
  installations.insert(installations.end(), {"/", "/usr", "/usr/local"});
  for (const fs::path& prefix : installations) {
    for (const char* const part :
         {"bin", "lib", "lib64", "libexec", "include", "share", "conf", "pyvenv.cfg",
          "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"}) {
      if (const fs::path path = fs::canonical(prefix / part, unreadable); !unreadable) {
        paths.push_back(path);
      }
    }
  }
  return paths;
}

void grant(int ruleset, const fs::path& path, std::uint64_t rights) {
  struct [[gnu::packed]] {
    std::uint64_t rights;
    int file;
  } const rule{rights, open(path.c_str(), O_PATH | O_CLOEXEC)};
  if (rule.file >= 0) {
    syscall(add_rule_call, ruleset, 1, &rule, 0);
    close(rule.file);
  }
}

// Returns the descriptor of Landlock's rules.
int rules_for(const Confinement& confinement) {
  const std::vector<fs::path> readable = files_of_languages(confinement.installations);
  for (const fs::path& path : readable) {
    for (const fs::path& secret : confinement.secrets) {
      if (std::ranges::mismatch(path, secret).in1 == path.end()) {
        throw std::runtime_error(fmt::format("every hand-in could read {}; move it out of {}",
                                             secret.string(), path.string()));
      }
    }
  }
  const auto rules = static_cast<int>(syscall(create_ruleset_call, &every_right, 8, 0));
  for (const fs::path& path : readable) {
    std::error_code missing;
    grant(rules, path, may_run | may_read | (fs::is_directory(path, missing) ? may_list : 0));
  }
  grant(rules, "/dev/null", may_read | may_write);
  grant(rules, confinement.folder, every_right);
  return rules;
}

bool isolate(int rules, bool may_fork) {
  CallFilter filter(may_fork, getpid());
  const sock_fprog program = filter.program();
  __user_cap_header_struct version{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> no_capabilities{};
  constexpr int on_exec = 4;  // another thread may have a classmate's file open
  return syscall(close_range_call, 3, ~0U, on_exec) == 0 &&
         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_capset, &version, no_capabilities.data()) == 0 &&
         syscall(restrict_self_call, rules, 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

#else

int rules_for(const Confinement& /*confinement*/) {
  return -1;
}

bool isolate(int /*rules*/, bool /*may_fork*/) {
  errno = ENOSYS;
  return false;
}

#endif

}  // namespace

bool can_change_user() {
  return geteuid() == 0;
}

std::string missing_isolation() {
#ifdef MAZEBENCH_ISOLATES
  if (syscall(create_ruleset_call, nullptr, 0, 1) < 1) {
    return "this kernel has no Landlock, which needs Linux 5.13 or later, with `landlock` in the "
           "boot option `lsm=`, and no gVisor";
  }
  // A kernel that has filters gets as far as reading the one that is not there.
  if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) != 0 && errno != EFAULT) {
    return "this kernel has no seccomp filters, which need CONFIG_SECCOMP_FILTER, and no emulator";
  }
  return "";
#else
  return "that needs Linux on x86-64 or Arm, which a container or a virtual machine can give";
#endif
}

int prepare_confinement(Confinement& confinement, const fs::path& program) {
  // A virtual environment's Python is a link, and needs the files at both ends of it.
  for (const fs::path& file : {program, fs::canonical(program)}) {
    if (const fs::path prefix = file.parent_path().parent_path();
        file.parent_path() != confinement.folder &&
        std::ranges::count(confinement.installations, prefix) == 0) {
      confinement.installations.push_back(prefix);
    }
  }
  if (const std::optional<int> user = confinement.user) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(confinement.folder)) {
      std::ignore = lchown(entry.path().c_str(), *user, *user);
    }
    std::ignore = lchown(confinement.folder.c_str(), *user, *user);
  }
  return confinement.is_isolated ? rules_for(confinement) : -1;
}

bool enter_confinement(const Confinement& confinement, int rules) {
  const auto lower = [](auto resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit = {std::min(most, limit.rlim_cur), std::min(most, limit.rlim_max)};
    setrlimit(resource, &limit);
  };
  lower(RLIMIT_DATA, confinement.memory_cap());
  lower(RLIMIT_FSIZE, rlim_t{most_folder_mb} << 20U);
  lower(RLIMIT_NOFILE, 256);
  lower(RLIMIT_CORE, 0);
  if (const std::optional<int> user = confinement.user) {
    if (setgroups(0, nullptr) != 0 || setgid(*user) != 0 || setuid(*user) != 0) {
      return false;
    }
    lower(RLIMIT_NPROC, 1024);
  }
  return chdir(confinement.folder.c_str()) == 0 &&
         (!confinement.is_isolated || isolate(rules, confinement.is_compiling));
}

}  // namespace mazebench::harness
