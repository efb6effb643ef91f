/* Chooses the mutant of a schema. It is C and C++ alike. */
#include <stdlib.h>

#include "schema.h"

/* A mutant that hangs keeps asking which one it is, and is stopped far sooner by that than from outside. */
#define QUESTIONS_PER_MILLISECOND 40000
#define OUT_OF_TIME 124

int gridjudge_mutant;
static long long questions_left;

/* It runs before any global of the program is set. */
__attribute__((constructor(101))) static void choose(void) {
    gridjudge_mutant = atoi(getenv("GRIDJUDGE_MUTANT"));
    questions_left = (long long)atoi(getenv("GRIDJUDGE_MILLIS")) * QUESTIONS_PER_MILLISECOND;
}

/* The unedited program is 0. It must end, as its time sets the limit for the others. */
int gridjudge_ask(void) {
    if (--questions_left == 0 && gridjudge_mutant != 0) exit(OUT_OF_TIME);
    return gridjudge_mutant;
}
