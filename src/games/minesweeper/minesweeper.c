/* Minesweeper: its options, what is shown of a board, and the description of the game. */
#include "minesweeper/games.h"

#include "base/random.h"
#include "minesweeper/rules.h"

enum { OPTION_DIFFICULTY, OPTION_WIDTH, OPTION_HEIGHT, OPTION_MINES, OPTION_BOARDS };
enum { BOARDS_NO_GUESS, BOARDS_CLASSIC };
enum { NOT_CHOSEN = 0, SHORTEST_SIDE = 2 };

struct difficulty {
    int width;
    int height;
    int mines;
};

static const struct difficulty difficulties[] = {{9, 9, 10}, {16, 16, 40}, {30, 16, 99}};

static const struct option_value difficulty_values[] = {
    {"beginner", PHRASE("Beginner: 9x9, 10 mines")},
    {"intermediate", PHRASE("Intermediate: 16x16, 40 mines")},
    {"expert", PHRASE("Expert: 30x16, 99 mines")},
};

static const struct option_value boards_values[] = {
    [BOARDS_NO_GUESS] = {"no-guess", PHRASE("Never need a guess")},
    [BOARDS_CLASSIC] = {"classic", PHRASE("Classic: may need a guess")},
};

static const char by_difficulty[] = PHRASE("by difficulty");

static const struct option options[] = {
    [OPTION_DIFFICULTY] = {"difficulty", PHRASE("Difficulty"), 0, COUNT_OF(difficulties) - 1, 0,
                           NULL, difficulty_values},
    [OPTION_WIDTH] = {"width", PHRASE("Width"), SHORTEST_SIDE, MAX_COLUMNS, NOT_CHOSEN,
                      by_difficulty, NULL},
    [OPTION_HEIGHT] = {"height", PHRASE("Height"), SHORTEST_SIDE, MAX_ROWS, NOT_CHOSEN,
                       by_difficulty, NULL},
    [OPTION_MINES] = {"mines", PHRASE("Mines"), 1, MAX_CELLS - 1, NOT_CHOSEN, by_difficulty, NULL},
    [OPTION_BOARDS] = {"boards", PHRASE("Boards"), 0, BOARDS_CLASSIC, BOARDS_NO_GUESS, NULL,
                       boards_values},
};

static const struct ending cleared = {"cleared", PHRASE("every safe cell is open")};
static const struct ending exploded = {"mine", PHRASE("a mine went off")};

static int chosen_or(const struct settings *settings, int option, int otherwise)
{
    return settings->values[option] != NOT_CHOSEN ? settings->values[option] : otherwise;
}

static dmk_status start(struct setup *setup, const struct settings *settings, struct fault *fault)
{
    const struct difficulty *difficulty = &difficulties[settings->values[OPTION_DIFFICULTY]];
    setup->columns = chosen_or(settings, OPTION_WIDTH, difficulty->width);
    setup->rows = chosen_or(settings, OPTION_HEIGHT, difficulty->height);
    struct minefield *field = minefield_edit(setup);
    field->mines = (int16_t)chosen_or(settings, OPTION_MINES, difficulty->mines);
    field->classic = settings->values[OPTION_BOARDS] == BOARDS_CLASSIC;
    field->seed = settings->seed;
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        minefield_set_tile(setup, cell, TILE_COVERED);
    }
    return minesweeper_check_mine_count(setup, DMK_BAD_ARGUMENT, fault);
}

static void correct(struct settings *settings, int option, int by_default, int value)
{
    if (chosen_or(settings, option, by_default) != value) {
        settings->values[option] = value;
    }
}

static void correct_settings(const struct setup *setup, struct settings *settings)
{
    const struct difficulty *difficulty = &difficulties[settings->values[OPTION_DIFFICULTY]];
    correct(settings, OPTION_WIDTH, difficulty->width, setup->columns);
    correct(settings, OPTION_HEIGHT, difficulty->height, setup->rows);
    correct(settings, OPTION_MINES, difficulty->mines, minefield_of(setup)->mines);
    settings->values[OPTION_BOARDS] =
        minefield_of(setup)->classic ? BOARDS_CLASSIC : BOARDS_NO_GUESS;
}

static bool is_won(const struct setup *setup)
{
    return minefield_is_over(setup) && !minefield_of(setup)->exploded;
}

static int piece_at(const struct setup *setup, int cell)
{
    const int tile = minefield_tile(setup, cell);
    const bool shows_mine = (tile == TILE_COVERED_MINE && minefield_is_over(setup)) ||
                            (tile == TILE_COVERED && is_won(setup));
    return shows_mine ? MINE_LETTER : minefield_letter(setup, cell);
}

static struct turn turn(const struct setup *setup)
{
    (void)setup;
    return turn_of_colour(DMK_WHITE);
}

/* Made of what the player's text holds, so that it cannot be searched for the mines. */
static uint64_t key(const struct setup *setup)
{
    uint64_t hash = random_derive((uint64_t)setup->columns, (uint64_t)minefield_of(setup)->mines);
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        hash = scramble(hash + (uint64_t)minefield_letter(setup, cell));
    }
    return hash;
}

static struct outcome outcome(const struct position *position, int occurrences)
{
    (void)occurrences;
    if (!minefield_is_over(&position->setup)) {
        return outcome_open();
    }
    return is_won(&position->setup) ? outcome_win(DMK_WHITE, &cleared)
                                    : outcome_win(DMK_NOBODY, &exploded);
}

