/* The program stores its line and its depth here as it goes. It is C and C++ alike. */
#pragma once

extern volatile int gridjudge_line, gridjudge_depth;

static inline int gridjudge_enter(void) {
    gridjudge_depth = gridjudge_depth + 1;
    return gridjudge_line;
}

/* What a statement does after a call has returned belongs to the caller's line. */
static inline void gridjudge_leave(const int *caller) {
    gridjudge_depth = gridjudge_depth - 1;
    gridjudge_line = *caller;
}

#define GRIDJUDGE_ENTER \
    int gridjudge_caller __attribute__((cleanup(gridjudge_leave))) = gridjudge_enter()
