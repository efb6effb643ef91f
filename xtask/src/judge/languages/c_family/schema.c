/* Chooses the mutant of a schema. It is C and C++ alike. */
#include <stdlib.h>

#include "schema.h"

int gridjudge_mutant;

/* It runs before any global of the program is set. */
__attribute__((constructor(101))) static void choose(void) { gridjudge_mutant = atoi(getenv("GRIDJUDGE_MUTANT")); }
