// What the driver needs and Swift cannot say. It is all in this header, so that swiftc alone compiles it.

#pragma once

#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

// MARK: Traps

/// A Swift closure that takes and returns nothing, as it lies in a structure.
struct tessera_closure {
    __attribute__((swiftcall)) void (*code)(void *__attribute__((swift_context)));
    void *context;
};

/// Notes in `place` where `tessera_escape` can return to, and calls `closure`. Gives false if it did return there.
///
/// Swift would retain the closure around the call, and a jump would then skip the release.
static inline __attribute__((noinline)) bool tessera_call_escapable(const void *closure, void **place) {
    jmp_buf resumption;
    if (_setjmp(resumption) != 0) return false;
    *place = resumption;
    const struct tessera_closure *body = closure;
    body->code(body->context);
    return true;
}

/// Abandons every call that was made since `place` was noted.
static inline __attribute__((noreturn)) void tessera_escape(void *place) { _longjmp(*(jmp_buf *)place, 1); }

/// Has `handler` called at a crash. It runs on a stack of its own, so that endless recursion reaches it too.
static inline void tessera_catch_crashes(void (*handler)(int)) {
    stack_t stack = {.ss_sp = malloc(1 << 18), .ss_size = 1 << 18};
    sigaltstack(&stack, NULL);
    struct sigaction action = {0};
    action.sa_handler = handler;
    // The handler leaves by a jump, which would leave a deferred signal blocked.
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    const int signals[] = {SIGILL, SIGTRAP, SIGSEGV, SIGBUS, SIGFPE, SIGABRT};
    for (size_t index = 0; index < sizeof signals / sizeof *signals; index++) sigaction(signals[index], &action, NULL);
}

/// What a program prints just before it crashes is the most useful, so none of it may wait in a buffer.
static inline void tessera_stop_buffering_output(void) { setvbuf(stdout, NULL, _IONBF, 0); }

// MARK: Confinement

#if defined(__linux__)

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#define TESSERA_REFUSE(call) \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 1), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES)

/// Refuses a call that opens a file if the flags in its argument `index` ask to write.
#define TESSERA_REFUSE_WRITING(call, index)                                                     \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call, 0, 4),                                            \
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[index])),         \
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, O_WRONLY | O_RDWR | O_CREAT | O_TRUNC, 0, 1),      \
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

/// From now on the process can open no socket, and change no file. Gives false if the kernel will not do that.
///
/// This keeps an app's ordinary code from doing harm by accident. It is no defence against hostile code.
static inline bool tessera_forbid_network_and_writing(void) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        TESSERA_REFUSE(SYS_socket), TESSERA_REFUSE(SYS_unlinkat), TESSERA_REFUSE(SYS_mkdirat),
        TESSERA_REFUSE(SYS_renameat2), TESSERA_REFUSE(SYS_linkat), TESSERA_REFUSE(SYS_symlinkat),
        TESSERA_REFUSE(SYS_fchmodat), TESSERA_REFUSE(SYS_fchownat), TESSERA_REFUSE(SYS_truncate),
        TESSERA_REFUSE(SYS_utimensat),
#ifdef SYS_renameat
        TESSERA_REFUSE(SYS_renameat),
#endif
#ifdef SYS_open
        TESSERA_REFUSE(SYS_unlink), TESSERA_REFUSE(SYS_rmdir), TESSERA_REFUSE(SYS_mkdir), TESSERA_REFUSE(SYS_rename),
        TESSERA_REFUSE(SYS_link), TESSERA_REFUSE(SYS_symlink), TESSERA_REFUSE(SYS_chmod), TESSERA_REFUSE(SYS_chown),
        TESSERA_REFUSE(SYS_creat), TESSERA_REFUSE_WRITING(SYS_open, 1),
#endif
        TESSERA_REFUSE_WRITING(SYS_openat, 2), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {.len = sizeof rules / sizeof *rules, .filter = rules};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

#else

#include <sandbox.h>

/// From now on the process can open no socket, and change no file. Gives false if the system will not do that.
static inline bool tessera_forbid_network_and_writing(void) {
    char *error = NULL;
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
    return sandbox_init("(version 1)(allow default)(deny network*)(deny file-write*)", 0, &error) == 0;
}

#endif
