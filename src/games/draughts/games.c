/* The thirteen variants, as the rest of the library sees them. */
#include "draughts/games.h"

#include "draughts/evaluation.h"
#include "draughts/help.h"
#include "draughts/variants.h"

static const struct piece_type flying_pieces[] = {
    {'w', DMK_WHITE, "man", PHRASE("man"), PHRASE("men"), "⛀", 1},
    {'W', DMK_WHITE, "crowned", PHRASE("king"), PHRASE("kings"), "⛁", 3},
    {'b', DMK_BLACK, "man", PHRASE("man"), PHRASE("men"), "⛂", 1},
    {'B', DMK_BLACK, "crowned", PHRASE("king"), PHRASE("kings"), "⛃", 3},
};

static const struct piece_type short_pieces[] = {
    {'w', DMK_WHITE, "man", PHRASE("man"), PHRASE("men"), "⛀", 1},
    {'W', DMK_WHITE, "crowned", PHRASE("king"), PHRASE("kings"), "⛁", 2},
    {'b', DMK_BLACK, "man", PHRASE("man"), PHRASE("men"), "⛂", 1},
    {'B', DMK_BLACK, "crowned", PHRASE("king"), PHRASE("kings"), "⛃", 2},
};

/* What every variant has in common. Unless it says otherwise, White begins on a chequered board. */
#define DRAUGHTS_WITH(piece_types)                                                                 \
    .family = "draughts", .seats = 2, .pieces = (piece_types),                                     \
    .piece_count = COUNT_OF(piece_types), .rules = &draughts_rules,                                \
    .evaluate = draughts_evaluate_setup

const struct game international_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "international",
    .alias = "draughts",
    .title = PHRASE("International draughts"),
    .summary = PHRASE("10x10, flying kings, the largest capture comes first"),
    .help = draughts_help_international,
    .numbered = true,
    .variant = &draughts_international,
};

const struct game english_game = {
    DRAUGHTS_WITH(short_pieces),
    .name = "english",
    .alias = "checkers",
    .title = PHRASE("English draughts"),
    .summary = PHRASE("8x8 checkers: short kings, men capture only forwards"),
    .help = draughts_help_english,
    .first = DMK_BLACK,
    .numbered = true,
    .variant = &draughts_english,
};

const struct game brazilian_game = {
    DRAUGHTS_WITH(flying_pieces),          .name = "brazilian",
    .title = PHRASE("Brazilian draughts"), .summary = PHRASE("The international rules on 8x8"),
    .help = draughts_help_brazilian,       .variant = &draughts_brazilian,
};

const struct game russian_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "russian",
    .title = PHRASE("Russian draughts"),
    .summary = PHRASE("8x8, free choice of capture, crowning in mid-capture"),
    .help = draughts_help_russian,
    .variant = &draughts_russian,
};

const struct game pool_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "pool",
    .title = PHRASE("Pool checkers"),
    .summary = PHRASE("8x8, flying kings, free choice of capture"),
    .help = draughts_help_pool,
    .first = DMK_BLACK,
    .numbered = true,
    .variant = &draughts_pool,
};

const struct game italian_game = {
    DRAUGHTS_WITH(short_pieces),
    .name = "italian",
    .title = PHRASE("Italian draughts"),
    .summary = PHRASE("8x8, short kings that men cannot capture"),
    .help = draughts_help_italian,
    .numbered = true,
    .variant = &draughts_italian,
};

const struct game spanish_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "spanish",
    .alias = "portuguese",
    .title = PHRASE("Spanish draughts"),
    .summary = PHRASE("8x8, flying kings, men capture only forwards"),
    .help = draughts_help_spanish,
    .numbered = true,
    .variant = &draughts_spanish,
};

const struct game czech_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "czech",
    .title = PHRASE("Czech draughts"),
    .summary = PHRASE("8x8, flying kings, a king's capture comes first"),
    .help = draughts_help_czech,
    .variant = &draughts_czech,
};

const struct game canadian_game = {
    DRAUGHTS_WITH(flying_pieces),         .name = "canadian",
    .title = PHRASE("Canadian draughts"), .summary = PHRASE("The international rules on 12x12"),
    .help = draughts_help_canadian,       .numbered = true,
    .variant = &draughts_canadian,
};

const struct game turkish_game = {
    DRAUGHTS_WITH(flying_pieces),        .name = "turkish",
    .title = PHRASE("Turkish draughts"), .summary = PHRASE("All 64 squares, along ranks and files"),
    .help = draughts_help_turkish,       .surface = SURFACE_PLAIN,
    .variant = &draughts_turkish,
};

const struct game frisian_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "frisian",
    .title = PHRASE("Frisian draughts"),
    .summary = PHRASE("10x10, with captures along ranks and files too"),
    .help = draughts_help_frisian,
    .numbered = true,
    .variant = &draughts_frisian,
};

const struct game antidraughts_game = {
    DRAUGHTS_WITH(flying_pieces),       .name = "antidraughts",
    .title = PHRASE("Antidraughts"),    .summary = PHRASE("10x10, where losing every piece wins"),
    .help = draughts_help_antidraughts, .numbered = true,
    .variant = &draughts_antidraughts,
};

const struct game breakthrough_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "breakthrough",
    .title = PHRASE("Breakthrough draughts"),
    .summary = PHRASE("10x10, where the first king wins"),
    .help = draughts_help_breakthrough,
    .numbered = true,
    .variant = &draughts_breakthrough,
};
