// What a confined program may do on Linux. Seccomp says which calls it may make, and Landlock on which files.
#pragma once

#if defined(__linux__)

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/sched.h>
#include <linux/seccomp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// MARK: Files

// Landlock's numbers are spelled out, since older systems have no header for them.
enum {
    tessera_landlock_create_ruleset = 444,
    tessera_landlock_add_rule = 445,
    tessera_landlock_restrict_self = 446,
};

enum {
    tessera_right_to_execute = 1 << 0,
    tessera_right_to_write = 1 << 1,
    tessera_right_to_read = 1 << 2,
    tessera_right_to_list = 1 << 3,
    tessera_right_to_remove_folders = 1 << 4,
    tessera_right_to_remove_files = 1 << 5,
    tessera_right_to_make_folders = 1 << 7,
    tessera_right_to_make_files = 1 << 8,
    tessera_right_to_make_links = 1 << 12,
    tessera_right_to_move = 1 << 13,
};

/// The rights that this kernel's Landlock can withhold; none if it has no Landlock.
static inline uint64_t tessera_controlled_rights(void) {
    long version = syscall(tessera_landlock_create_ruleset, NULL, 0, 1);
    if (version < 1) return 0;
    return version == 1 ? tessera_right_to_move - 1 : 2 * tessera_right_to_move - 1;
}

/// The descriptor of a set of rules that withholds `rights` everywhere, or -1.
static inline int tessera_make_file_rules(uint64_t rights) {
    return (int)syscall(tessera_landlock_create_ruleset, &rights, sizeof rights, 0);
}

/// Grants `rights` to a file, or to all that lies in a folder, and gives a descriptor for it. A path that cannot be
/// reached gets none, and gives -1.
static inline int tessera_grant_rights(int rules, const char *path, uint64_t rights) {
    const int without_opening = 010000000;  // O_PATH
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t descriptor;
    } rule = {rights, open(path, without_opening | O_CLOEXEC)};
    struct stat status;
    if (fstat(rule.descriptor, &status) != 0) return rule.descriptor;
    if (!S_ISDIR(status.st_mode)) rule.rights &= tessera_right_to_execute | tessera_right_to_write | tessera_right_to_read;
    syscall(tessera_landlock_add_rule, rules, 1, &rule, 0);
    return rule.descriptor;
}

/// Confines this process to the files of `rules`, and to its own memory map, where Swift finds its arguments.
static inline bool tessera_restrict_files(int rules) {
    // The descriptor stays open. Otherwise the kernel may make the file anew, and without the right.
    int map = tessera_grant_rights(rules, "/proc/self/maps", tessera_right_to_read);
    fcntl(map, F_DUPFD, 4);
    return syscall(tessera_landlock_restrict_self, rules, 0) == 0;
}

// MARK: Calls

#if defined(__x86_64__)
#define TESSERA_ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__)
#define TESSERA_ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#error "Tessera confines programs only on x86-64 and ARM64"
#endif

#define TESSERA_LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define TESSERA_RETURN(answer) BPF_STMT(BPF_RET | BPF_K, answer)
#define TESSERA_ERROR(code) (SECCOMP_RET_ERRNO | (code))
#define TESSERA_ANSWER(call, answer) BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), TESSERA_RETURN(answer)
#define TESSERA_ALLOW(call) TESSERA_ANSWER(call, SECCOMP_RET_ALLOW)

/// Answers a call if the bits `mask` of its argument `index` are `value`. If not, the rules after this decide.
#define TESSERA_ANSWER_IF(call, index, mask, value, answer)                                    \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 5), TESSERA_LOAD(args[index]),          \
        BPF_STMT(BPF_ALU | BPF_AND | BPF_K, mask), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, 0, 1), \
        TESSERA_RETURN(answer), TESSERA_LOAD(nr)
#define TESSERA_ALLOW_IF(call, index, value) TESSERA_ANSWER_IF(call, index, ~0u, (uint32_t)(value), SECCOMP_RET_ALLOW)

