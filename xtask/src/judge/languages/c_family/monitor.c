/* Reports lines and counts. It is C and C++ alike. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "monitor.h"

enum { MOST_STATEMENTS = 10000 };
volatile int gridjudge_line, gridjudge_depth, gridjudge_deepest;
unsigned long long gridjudge_counts[MOST_STATEMENTS];

static long peak_kilobytes(void) {
#ifdef _WIN32
    return 0;
#else
    struct rusage used;
    getrusage(RUSAGE_SELF, &used);
#ifdef __APPLE__
    used.ru_maxrss /= 1024;
#endif
    return used.ru_maxrss;
#endif
}

static void *sample(void *unused) {
    while (fprintf(stderr, "gridjudge-sample %d %d %ld\n", gridjudge_line, gridjudge_depth, peak_kilobytes()) > 0)
        usleep(2000);
    return unused;
}

void gridjudge_meet(const double *state, unsigned count) {
    fprintf(stderr, "gridjudge-state");
    for (unsigned at = 0; at < count; at++) fprintf(stderr, " %.17g", state[at]);
    fprintf(stderr, "\n");
}

static void report(void) {
    fprintf(stderr, "gridjudge-deepest %d\n", gridjudge_deepest);
    for (int at = 0; at < MOST_STATEMENTS; at++)
        if (gridjudge_counts[at]) fprintf(stderr, "gridjudge-count %d %llu\n", at, gridjudge_counts[at]);
}

/* It runs before any global of the program is set. */
__attribute__((constructor(101))) static void start(void) {
    pthread_t sampler;
    if (atexit(report) == 0) pthread_create(&sampler, NULL, sample, NULL);
}
