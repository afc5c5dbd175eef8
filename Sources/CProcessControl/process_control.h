// What the driver needs and Swift cannot say. It is all in this header, so that swiftc alone compiles it.

#pragma once

#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>

/// Calls `body` with a place that `tessera_escape` can return to. Gives false if it did return there.
static inline __attribute__((noinline)) bool tessera_call_escapable(void (*body)(void *place, void *context),
                                                                    void *context) {
    jmp_buf place;
    if (_setjmp(place) != 0) return false;
    body(place, context);
    return true;
}

/// Abandons every call that was made since `place` was noted.
static inline __attribute__((noreturn)) void tessera_escape(void *place) { _longjmp(*(jmp_buf *)place, 1); }

/// What a program prints just before it crashes is the most useful, so none of it may wait in a buffer.
static inline void tessera_stop_buffering_output(void) { setvbuf(stdout, NULL, _IONBF, 0); }
