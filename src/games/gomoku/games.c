#include "gomoku/games.h"

#include "gomoku/coach/motifs.h"
#include "gomoku/encoding.h"
#include "gomoku/engine/evaluate.h"
#include "gomoku/engine/searcher.h"
#include "gomoku/opening.h"
#include "gomoku/rules.h"

static const struct piece_type pieces[] = {
    {BLACK_STONE, DMK_BLACK, "stone", PHRASE("stone"), PHRASE("stones"), "●", 0},
    {WHITE_STONE, DMK_WHITE, "stone", PHRASE("stone"), PHRASE("stones"), "○", 0},
};

static const struct choice choices[] = {
    {.code = "pass", .label = PHRASE("Pass")},
    {.code = "swap", .label = PHRASE("Swap colours")},
    {.code = "stay", .label = PHRASE("Keep my colour")},
    {.code = "add", .label = PHRASE("Add two stones")},
    {.code = "offer1", .label = PHRASE("1 offer")},
    {.code = "offer2", .label = PHRASE("2 offers")},
    {.code = "offer3", .label = PHRASE("3 offers")},
    {.code = "offer4", .label = PHRASE("4 offers")},
    {.code = "offer5", .label = PHRASE("5 offers")},
    {.code = "offer6", .label = PHRASE("6 offers")},
    {.code = "offer7", .label = PHRASE("7 offers")},
    {.code = "offer8", .label = PHRASE("8 offers")},
    {.code = "offer10", .label = PHRASE("10 offers")},
};

_Static_assert(COUNT_OF(choices) == STEP_END - FIRST_CHOICE, "each step needs its choice");

static const struct option_value fives[] = {
    {"or-more", PHRASE("Five or more")},
    {"exact", PHRASE("Exactly five")},
};

static const struct option options[] = {
    [OPTION_SIZE] = {"size", PHRASE("Board size"), LEAST_SIDE, MAX_STONES_SIDE, .preset = 15},
    [OPTION_OPENING] = {"opening", PHRASE("Opening rule"), .most = OPENING_TARAGUCHI,
                        .values = gomoku_opening_names},
    [OPTION_FIVE] = {"five", PHRASE("Winning row"), .most = 1, .values = fives},
};

static const char how_to_play[] =
    PHRASE("Black begins. Take turns to put a stone on an empty point. A full board draws.");

static const char about_freestyle[] =
    PHRASE("Five or more of your stones in an unbroken row, across, down or "
           "diagonally, win.");

static const char about_standard[] =
    PHRASE("Exactly five of your stones in an unbroken row, across, down or "
           "diagonally, win. Six or more are allowed, but win nothing.");

static const char about_renju[] =
    PHRASE("White needs five or more in a row to win, Black exactly five. Unless it "
           "makes five, a black stone may not make six or more in a row, two fours, "
           "or two open threes. A three is open if Black could legally make it a four "
           "with both ends free. You may pass; two passes in a row draw.");

static const char about_caro[] =
    PHRASE("Five of your stones in an unbroken row win, unless an opposing stone "
           "touches each end. The edge is no block. Six or more win even if blocked; "
           "if the winning row must be exactly five, they win nothing.");

static const char about_swap2[] =
    PHRASE("An opening rule evens out Black's lead. In Swap2 one player puts down black, white, "
           "black. The other swaps to take Black, keeps White, or adds two more stones and hands "
           "back the choice.");

static const char about_offers[] =
    PHRASE("In Soosõrv-8 one player puts three stones in the central 1x1, 3x3 and 5x5, and the "
           "other may swap. White plays and names a number up to 8. Black may swap, and offers "
           "that many fifth moves; White keeps one. In Taraguchi-10 stones 1 to 5 go in the "
           "central 1x1, 3x3 and so on, each with a right to swap. After stone 4 Black may "
           "instead offer ten fifth moves anywhere.");

static const char how_to_type[] =
    PHRASE("Type a point as h8, or as a row and a column, where 0 0 is the top left. An opening "
           "rule's choices are swap, stay, add and a number of offers, as offer10.");

static const char *const bench_positions[] = {
    "15/15/15/15/15/7o7/6oxo6/7x7/15/9x5/15/15/15/15/15 b",
    "15/15/15/15/15/15/15/15/3xxxo8/3ooox8/4x2o7/5x9/6o8/15/15 b",
    "15/15/15/15/10x4/11o3/7x1o1xo2/7oxxox3/7x1ooxoo1/10xoxx1/9ox4/7x2oo3/15/15/15 b",
    NULL,
};

#define HELP(about_game)                                                                           \
    (const char *const[])                                                                          \
    {                                                                                              \
        how_to_play, about_game, about_swap2, about_offers, how_to_type, NULL                      \
    }

#define FAMILY_FIELDS(rule)                                                                        \
    .family = "gomoku", .seats = 2, .first = DMK_BLACK, .surface = SURFACE_POINTS,                 \
    .pieces = pieces, .piece_count = COUNT_OF(pieces), .choices = choices,                         \
    .choice_count = COUNT_OF(choices), .options = options,                                         \
    .option_count = (rule) == RULE_CARO ? COUNT_OF(options) : OPTION_FIVE, .rules = &gomoku_rules, \
    .variant = &(const enum gomoku_rule){rule}, .evaluate = gomoku_evaluate_setup,                 \
    .searcher = &gomoku_searcher, .motifs = &gomoku_motifs,                                        \
    .encoding = NATIVE_ONLY(&gomoku_encoding), .bench_positions = bench_positions

const struct game gomoku_game = {
    .name = "gomoku",
    .alias = "freestyle",
    .title = PHRASE("Gomoku"),
    .other_names = PHRASE("Five in a row, freestyle gomoku, gobang"),
    .summary = PHRASE("Five or more in a row win"),
    .help = HELP(about_freestyle),
    FAMILY_FIELDS(RULE_FREESTYLE),
};

const struct game gomoku_standard_game = {
    .name = "gomoku-standard",
    .title = PHRASE("Standard gomoku"),
    .summary = PHRASE("Exactly five in a row win; six do not"),
    .help = HELP(about_standard),
    FAMILY_FIELDS(RULE_STANDARD),
};

const struct game renju_game = {
    .name = "renju",
    .title = PHRASE("Renju"),
    .summary = PHRASE("Five in a row, with forbidden points for Black"),
    .help = HELP(about_renju),
    FAMILY_FIELDS(RULE_RENJU),
};

const struct game caro_game = {
    .name = "caro",
    .title = PHRASE("Caro"),
    .summary = PHRASE("Five in a row win, unless blocked at both ends"),
    .help = HELP(about_caro),
    FAMILY_FIELDS(RULE_CARO),
};
