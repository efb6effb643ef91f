/* What a mutant schema shares with schema.c. It is C and C++ alike. */
#pragma once

int gridjudge_mutant(void);
