#include "formats/variants.h"

#include "formats/reading.h"
#include "games/catalogue.h"

enum { LARGEST_GAME_TYPE = 999, TICTACTOE_ROWS = 3, CHESS_ROWS = 8 };

static const struct game_type {
    int number;
    int side; /* of the board */
    const char *name;
    bool known; /* else it is only refused by name */
} game_types[] = {
    {20, 10, "international", true},
    {21, 8, "english", true},
    {22, 8, "italian", true},
    {23, 8, "pool", true},
    {24, 8, "spanish", true},
    {25, 8, "russian", true},
    {26, 8, "brazilian", true},
    {27, 12, "canadian", true},
    {28, 8, "spanish", true},
    {29, 8, "czech", true},
    {30, 8, "turkish", true},
    {40, 10, "frisian", true},
    {96, 10, "breakthrough", true},
    {97, 10, "frisian", true},
    {98, 10, "antidraughts", true},
    {0, 8, "chess", true},
    {1, 9, "Chinese chess", false},
    {31, 8, "Thai draughts", false},
    {41, 8, "Spantsiretti draughts", false},
    {50, 8, "Othello", false},
};

static const struct {
    const char *word;
    const char *game;
} stone_rules[] = {
    {"Freestyle", "gomoku"}, {"Standard", "gomoku-standard"}, {"Renju", "renju"}, {"Caro", "caro"},
    {"Taraguchi", "renju"},  {"Yamaguchi", "renju"},          {"Soos", "renju"},
};

/* Lower case, with letters and digits alone: "Chess 960" and "chess960" are one name. */
struct squashed {
    char text[32];
};

static struct squashed squash(struct span name)
{
    struct squashed squashed = {""};
    size_t length = 0;
    for (size_t i = 0; i < name.length && length + 1 < sizeof squashed.text; i++) {
        if (name.start[i] != ' ' && name.start[i] != '-' && name.start[i] != '_') {
            squashed.text[length++] = to_lower(name.start[i]);
        }
    }
    return squashed;
}

static bool is_among(const char *name, const char *const *names, int count)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

dmk_status variant_find(struct span name, const struct game **game, struct fault *fault)
{
    static const char *const usual[] = {"standard", "normal",   "fromposition", "",
                                        "?",        "orthodox", "classical"};
    static const char *const shuffled[] = {
        "chess960", "fischerandom", "fischerrandom", "fischer",
        "960",      "frc",          "freestyle",     "fischerrandomchess"};
    const struct squashed squashed = squash(name);
    *game = NULL;
    if (is_among(squashed.text, usual, COUNT_OF(usual))) {
        return DMK_OK;
    }
    if (is_among(squashed.text, shuffled, COUNT_OF(shuffled))) {
        name = span_of("chess960");
    }
    if (catalogue_find(span_trim(name), game, NULL) != DMK_OK) {
        return FAIL(fault, DMK_UNSUPPORTED, "the variant {0} is not supported", as_span(name));
    }
    return DMK_OK;
}

dmk_status game_type_find(struct span value, const struct game **game, struct fault *fault)
{
    struct span fields = value;
    int number = -1;
    int width = 0;
    span_to_int(span_trim(span_take_until(&fields, ',')), 0, LARGEST_GAME_TYPE, &number);
    span_take_until(&fields, ',');
    span_to_int(span_trim(span_take_until(&fields, ',')), 1, LARGEST_GAME_TYPE, &width);
    for (int i = 0; i < COUNT_OF(game_types); i++) {
        const struct game_type *type = &game_types[i];
        if (type->number == number && !type->known) {
            return FAIL(fault, DMK_UNSUPPORTED, "the variant {0} is not supported",
                        as_text(type->name));
        }
        if (type->number == number && (width == 0 || width == type->side)) {
            *game = game_named(type->name);
            return DMK_OK;
        }
    }
    if (catalogue_find(span_trim(value), game, NULL) == DMK_OK) {
        return DMK_OK;
    }
    return FAIL(
        fault, DMK_UNSUPPORTED,
        "GameType {0} is not supported: if it stands for a game that is, name it with --game",
        as_span(value));
}

bool game_type_swaps_start(struct span value, const struct game *game)
{
    span_take_until(&value, ',');
    return game == game_named("pool") && span_is(span_trim(span_take_until(&value, ',')), "W");
}

int game_type_number(const struct game *game)
{
    int index = 0;
    while (index + 1 < COUNT_OF(game_types) && strcmp(game_types[index].name, game->name) != 0) {
        index++;
    }
    return game_types[index].number;
}

bool game_type_scores_two_points(const struct game *game)
{
    return game == game_named("international") || game == game_named("canadian");
}

dmk_status stone_rule_find(struct span text, const struct game **game, struct fault *fault)
{
    static const char *const others[] = {"pente", "connect6", "ninuki", "ninukirenju"};
    const struct squashed squashed = squash(text);
    if (is_among(squashed.text, others, COUNT_OF(others))) {
        return FAIL(fault, DMK_UNSUPPORTED, "the variant {0} is not supported", as_span(text));
    }
    *game = NULL;
    for (int i = 0; i < COUNT_OF(stone_rules); i++) {
        if (strstr(squashed.text, squash(span_of(stone_rules[i].word)).text) != NULL) {
            *game = game_named(stone_rules[i].game); /* the last, so "standard renju" is renju */
        }
    }
    return DMK_OK;
}

const char *stone_rule_name(const struct game *game)
{
    for (int i = 0; i < COUNT_OF(stone_rules); i++) {
        if (strcmp(stone_rules[i].game, game->name) == 0) {
            return stone_rules[i].word;
        }
    }
    return game->name;
}

const struct game *game_of_position_text(struct span text)
{
    const struct span board = span_take_word(&text);
    size_t rows = 1;
    bool has_stones = false;
    bool has_pieces = false;
    for (size_t i = 0; i < board.length; i++) {
        const char letter = to_lower(board.start[i]);
        rows += letter == '/';
        has_stones |= letter == 'x' || letter == 'o';
        has_pieces |= letter == 'k' || letter == 'p';
    }
    if (rows == 1 && (board.length == 1 || memchr(board.start, ':', board.length) != NULL)) {
        return game_named("international");
    }
    if (has_pieces || rows == 1 || (rows == CHESS_ROWS && !has_stones)) {
        return game_named("chess");
    }
    return game_named(rows == TICTACTOE_ROWS ? "tictactoe" : "gomoku");
}
