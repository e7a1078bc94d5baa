/* The reasons that hold in any game, for when its family has none. */
#pragma once

#include "core/motif.h"

enum general_motif {
    GENERAL_WIN_ALLOWED,
    GENERAL_WIN_MISSED,
    GENERAL_DRAW_ALLOWED,
    GENERAL_MATERIAL,
    GENERAL_LINE,
    GENERAL_MOTIF_COUNT
};

extern const struct motif general_motifs[GENERAL_MOTIF_COUNT];

/* How much of a line is shown where no motif says how much it takes. */
enum { SHOWN_PLIES = 6 };

/* Each of these two returns whether it has filled the cleared reason. */
bool find_forced_win(const struct evidence *evidence, struct reason *reason);
bool find_material_gain(const struct evidence *evidence, struct reason *reason);

/* The last resort: the line itself, and no text. */
void give_line(const struct evidence *evidence, struct reason *reason);

/* "White", or what the game calls that side. */
struct argument name_side(const struct evidence *evidence, dmk_colour colour);
