/* Tic-tac-toe: the smallest whole game, and the one to copy when adding another. */
#include "tictactoe/games.h"

#include "base/random.h"
#include "core/encoding.h"
#include "core/stones.h"
#include "core/view.h"

enum { SIDE = 3, CELLS = SIDE * SIDE, FULL_BOARD = (1 << CELLS) - 1 };

struct MAY_ALIAS board {
    unsigned marks[2]; /* for each colour, a bit a cell */
    dmk_colour turn;
};

_Static_assert(sizeof(struct board) <= STATE_BYTES, "the board must fit a set-up");

/* In octal, each digit is one row. */
static const unsigned lines[] = {0007, 0070, 0700, 0111, 0222, 0444, 0124, 0421};

static const struct ending three_in_a_row = {"three-in-a-row", PHRASE("three in a row")};
static const struct ending full_board = {"full-board", PHRASE("the board is full")};

static const struct board *board_of(const struct setup *setup)
{
    return (const struct board *)setup->state;
}

static struct board *edit_board(struct setup *setup)
{
    return (struct board *)setup->state;
}

/* A move's code may not be 0. */
static struct move move_to(int cell)
{
    return (struct move){.code = (uint64_t)cell + 1};
}

static int cell_of(struct move move)
{
    return (int)move.code - 1;
}

/* The cells of the lines that a colour has completed. */
static unsigned winning_cells(const struct board *board, dmk_colour colour)
{
    unsigned cells = 0;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if ((board->marks[colour] & lines[i]) == lines[i]) {
            cells |= lines[i];
        }
    }
    return cells;
}

/* For each direction, the cells on which a line starts that has two more of the same marks. */
static bool has_line(unsigned marks)
{
    const unsigned rows = marks >> 1 & marks >> 2 & 0111;
    const unsigned columns = marks >> 3 & marks >> 6;
    const unsigned diagonals = (marks >> 4 & marks >> 8) | (marks >> 2 & marks >> 4 & 0004);
    return (marks & (rows | columns | diagonals)) != 0;
}

static bool is_won(const struct board *board)
{
    return has_line(board->marks[DMK_WHITE]) || has_line(board->marks[DMK_BLACK]);
}

static uint64_t free_cells(const struct board *board)
{
    return FULL_BOARD & ~(board->marks[DMK_WHITE] | board->marks[DMK_BLACK]);
}

/* Set-ups */

static dmk_status start(struct setup *setup, const struct settings *settings, struct fault *fault)
{
    (void)settings;
    (void)fault;
    setup->rows = SIDE;
    setup->columns = SIDE;
    edit_board(setup)->turn = DMK_BLACK;
    return DMK_OK;
}

static int piece_at(const struct setup *setup, int cell)
{
    const struct board *board = board_of(setup);
    if (bits_have(free_cells(board), cell)) {
        return DMK_EMPTY;
    }
    return bits_have(board->marks[DMK_BLACK], cell) ? BLACK_STONE : WHITE_STONE;
}

static void put(struct setup *setup, int cell, int piece)
{
    struct board *board = edit_board(setup);
    board->marks[DMK_WHITE] &= ~(1U << cell);
    board->marks[DMK_BLACK] &= ~(1U << cell);
    if (piece != DMK_EMPTY) {
        board->marks[piece == BLACK_STONE ? DMK_BLACK : DMK_WHITE] |= 1U << cell;
    }
}

static void set_turn(struct setup *setup, dmk_colour colour)
{
    edit_board(setup)->turn = colour;
}

static struct turn turn(const struct setup *setup)
{
    return turn_of_colour(board_of(setup)->turn);
}

static dmk_status read_text(struct setup *setup, struct span text, struct fault *fault)
{
    struct stones stones;
    TRY(stones_read(&stones, &text, fault));
    if (stones.size != SIDE || text.length > 0) {
        return FAIL(fault, DMK_BAD_POSITION,
                    "a tic-tac-toe position is three rows and the side to move: x2/1o1/3 b");
    }
    for (int cell = 0; cell < CELLS; cell++) {
        put(setup, cell, stones.cells[cell]);
    }
    set_turn(setup, stones.turn);
    return DMK_OK;
}

