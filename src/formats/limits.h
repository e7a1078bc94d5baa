/* What a file may ask of a reader. record.h, tree.h and tags.h limit moves and tags. */
#pragma once

#include "record/tags.h"

enum {
    MAX_GAME_BYTES = 16 << 20,    /* of one game, unpacked */
    MAX_SKIPPED_BYTES = 64 << 20, /* between two games */
    MAX_TAG_BYTES = 32 << 10,
    MAX_NESTING = 1000,   /* of variations within variations */
    MAX_VARIATIONS = 500, /* of one move: more than the largest board has points */

    /* How far past the end of a game a reader may look to be sure that it is the end. */
    LOOKAHEAD_BYTES = 64 << 10
};

static inline dmk_status limit_tag_bytes(size_t length, struct fault *fault)
{
    return length <= MAX_TAG_BYTES
               ? DMK_OK
               : FAIL(fault, DMK_TOO_LARGE, "a tag may take up at most {0} bytes",
                      as_number(MAX_TAG_BYTES));
}

/* Counts a tag that comes again too, which costs as much to read as a new one. */
static inline dmk_status limit_tag_count(int count, struct fault *fault)
{
    return count <= MAX_TAGS ? DMK_OK
                             : FAIL(fault, DMK_TOO_LARGE, "a game may have at most {0} tags",
                                    as_number(MAX_TAGS));
}

/* Writers keep to it as well, so that whatever they write can be read. */
static inline dmk_status limit_nesting(int depth, struct fault *fault)
{
    return depth <= MAX_NESTING ? DMK_OK
                                : FAIL(fault, DMK_TOO_LARGE, "variations may nest at most {0} deep",
                                       as_number(MAX_NESTING));
}
