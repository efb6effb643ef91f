/* What an instrumented program shares with monitor.c. It is C and C++ alike. */
#pragma once

extern volatile int gridjudge_line, gridjudge_depth, gridjudge_deepest;
extern unsigned long long gridjudge_counts[];

void gridjudge_meet(const double *state, unsigned count);

/* What a statement does after a call has returned belongs to the caller's line. */
static inline void gridjudge_leave(const int *caller) {
    if (gridjudge_depth > gridjudge_deepest) gridjudge_deepest = gridjudge_depth;
    gridjudge_depth = gridjudge_depth - 1;
    gridjudge_line = *caller;
}

/* A contest template may define `int` as something else. */
#define GRIDJUDGE_ENTER                    \
    gridjudge_depth = gridjudge_depth + 1; \
    signed gridjudge_caller __attribute__((cleanup(gridjudge_leave))) = gridjudge_line