static void write_text(const struct setup *setup, enum audience audience, struct buffer *out)
{
    (void)audience;
    stones_write(setup, out);
}

static uint64_t key(const struct setup *setup)
{
    const struct board *board = board_of(setup);
    const uint64_t marks = board->marks[DMK_WHITE] << CELLS | board->marks[DMK_BLACK];
    return scramble(marks << 1 | board->turn);
}

static bool reach(const struct setup *setup, int from, struct reach *reach)
{
    if (from == DMK_NO_CELL) {
        reach->enters.words[0] = free_cells(board_of(setup));
    }
    return true;
}

static dmk_status validate(const struct setup *setup, struct fault *fault)
{
    const struct board *board = board_of(setup);
    if (has_line(board->marks[DMK_WHITE]) && has_line(board->marks[DMK_BLACK])) {
        return FAIL(fault, DMK_BAD_POSITION, "both sides have three in a row");
    }
    return DMK_OK;
}

/* Play */

static void list_moves(const struct position *position, struct move_list *list)
{
    const struct board *board = board_of(&position->setup);
    for (uint64_t cells = is_won(board) ? 0 : free_cells(board); cells != 0;) {
        move_list_add(list, move_to(bits_pop(&cells)));
    }
}

static void play(struct position *position, struct move move)
{
    struct board *board = edit_board(&position->setup);
    board->marks[board->turn] |= 1U << cell_of(move);
    board->turn = opposite(board->turn);
}

static struct outcome outcome(const struct position *position, int occurrences)
{
    (void)occurrences;
    const struct board *board = board_of(&position->setup);
    if (is_won(board)) {
        const bool black_won = has_line(board->marks[DMK_BLACK]);
        return outcome_win(black_won ? DMK_BLACK : DMK_WHITE, &three_in_a_row);
    }
    return free_cells(board) == 0 ? outcome_draw(&full_board) : outcome_open();
}

/* Moves as text and as steps */

static dmk_status read_move(const struct position *position, struct span text, const char *letters,
                            struct move *move, struct fault *fault)
{
    (void)letters;
    if (is_won(board_of(&position->setup))) {
        return FAIL(fault, DMK_GAME_OVER, "the game is over");
    }
    int cell = DMK_NO_CELL;
    TRY(stones_read_free_point(&position->setup, text, &cell, fault));
    *move = move_to(cell);
    return DMK_OK;
}

static void write_move(const struct position *position, struct move move, enum notation notation,
                       struct buffer *out)
{
    (void)notation;
    buffer_add(out, cell_name(&position->setup, cell_of(move)).text);
}

static struct message describe_move(const struct position *position, struct move move)
{
    const struct cell_name cell = cell_name(&position->setup, cell_of(move));
    if (position_turn(position).colour == DMK_BLACK) {
        return MESSAGE("cross on {0}", as_text(cell.text));
    }
    return MESSAGE("nought on {0}", as_text(cell.text));
}

static void routes(const struct position *position, struct move move, route_visitor *visit,
                   void *context)
{
    (void)position;
    visit(&(struct route){.count = 1, .steps = {(int16_t)cell_of(move)}}, context);
}

static dmk_status refuse_route(const struct position *position, const struct route *route,
                               struct fault *fault)
{
    const struct cell_name cell = cell_name(&position->setup, route->steps[0]);
    struct move move;
    TRY(read_move(position, span_of(cell.text), NULL, &move, fault));
    return FAIL(fault, DMK_ILLEGAL_MOVE, "a move is a single cell");
}

static void annotate(const struct position *position, struct view *view)
{
    const struct board *board = board_of(&position->setup);
    uint64_t cells = winning_cells(board, DMK_WHITE) | winning_cells(board, DMK_BLACK);
    while (cells != 0) {
        view->cells[bits_pop(&cells)].marks |= MARK_WINNING;
    }
}

