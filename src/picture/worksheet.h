/* A worksheet: numbered diagrams under a title, each with room for an answer. */
#pragma once

#include "picture/diagram.h"

enum paper {
    PAPER_A4,
    PAPER_LETTER,
    PAPER_ROLL /* one page, as long as the diagrams need */
};

struct worksheet {
    const char *title; /* untrusted */
    const struct diagram *diagrams;
    int count; /* at least one */
    enum paper paper;
    const struct language *language;
};

struct picture worksheet_picture(const struct worksheet *worksheet);
