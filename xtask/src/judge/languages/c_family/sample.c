/* A thread that notes the program's line every few milliseconds. It is C and C++ alike. */
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <pthread.h>
#include <unistd.h>
#endif

#include "sample.h"

volatile int gridjudge_line, gridjudge_depth;

static void sample(void *samples) {
    while (fprintf((FILE *)samples, "%d %d\n", gridjudge_line, gridjudge_depth) > 0) {
        fflush((FILE *)samples);
#ifdef _WIN32
        Sleep(2);
#else
        usleep(2000);
#endif
    }
}

#ifndef _WIN32
static void *sample_in_pthread(void *samples) {
    sample(samples);
    return NULL;
}
#endif

__attribute__((constructor)) static void start(void) {
    const char *path = getenv("GRIDJUDGE_SAMPLES");
    FILE *samples = path ? fopen(path, "w") : NULL;
    if (!samples) return;
#ifdef _WIN32
    _beginthread(sample, 1 << 16, samples);
#else
    pthread_t thread;
    pthread_create(&thread, NULL, sample_in_pthread, samples);
#endif
}