/// Opening to read is allowed, and opening to write gets `writing`. Landlock is not asked about emptying a file
/// that is opened only to read, so that is refused here.
#define TESSERA_OPENING(call, index, writing)                                                  \
    TESSERA_ANSWER_IF(call, index, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC, TESSERA_ERROR(EACCES)), \
        TESSERA_ANSWER_IF(call, index, O_ACCMODE | O_CREAT, O_RDONLY, SECCOMP_RET_ALLOW),      \
        TESSERA_ANSWER_IF(call, index, O_ACCMODE, O_ACCMODE, TESSERA_ERROR(EACCES)), TESSERA_ANSWER(call, writing)

/// Confines this process for good, and gives false if the kernel will not. It calls nothing but the kernel.
///
/// `file_rules` is from `tessera_make_file_rules`; with -1 no file can be written. The only program that can
/// still be run is the one whose path lies at the very address `program`.
static inline bool tessera_confine(int file_rules, const char *program) {
    const uint32_t writing = file_rules >= 0 ? SECCOMP_RET_ALLOW : TESSERA_ERROR(EACCES);
    const long self = syscall(SYS_getpid);
    const uint32_t first_recent_call = 424;
    struct sock_filter rules[] = {
        TESSERA_LOAD(arch), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, TESSERA_ARCHITECTURE, 1, 0),
        TESSERA_RETURN(TESSERA_ERROR(ENOSYS)), TESSERA_LOAD(nr),

        // Memory.
        TESSERA_ALLOW(brk), TESSERA_ALLOW(mmap), TESSERA_ALLOW(munmap), TESSERA_ALLOW(mremap),
        TESSERA_ALLOW(mprotect), TESSERA_ALLOW(madvise), TESSERA_ALLOW(msync), TESSERA_ALLOW(memfd_create),

        // Descriptors that are open already, among them the socket to the host.
        TESSERA_ALLOW(read), TESSERA_ALLOW(readv), TESSERA_ALLOW(pread64), TESSERA_ALLOW(write),
        TESSERA_ALLOW(writev), TESSERA_ALLOW(pwrite64), TESSERA_ALLOW(recvfrom), TESSERA_ALLOW(sendto),
        TESSERA_ALLOW(lseek), TESSERA_ALLOW(close), TESSERA_ALLOW(dup), TESSERA_ALLOW(dup3), TESSERA_ALLOW(fstat),
        TESSERA_ALLOW(ftruncate), TESSERA_ALLOW(fsync), TESSERA_ALLOW(fdatasync), TESSERA_ALLOW(getdents64),
        TESSERA_ALLOW(sendfile), TESSERA_ALLOW(copy_file_range), TESSERA_ALLOW_IF(fcntl, 1, F_GETFD),
        TESSERA_ALLOW_IF(fcntl, 1, F_SETFD), TESSERA_ALLOW_IF(fcntl, 1, F_GETFL), TESSERA_ALLOW_IF(fcntl, 1, F_SETFL),
        TESSERA_ALLOW_IF(fcntl, 1, F_DUPFD), TESSERA_ALLOW_IF(fcntl, 1, F_DUPFD_CLOEXEC),
        TESSERA_ALLOW_IF(ioctl, 1, FIONREAD), TESSERA_ANSWER(ioctl, TESSERA_ERROR(ENOTTY)),

        // Files.
        TESSERA_ALLOW(newfstatat), TESSERA_ALLOW(statx), TESSERA_ALLOW(statfs), TESSERA_ALLOW(fstatfs),
        TESSERA_ALLOW(faccessat), TESSERA_ALLOW(readlinkat), TESSERA_ALLOW(getcwd),
        TESSERA_OPENING(openat, 2, writing), TESSERA_ANSWER(mkdirat, writing), TESSERA_ANSWER(unlinkat, writing),
        TESSERA_ANSWER(renameat, writing), TESSERA_ANSWER(renameat2, writing), TESSERA_ANSWER(symlinkat, writing),
        // Foundation gives a copy the mode, owner, dates and attributes of its original, and fails if it cannot.
        // These calls therefore succeed, and do nothing.
        TESSERA_ANSWER(fchmod, TESSERA_ERROR(0)), TESSERA_ANSWER(fchown, TESSERA_ERROR(0)),
        TESSERA_ANSWER(utimensat, TESSERA_ERROR(0)), TESSERA_ANSWER(flistxattr, TESSERA_ERROR(0)),

        // Threads, and waiting.
        TESSERA_ANSWER_IF(clone, 0, CLONE_THREAD, CLONE_THREAD, SECCOMP_RET_ALLOW), TESSERA_ALLOW(futex),
        TESSERA_ALLOW(set_robust_list), TESSERA_ALLOW(set_tid_address), TESSERA_ALLOW(rseq), TESSERA_ALLOW(gettid),
        TESSERA_ALLOW(sched_yield), TESSERA_ALLOW(sched_getaffinity), TESSERA_ALLOW(sched_getparam),
        TESSERA_ALLOW(sched_getscheduler), TESSERA_ALLOW(sched_get_priority_min),
        TESSERA_ALLOW(sched_get_priority_max), TESSERA_ALLOW_IF(prctl, 0, PR_SET_NAME),
        TESSERA_ALLOW_IF(prctl, 0, PR_GET_NAME), TESSERA_ALLOW(pipe2), TESSERA_ALLOW(eventfd2), TESSERA_ALLOW(ppoll),
        TESSERA_ALLOW(pselect6), TESSERA_ALLOW(epoll_create1), TESSERA_ALLOW(epoll_ctl), TESSERA_ALLOW(epoll_pwait),
        TESSERA_ALLOW(timerfd_create), TESSERA_ALLOW(timerfd_settime), TESSERA_ALLOW(nanosleep),
        TESSERA_ALLOW(clock_nanosleep), TESSERA_ALLOW(clock_gettime), TESSERA_ALLOW(clock_getres),
        TESSERA_ALLOW(gettimeofday), TESSERA_ALLOW(restart_syscall),

        // The process itself.
        TESSERA_ALLOW_IF(execve, 0, (uintptr_t)program), TESSERA_ALLOW(exit), TESSERA_ALLOW(exit_group),
        TESSERA_ALLOW(getpid), TESSERA_ALLOW(getuid), TESSERA_ALLOW(geteuid), TESSERA_ALLOW(getgid),
        TESSERA_ALLOW(getegid), TESSERA_ALLOW(getrandom), TESSERA_ALLOW(getrusage), TESSERA_ALLOW(sysinfo),
        TESSERA_ALLOW_IF(prlimit64, 0, 0), TESSERA_ALLOW(rt_sigaction), TESSERA_ALLOW(rt_sigprocmask),
        TESSERA_ALLOW(rt_sigreturn), TESSERA_ALLOW(sigaltstack), TESSERA_ALLOW_IF(kill, 0, self),
        TESSERA_ALLOW_IF(tgkill, 0, self),

#if defined(__x86_64__)
        // Older forms of the calls above.
        TESSERA_ALLOW(arch_prctl), TESSERA_ALLOW(stat), TESSERA_ALLOW(lstat), TESSERA_ALLOW(access),
        TESSERA_ALLOW(readlink), TESSERA_ALLOW(dup2), TESSERA_ALLOW(pipe), TESSERA_ALLOW(poll), TESSERA_ALLOW(select),
        TESSERA_ALLOW(epoll_wait), TESSERA_ALLOW(time), TESSERA_OPENING(open, 1, writing),
        TESSERA_ANSWER(mkdir, writing), TESSERA_ANSWER(rmdir, writing), TESSERA_ANSWER(unlink, writing),
        TESSERA_ANSWER(rename, writing), TESSERA_ANSWER(symlink, writing),
#endif

        // Told that a recent call does not exist, the C library makes the older one.
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, first_recent_call, 0, 1), TESSERA_RETURN(TESSERA_ERROR(ENOSYS)),
        TESSERA_RETURN(TESSERA_ERROR(EPERM)),
    };
    struct sock_fprog filter = {.len = sizeof rules / sizeof *rules, .filter = rules};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return false;
    if (file_rules >= 0 && !tessera_restrict_files(file_rules)) return false;
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

#endif
