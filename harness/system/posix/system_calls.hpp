// The seccomp filter of an isolated program: what it may ask of Linux, and the error for the rest.
#pragma once

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace mazebench::harness {

// A program for the kernel. The first rule that fits a call decides it.
class CallFilter {
 public:
  CallFilter(bool may_fork, std::uint32_t own_id) {
#ifdef __x86_64__
    constexpr std::uint32_t architecture = AUDIT_ARCH_X86_64;
#else
    constexpr std::uint32_t architecture = AUDIT_ARCH_AARCH64;
#endif
    load(offsetof(seccomp_data, arch));
    add({BPF_JMP | BPF_JEQ, 1, 0, architecture});
    give(ENOSYS);
    load(offsetof(seccomp_data, nr));

    // Before Linux 6.2, Landlock lets a file be emptied by opening it other than for writing.
    for (const std::uint32_t mode : {O_RDONLY, O_ACCMODE}) {
      answer_if(EACCES, SYS_openat, 2, mode | O_TRUNC, O_ACCMODE | O_TRUNC);
#ifdef __x86_64__
      answer_if(EACCES, SYS_open, 1, mode | O_TRUNC, O_ACCMODE | O_TRUNC);
#endif
    }
    // No limit on memory counts this kind.
    answer_if(ENOMEM, SYS_mmap, 3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS);
    answer_if(allow, SYS_clone, 0, CLONE_THREAD, CLONE_THREAD);
    answer_if(allow, SYS_kill, 0, own_id);
    answer_if(allow, SYS_tgkill, 0, own_id);
    answer_if(allow, SYS_prlimit64, 0, 0);
    answer_if(allow, SYS_prctl, 0, PR_SET_NAME);
    answer_if(allow, SYS_socketpair, 1, SOCK_STREAM, 0xf);  // it stays joined to its other end
    answer_if(allow, SYS_fcntl, 1, 0, ~7U);                 // up to F_SETLKW; none signals
    answer_if(allow, SYS_fcntl, 1, F_DUPFD_CLOEXEC);
    for (const std::uint32_t request : {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) {
      answer_if(allow, SYS_ioctl, 1, request);
    }
    // clang-format off
    answer(allow, {
        SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv,
        SYS_pwritev, SYS_lseek, SYS_close, SYS_dup, SYS_dup3, SYS_pipe2, SYS_openat, SYS_fstat,
        SYS_newfstatat, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_readlinkat, SYS_getdents64,
        SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_ftruncate,
        SYS_fsync, SYS_fdatasync, SYS_umask, SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap,
        SYS_mprotect, SYS_madvise, SYS_msync, SYS_futex, SYS_set_robust_list, SYS_set_tid_address,
        SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu, SYS_rt_sigaction, SYS_rt_sigprocmask,
        SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_setitimer,
        SYS_restart_syscall, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl,
        SYS_epoll_pwait, SYS_eventfd2, SYS_sendto, SYS_recvfrom, SYS_getsockname, SYS_getsockopt,
        SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
        SYS_times, SYS_getrusage, SYS_getrlimit, SYS_sysinfo, SYS_uname, SYS_getrandom, SYS_getpid,
        SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_execve,
        SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group});
#ifdef __x86_64__
    answer(allow, {
        SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir,
        SYS_unlink, SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create,
        SYS_epoll_wait, SYS_arch_prctl, SYS_time, SYS_alarm, SYS_pause, SYS_getpgrp});
    answer(may_fork ? allow : EAGAIN, {SYS_fork, SYS_vfork});
    answer(EACCES, {SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_link, SYS_symlink});
#endif
    // clang-format on
    answer(may_fork ? allow : EAGAIN, {SYS_clone});
    answer(EACCES, {SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate,
                    SYS_linkat, SYS_symlinkat});
    answer(ENETDOWN, {SYS_socket, SYS_socketpair, SYS_connect, SYS_bind});
    answer(EPERM, {SYS_kill, SYS_tgkill, SYS_setsid, SYS_setpgid});
    answer(ENOTTY, {SYS_ioctl});
    // As from an older kernel, so that the C library uses `clone` for `clone3`, and so on.
    give(ENOSYS);
  }

  sock_fprog program() { return {size_, steps_.data()}; }

 private:
  static constexpr std::uint32_t allow = 0;

  void add(sock_filter step) { steps_.at(size_++) = step; }
  void load(std::size_t offset) {
    add({BPF_LD | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)});
  }
  void give(std::uint32_t error) {
    add({BPF_RET, 0, 0, error == allow ? SECCOMP_RET_ALLOW : SECCOMP_RET_ERRNO | error});
  }
  void answer(std::uint32_t error, std::initializer_list<std::uint32_t> calls) {
    for (const std::uint32_t call : calls) {
      add({BPF_JMP | BPF_JEQ, 0, 1, call});
      give(error);
    }
  }
  // Only if those bits of the argument have this value.
  void answer_if(std::uint32_t error, std::uint32_t call, std::size_t argument, std::uint32_t value,
                 std::uint32_t bits = ~0U) {
    add({BPF_JMP | BPF_JEQ, 0, 5, call});
    load(offsetof(seccomp_data, args) + (argument * sizeof(std::uint64_t)));
    add({BPF_ALU | BPF_AND, 0, 0, bits});
    add({BPF_JMP | BPF_JEQ, 0, 1, value});
    give(error);
    load(offsetof(seccomp_data, nr));
  }

  std::array<sock_filter, 512> steps_{};  // nothing may be allocated after `fork`
  std::uint16_t size_ = 0;
};

}  // namespace mazebench::harness
