/* The game of a Gomocup engine, which that protocol calls a brain, and its turns. */
#pragma once

#include "engines/gomocup/info.h"
#include "engines/gomocup/stones.h"

/* The command whose stones are being listed, up to DONE. */
enum listing { NOT_LISTING, LISTING_TO_PLAY, LISTING_TO_SHOW, LISTING_SWAP2 };

struct brain {
    int size; /* 0 before START */
    struct gomocup_info info;
    struct owned_stones stones;
    enum listing listing;
    struct fault board_fault; /* the first in the last listing; it stands until the next board */
    int lines;                /* as YXNBEST asks for, or 0 in play */
};

MUST_CHECK dmk_status brain_check_started(const struct brain *brain, struct fault *fault);

/* Fails before START, and after a listing with a bad stone. */
MUST_CHECK dmk_status brain_check_board(const struct brain *brain, struct fault *fault);

MUST_CHECK dmk_status brain_settings(const struct brain *brain, struct settings *settings,
                                     struct fault *fault);
MUST_CHECK dmk_status brain_position(const struct brain *brain, dmk_colour turn,
                                     struct position *position, struct fault *fault);

/* These start the thinking of an engine loop whose own state is a brain. */
MUST_CHECK dmk_status brain_take_turn(struct engine_loop *loop, int lines, struct fault *fault);
MUST_CHECK dmk_status brain_open_with_swap2(struct engine_loop *loop, struct fault *fault);
