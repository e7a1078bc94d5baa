/* What a file may ask of a reader. record.h, tree.h and tags.h limit moves and tags. */
#pragma once

enum {
    MAX_GAME_BYTES = 16 << 20,    /* of one game, unpacked */
    MAX_SKIPPED_BYTES = 64 << 20, /* between two games */
    MAX_TAG_BYTES = 32 << 10,
    MAX_NESTING = 1000,   /* of variations within variations */
    MAX_VARIATIONS = 500, /* of one move: more than the largest board has points */

    /* How far past the end of a game a reader may look to be sure that it is the end. */
    LOOKAHEAD_BYTES = 64 << 10
};