static struct message prompt(const struct setup *setup)
{
    int left = minefield_of(setup)->mines;
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        left -= tile_has_flag(minefield_tile(setup, cell));
    }
    if (minefield_next_is_free(setup)) {
        return MESSAGE("Mines left: {0}. The first cell is always safe", as_number(left));
    }
    return MESSAGE("Mines left: {0}", as_number(left));
}

static void annotate(const struct position *position, struct view *view)
{
    const struct setup *setup = &position->setup;
    if (!minefield_is_over(setup)) {
        view->prompt = prompt(setup);
        return;
    }
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        const int tile = minefield_tile(setup, cell);
        if (tile == TILE_EXPLODED) {
            view->cells[cell].marks |= MARK_CHECK;
        } else if (tile == TILE_FLAG && minefield_of(setup)->dealt) {
            view->cells[cell].marks |= MARK_FORBIDDEN;
        }
    }
}

/* The share of the safe cells that are open, in hundredths. */
static int evaluate(const struct setup *setup)
{
    const struct minefield *field = minefield_of(setup);
    const int safe_cells = max_int(setup_cell_count(setup) - field->mines, field->opened);
    return field->exploded || safe_cells == 0 ? 0 : 100 * field->opened / safe_cells;
}

static const struct rules rules = {
    .start = start,
    .correct_settings = correct_settings,
    .read = minesweeper_read,
    .write = minesweeper_write,
    .piece_at = piece_at,
    .turn = turn,
    .key = key,
    .reach = minesweeper_reach,
    .validate = minesweeper_validate,
    .list_moves = minesweeper_list_moves,
    .play = minesweeper_play,
    .outcome = outcome,
    .read_move = minesweeper_read_move,
    .write_move = minesweeper_write_move,
    .describe_move = minesweeper_describe_move,
    .routes = minesweeper_routes,
    .refuse_route = minesweeper_refuse_route,
    .annotate = annotate,
    .deal = minesweeper_deal,
    .chances = minesweeper_chances,
};

/* They are all the player's, so that opening a cell is not taken for a capture. */
static const struct piece_type pieces[] = {
    {COVERED_LETTER, DMK_WHITE, "covered", PHRASE("covered cell"), PHRASE("covered cells"), "■", 0},
    {FLAG_LETTER, DMK_WHITE, "flag", PHRASE("flag"), PHRASE("flags"), "⚑", 0},
    {MINE_LETTER, DMK_WHITE, "mine", PHRASE("mine"), PHRASE("mines"), "✹", 0},
    {'1', DMK_WHITE, "number", PHRASE_IN("digit", "one"), PHRASE_IN("digit", "ones"), "1", 0},
    {'2', DMK_WHITE, "number", PHRASE_IN("digit", "two"), PHRASE_IN("digit", "twos"), "2", 0},
    {'3', DMK_WHITE, "number", PHRASE_IN("digit", "three"), PHRASE_IN("digit", "threes"), "3", 0},
    {'4', DMK_WHITE, "number", PHRASE_IN("digit", "four"), PHRASE_IN("digit", "fours"), "4", 0},
    {'5', DMK_WHITE, "number", PHRASE_IN("digit", "five"), PHRASE_IN("digit", "fives"), "5", 0},
    {'6', DMK_WHITE, "number", PHRASE_IN("digit", "six"), PHRASE_IN("digit", "sixes"), "6", 0},
    {'7', DMK_WHITE, "number", PHRASE_IN("digit", "seven"), PHRASE_IN("digit", "sevens"), "7", 0},
    {'8', DMK_WHITE, "number", PHRASE_IN("digit", "eight"), PHRASE_IN("digit", "eights"), "8", 0},
};

static const struct choice choices[] = {
    {.code = "flag", .label = PHRASE("Put or remove a flag"), .piece = "flag", .secondary = true},
};

static const char *const help[] = {
    PHRASE("Mines are hidden under some of the cells. Open every other cell to win; open a mine "
           "and you lose. The first cell that you open is always safe."),
    PHRASE("An opened cell shows how many of the eight around it hold a mine. A blank one has "
           "none, and opens its neighbours for you."),
    PHRASE("Put a flag on a cell that you take for a mine. Once a number has as many flags around "
           "it as it shows, choose it again to open its other neighbours. If a flag was wrong, "
           "that sets off a mine."),
    PHRASE("Every board can be cleared by reasoning alone, unless you ask for classic boards, "
           "which may force a guess. A hint names a safe cell and says why, or gives the odds."),
    PHRASE("Type c3 to open that cell, and f c3 to put or remove a flag. A row and a column from 0 "
           "also name a cell, where 0 0 is the top left."),
    NULL,
};

const struct game minesweeper_game = {
    .name = "minesweeper",
    .family = "minesweeper",
    .title = PHRASE("Minesweeper"),
    .summary = PHRASE("Clear a minefield by reasoning, with no need to guess"),
    .help = help,
    .seats = 1,
    .first = DMK_WHITE,
    .surface = SURFACE_TILES,
    .pieces = pieces,
    .piece_count = COUNT_OF(pieces),
    .choices = choices,
    .choice_count = COUNT_OF(choices),
    .options = options,
    .option_count = COUNT_OF(options),
    .rules = &rules,
    .evaluate = evaluate,
    .searcher = &minesweeper_searcher,
};
