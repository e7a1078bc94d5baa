/* The thirteen variants, as the other layers see them. */
#include "draughts/games.h"

#include "draughts/coach/motifs.h"
#include "draughts/encoding.h"
#include "draughts/engine/evaluation.h"
#include "draughts/engine/searcher.h"
#include "draughts/text/help.h"
#include "draughts/variants.h"

static const struct piece_type flying_pieces[] = {
    {'w', DMK_WHITE, "man", PHRASE("man"), PHRASE("men"), "⛀", 1},
    {'W', DMK_WHITE, "crowned", PHRASE_IN("draughts", "king"), PHRASE_IN("draughts", "kings"), "⛁",
     3},
    {'b', DMK_BLACK, "man", PHRASE("man"), PHRASE("men"), "⛂", 1},
    {'B', DMK_BLACK, "crowned", PHRASE_IN("draughts", "king"), PHRASE_IN("draughts", "kings"), "⛃",
     3},
};

static const struct piece_type short_pieces[] = {
    {'w', DMK_WHITE, "man", PHRASE("man"), PHRASE("men"), "⛀", 1},
    {'W', DMK_WHITE, "crowned", PHRASE_IN("draughts", "king"), PHRASE_IN("draughts", "kings"), "⛁",
     2},
    {'b', DMK_BLACK, "man", PHRASE("man"), PHRASE("men"), "⛂", 1},
    {'B', DMK_BLACK, "crowned", PHRASE_IN("draughts", "king"), PHRASE_IN("draughts", "kings"), "⛃",
     2},
};

/* What every variant has in common. Unless it says otherwise, White begins on a chequered board. */
#define DRAUGHTS_WITH(piece_types)                                                                 \
    .family = "draughts", .seats = 2, .pieces = (piece_types),                                     \
    .piece_count = COUNT_OF(piece_types), .rules = &draughts_rules,                                \
    .evaluate = draughts_evaluate_setup, .searcher = &draughts_searcher,                           \
    .motifs = &draughts_motifs, .encoding = NATIVE_ONLY(&draughts_encoding)

#define BENCH(...) ((const char *const[]){__VA_ARGS__, NULL})

const struct game international_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "international",
    .alias = "draughts",
    .title = PHRASE("International draughts"),
    .other_names = PHRASE("Polish draughts, international checkers"),
    .summary = PHRASE("10x10, flying kings, the largest capture comes first"),
    .help = draughts_help_international,
    .numbered = true,
    .variant = &draughts_international,
    .bench_positions = BENCH("W:W28,32,33,35,36,37,38,39,40,45:B6,8,14,15,16,20,21,24,25,26",
                             "W:WK46,27,35:BK4,16,20"),
};

const struct game english_game = {
    DRAUGHTS_WITH(short_pieces),
    .name = "english",
    .alias = "checkers",
    .title = PHRASE("English draughts"),
    .other_names = PHRASE("Checkers, American checkers"),
    .summary = PHRASE("8x8, short kings, men capture only forwards"),
    .help = draughts_help_english,
    .first = DMK_BLACK,
    .numbered = true,
    .variant = &draughts_english,
    .bench_positions = BENCH("B:W18,21,25,30,31,32:B1,2,3,4,8,20"),
};

const struct game brazilian_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "brazilian",
    .title = PHRASE("Brazilian draughts"),
    .summary = PHRASE("The international rules on 8x8"),
    .help = draughts_help_brazilian,
    .variant = &draughts_brazilian,
    .bench_positions = BENCH("W:Wc3,e3,g3,f2,h2,e1:Bb8,f8,g7,f6,e5,h4"),
};

const struct game russian_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "russian",
    .title = PHRASE("Russian draughts"),
    .other_names = PHRASE("Shashki, Russian checkers"),
    .summary = PHRASE("8x8, free choice of capture, crowning in mid-capture"),
    .help = draughts_help_russian,
    .variant = &draughts_russian,
    .bench_positions = BENCH("W:We5,d4,h4,g3,b2,g1:Bb8,f8,g7,f6,g5,b4"),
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
    .bench_positions = BENCH("W:W19,20,21,23,28,30:B2,6,8,10,11,12"),
};

