/* Reads which edit of a mutant schema is to run, before any global is set. It is C and C++ alike. */
#pragma once
#include <stdlib.h>

static int gridjudge_site = -1, gridjudge_edit = -1;

__attribute__((constructor(101))) static void gridjudge_choose(void) {
    const char *site = getenv("GRIDJUDGE_SITE"), *edit = getenv("GRIDJUDGE_EDIT");
    if (site && edit) {
        gridjudge_site = atoi(site);
        gridjudge_edit = atoi(edit);
    }
}