/* Each line that only one side has entered is worth more the fuller it is. */
static int evaluate(const struct setup *setup)
{
    static const int worth[SIDE + 1] = {0, 10, 40, 1000};
    const struct board *board = board_of(setup);
    int score = 0;
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const int white = bits_count(board->marks[DMK_WHITE] & lines[i]);
        const int black = bits_count(board->marks[DMK_BLACK] & lines[i]);
        if (white == 0 || black == 0) {
            score += worth[white] - worth[black];
        }
    }
    return score;
}

static const struct rules rules = {
    .start = start,
    .read = read_text,
    .write = write_text,
    .piece_at = piece_at,
    .put = put,
    .set_turn = set_turn,
    .turn = turn,
    .key = key,
    .reach = reach,
    .validate = validate,
    .list_moves = list_moves,
    .play = play,
    .outcome = outcome,
    .read_move = read_move,
    .write_move = write_move,
    .describe_move = describe_move,
    .routes = routes,
    .refuse_route = refuse_route,
    .annotate = annotate,
    .state_bytes = sizeof(struct board),
};

/* For a network: the mover's marks and the other's, and an action for each cell. */

static struct encoding_shape shape(const struct position *start)
{
    (void)start;
    return (struct encoding_shape){.planes = 2, .actions = CELLS};
}

static void spread(unsigned cells, uint8_t *plane)
{
    /* The product has a copy of the first eight bits in each byte, and each byte keeps its own. */
    const uint64_t own =
        (cells & 0xff) * UINT64_C(0x0101010101010101) & UINT64_C(0x8040201008040201);
    const uint64_t ones = (own + UINT64_C(0x7f7f7f7f7f7f7f7f)) >> 7 & UINT64_C(0x0101010101010101);
    for (int cell = 0; cell < CELLS - 1; cell++) {
        plane[cell] = (uint8_t)(ones >> 8 * cell);
    }
    plane[CELLS - 1] = bits_have(cells, CELLS - 1);
}

static dmk_status observe(const struct position *position, const struct observation *observation,
                          struct fault *fault)
{
    (void)fault;
    const struct board *board = board_of(&position->setup);
    const unsigned own = board->marks[board->turn];
    const unsigned other = board->marks[opposite(board->turn)];
    spread(own, observation->planes);
    spread(other, observation->planes + CELLS);
    spread(~(own | other), observation->mask);
    return DMK_OK;
}

static struct move move_of(const struct position *position, int action)
{
    return bits_have(free_cells(board_of(&position->setup)), action) ? move_to(action) : NO_MOVE;
}

static int action_of(const struct position *position, struct move move)
{
    (void)position;
    return cell_of(move);
}

static const struct encoding encoding = {shape, observe, move_of, action_of, NULL};

static const struct piece_type pieces[] = {
    {BLACK_STONE, DMK_BLACK, "cross", PHRASE("cross"), PHRASE("crosses"), "X", 0},
    {WHITE_STONE, DMK_WHITE, "nought", PHRASE("nought"), PHRASE("noughts"), "O", 0},
};

static const char *const help[] = {
    PHRASE("Two players take turns to mark a cell of a 3x3 grid. Black, with the crosses, begins; "
           "White has the noughts."),
    PHRASE("Three of your marks in a row, a column or a diagonal win. A full board without such a "
           "line is a draw, and with best play every game ends so."),
    PHRASE("Type a cell as b2, or as a row and a column from 0, where 0 0 is the top left."),
    NULL,
};

const struct game tictactoe_game = {
    .name = "tictactoe",
    .family = "tictactoe",
    .title = PHRASE("Tic-tac-toe"),
    .other_names = PHRASE("Noughts and crosses"),
    .summary = PHRASE("Three in a row on a 3x3 grid"),
    .help = help,
    .seats = 2,
    .first = DMK_BLACK,
    /* Translators: keep the letter, and give it the forms that "White" has. */
    .side_names = {[DMK_BLACK] = PHRASE("X"), [DMK_WHITE] = PHRASE("O")},
    .surface = SURFACE_PLAIN,
    .pieces = pieces,
    .piece_count = COUNT_OF(pieces),
    .rules = &rules,
    .evaluate = evaluate,
    .encoding = NATIVE_ONLY(&encoding),
};
