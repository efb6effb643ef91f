/* Chooses the mutant of a schema. It is C and C++ alike. */
#include <stdlib.h>
#include <time.h>

#include "schema.h"

/* A mutant that hangs keeps asking which one it is, and is stopped sooner by that than from outside. */
#define QUESTIONS_PER_CHECK 800000
#define OUT_OF_TIME 124

int gridjudge_mutant;
static int questions_left = QUESTIONS_PER_CHECK;
static clock_t deadline;

/* It runs before any global of the program is set. */
__attribute__((constructor(101))) static void choose(void) {
    gridjudge_mutant = atoi(getenv("GRIDJUDGE_MUTANT"));
    deadline = (clock_t)atoi(getenv("GRIDJUDGE_MILLIS")) * (CLOCKS_PER_SEC / 1000);
}

/* The unedited program is 0. It must end, as its time sets the limit for the others. */
int gridjudge_ask(void) {
    if (--questions_left == 0) {
        if (gridjudge_mutant != 0 && clock() > deadline) exit(OUT_OF_TIME);
        questions_left = QUESTIONS_PER_CHECK;
    }
    return gridjudge_mutant;
}
