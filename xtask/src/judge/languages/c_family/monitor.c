/* Chooses the mutant of a schema, or else reports lines and counts. It is C and C++ alike. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "monitor.h"

enum { MOST_STATEMENTS = 10000 };
volatile int gridjudge_line, gridjudge_depth;
unsigned long gridjudge_counts[MOST_STATEMENTS];
int gridjudge_mutant;

static void *sample(void *unused) {
    while (fprintf(stderr, "gridjudge-sample %d %d\n", gridjudge_line, gridjudge_depth) > 0) usleep(2000);
    return unused;
}

static void report(void) {
    for (int at = 0; at < MOST_STATEMENTS; at++)
        if (gridjudge_counts[at]) fprintf(stderr, "gridjudge-count %d %lu\n", at, gridjudge_counts[at]);
}

/* It runs before any global of the program is set. */
__attribute__((constructor(101))) static void start(void) {
    const char *mutant = getenv("GRIDJUDGE_MUTANT");
    pthread_t sampler;
    if (mutant) gridjudge_mutant = atoi(mutant);
    else if (atexit(report) == 0) pthread_create(&sampler, NULL, sample, NULL);
}