const struct game italian_game = {
    DRAUGHTS_WITH(short_pieces),
    .name = "italian",
    .title = PHRASE("Italian draughts"),
    .summary = PHRASE("8x8, short kings that men cannot capture"),
    .help = draughts_help_italian,
    .numbered = true,
    .variant = &draughts_italian,
    .bench_positions = BENCH("B:WK4,5,K6,17,23,24,28:B3,12,14,16,K18"),
};

const struct game spanish_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "spanish",
    .alias = "portuguese",
    .title = PHRASE("Spanish draughts"),
    .other_names = PHRASE("Portuguese draughts, damas"),
    .summary = PHRASE("8x8, flying kings, men capture only forwards"),
    .help = draughts_help_spanish,
    .numbered = true,
    .variant = &draughts_spanish,
    .bench_positions = BENCH("B:W6,10,11,15,K31:B7,17,21,24,32"),
};

const struct game czech_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "czech",
    .title = PHRASE("Czech draughts"),
    .summary = PHRASE("8x8, flying kings, a king's capture comes first"),
    .help = draughts_help_czech,
    .variant = &draughts_czech,
    .bench_positions = BENCH("B:Wa7,a5,c5,d4,e3,c1:Bd8,f8,h8,c7,g7,g5,h4"),
};

const struct game canadian_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "canadian",
    .title = PHRASE("Canadian draughts"),
    .other_names = PHRASE("Canadian checkers"),
    .summary = PHRASE("The international rules on 12x12"),
    .help = draughts_help_canadian,
    .numbered = true,
    .variant = &draughts_canadian,
    .bench_positions =
        BENCH("B:W7,34,43,46,53,55,59,62,63,64,66,69,70,72:B3,4,6,8,9,12,14,15,17,19,21,24,30,33"),
};

const struct game turkish_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "turkish",
    .title = PHRASE("Turkish draughts"),
    .other_names = PHRASE("Dama"),
    .summary = PHRASE("All 64 squares, along ranks and files"),
    .help = draughts_help_turkish,
    .surface = SURFACE_PLAIN,
    .variant = &draughts_turkish,
    .bench_positions = BENCH("B:Wf5,f4,a3,d3,e3,f3,h3,b2:Bc7,d7,f7,b6,c6,h6,a5,b5"),
};

const struct game frisian_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "frisian",
    .title = PHRASE("Frisian draughts"),
    .summary = PHRASE("10x10, with captures along ranks and files too"),
    .help = draughts_help_frisian,
    .numbered = true,
    .variant = &draughts_frisian,
    .bench_positions = BENCH("W:W34,35,36,37,40,42,44,46,47,48:B1,2,3,4,6,7,8,18,20,23"),
};

const struct game antidraughts_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "antidraughts",
    .title = PHRASE("Antidraughts"),
    .other_names = PHRASE("Giveaway checkers, losing draughts"),
    .summary = PHRASE("10x10, where losing every piece wins"),
    .help = draughts_help_antidraughts,
    .gives_away = true,
    .numbered = true,
    .variant = &draughts_antidraughts,
    .bench_positions =
        BENCH("B:W28,32,34,35,36,39,42,43,44,46,47,48,49,50:B1,2,3,4,5,6,7,8,9,10,11,13,14,15,17"),
};

const struct game breakthrough_game = {
    DRAUGHTS_WITH(flying_pieces),
    .name = "breakthrough",
    .title = PHRASE("Breakthrough draughts"),
    .summary = PHRASE("10x10, where the first king wins"),
    .help = draughts_help_breakthrough,
    .numbered = true,
    .variant = &draughts_breakthrough,
    .bench_positions = BENCH("W:W24,29,30,34,36,37,39,40,43,49:B1,11,13,14,15,16,18,20,25,28"),
};
