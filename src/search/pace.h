/* How long the computer takes over a move against a person. */
#pragma once

enum {
    REPLY_PACE_MS = 300,          /* at least, for the eye to follow */
    OPPONENT_MOVE_TIME_MS = 1000, /* at full strength, with no clock */
};
