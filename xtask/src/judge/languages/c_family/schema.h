/* What a mutant schema shares with schema.c. It is C and C++ alike. */
#pragma once

extern int gridjudge_mutant;
int gridjudge_ask(void);
