/* Damoku: rules and engines for chess, draughts, gomoku, tic-tac-toe and minesweeper.
 *
 * Errors. A function that can fail returns a dmk_status and takes a dmk_error last, which may be
 * NULL and is filled only on failure. After a failure, everything is as it was before the call.
 * Besides the statuses that it names, any such function may give DMK_NO_MEMORY.
 *
 * Ownership. What a function hands out through a pointer to a pointer is yours: release it with
 * the matching _free function, which accepts NULL. A returned `const` pointer is borrowed, for as
 * long as its comment says. libdamoku keeps none of the pointers that you pass in.
 *
 * Threads. libdamoku has no global state. Different objects may be used on different threads at
 * once, and one object on many threads while all of them take it as `const`.
 *
 * Text is UTF-8. A function with `out` and `size` works like snprintf: it writes what fits, ended
 * by NUL, and returns the length of the whole text. Pointers must not be NULL unless a comment
 * allows it, or their `size` or `capacity` is 0. */
#ifndef DAMOKU_DAMOKU_H
#define DAMOKU_DAMOKU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define DMK_API __attribute__((visibility("default")))
#else
#define DMK_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Later releases may add statuses. */
typedef enum dmk_status {
    DMK_OK = 0,
    DMK_NO_MEMORY = 1,
    DMK_BAD_ARGUMENT = 2,    /* an unknown name, or a value out of range */
    DMK_BAD_POSITION = 3,    /* unreadable text, or a set-up that cannot be played */
    DMK_BAD_NOTATION = 4,    /* not a way to write a move in this game */
    DMK_ILLEGAL_MOVE = 5,    /* against the rules */
    DMK_AMBIGUOUS_MOVE = 6,  /* fits several legal moves */
    DMK_INCOMPLETE_MOVE = 7, /* lacks its last choice, such as the piece to promote to */
    DMK_FORBIDDEN_MOVE = 8,  /* a forbidden point in renju, or a mirrored offer */
    DMK_GAME_OVER = 9,
    DMK_REFUSED = 10,     /* not possible now: nothing to undo, no draw to claim */
    DMK_UNSUPPORTED = 11, /* not part of this game or format */
    DMK_BAD_FILE = 12,
    DMK_TOO_LARGE = 13, /* past a stated limit */
    DMK_SYSTEM = 14     /* the operating system refused */
} dmk_status;

typedef struct dmk_error {
    dmk_status status;
    int64_t line;      /* in a file, from 1; otherwise 0 */
    char message[512]; /* in English: "the knight on e2 is pinned to your king" */
} dmk_error;

typedef enum dmk_colour { DMK_WHITE = 0, DMK_BLACK = 1, DMK_NOBODY = 2 } dmk_colour;

/* libdamoku's version, such as "1.0.0". The string lasts for ever. */
DMK_API const char *dmk_version(void);

/* The name of the game at `index`, from 0, or NULL past the last. The string lasts for ever. */
DMK_API const char *dmk_catalogue(int index);

/* ---- Boards ---------------------------------------------------------------------------------
 *
 * A board holds any arrangement of pieces, playable or not: one without kings will do.
 *
 * A cell is `row * columns + column`, from 0 at the top left, with White at the bottom.
 *
 * A piece is a letter. Chess has KQRBNP for White and kqrbnp for Black. Draughts has w and b for
 * men, and W and B for kings. Gomoku and tic-tac-toe have x for Black and o for White. Minesweeper
 * shows # for a covered cell, F for a flag, 1 to 8, and * for a mine once the game is over. */

typedef struct dmk_board dmk_board;

enum {
    DMK_NO_CELL = -1,
    DMK_OFF_BOARD = ' ', /* in place of a piece: outside the grid, or a light square in draughts */
    DMK_EMPTY = '.'
};

/* Makes a board in the starting position of `game`. `options` may be NULL, or pairs such as
 * "size=19 opening=swap2", named as the program's flags are; "seed=N" fixes what chance decides.
 * Fails with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_board_new(const char *game, const char *options, dmk_board **board,
                                 dmk_error *error);
DMK_API dmk_status dmk_board_copy(const dmk_board *board, dmk_board **copy, dmk_error *error);
DMK_API void dmk_board_free(dmk_board *board);

/* The name of its game. The string lasts for ever. */
DMK_API const char *dmk_board_game(const dmk_board *board);

DMK_API int dmk_board_rows(const dmk_board *board);
DMK_API int dmk_board_columns(const dmk_board *board);

/* The cell at a place, or of a name such as "e4" or "32". DMK_NO_CELL outside the grid. */
DMK_API int dmk_board_cell_at(const dmk_board *board, int row, int column);
DMK_API int dmk_board_cell_named(const dmk_board *board, const char *name);

/* The place of a cell, or -1 outside the grid. */
DMK_API int dmk_board_cell_row(const dmk_board *board, int cell);
DMK_API int dmk_board_cell_column(const dmk_board *board, int cell);

/* The name of a cell, which 8 bytes hold. It is empty outside the grid. */
DMK_API size_t dmk_board_cell_name(const dmk_board *board, int cell, char *out, size_t size);

/* The piece on a cell, DMK_EMPTY or DMK_OFF_BOARD. */
DMK_API int dmk_board_get(const dmk_board *board, int cell);

/* The colour of the piece on a cell, or DMK_NOBODY. */
DMK_API dmk_colour dmk_board_owner(const dmk_board *board, int cell);

/* The first cell after `cell` that holds a piece of `colour`, or DMK_NO_CELL. To list them all,
 * start from DMK_NO_CELL. */
DMK_API int dmk_board_next_piece(const dmk_board *board, dmk_colour colour, int cell);

DMK_API dmk_colour dmk_board_turn(const dmk_board *board);

/* Puts a piece or DMK_EMPTY on a cell, empties the board, or gives a colour the move. These fail
 * with DMK_BAD_ARGUMENT, and in minesweeper with DMK_UNSUPPORTED. */
DMK_API dmk_status dmk_board_set(dmk_board *board, int cell, int piece, dmk_error *error);
DMK_API dmk_status dmk_board_clear(dmk_board *board, dmk_error *error);
DMK_API dmk_status dmk_board_set_turn(dmk_board *board, dmk_colour colour, dmk_error *error);

/* Brings back the starting position under the options that the board was made with. */
DMK_API void dmk_board_reset(dmk_board *board);

/* The position as text: FEN in chess, PDN FEN in draughts, rows such as "x2/1o1/3 b" in gomoku and
 * tic-tac-toe. Reading accepts any arrangement, and fails with DMK_BAD_POSITION. */
DMK_API dmk_status dmk_board_read(dmk_board *board, const char *text, dmk_error *error);
DMK_API size_t dmk_board_write(const dmk_board *board, char *out, size_t size);

/* A diagram in ASCII, with coordinates. */
DMK_API size_t dmk_board_diagram(const dmk_board *board, char *out, size_t size);

/* Equal for boards that count as a repetition, on every machine and in every release. */
DMK_API uint64_t dmk_board_key(const dmk_board *board);

/* A static evaluation from White's view, where a pawn or a man is worth about 100. */
DMK_API int dmk_board_evaluate(const dmk_board *board);

/* Whether the piece on `from` has a move that ends on `to`, and whether it has one that captures a
 * piece on `to`, as if it were its turn. With DMK_NO_CELL for `from`, the first asks whether the
 * side to move may put a new stone there. Both say false if memory runs out. */
DMK_API bool dmk_board_can_enter(const dmk_board *board, int from, int to);
DMK_API bool dmk_board_can_capture(const dmk_board *board, int from, int to);

/* The cells that `dmk_board_can_enter` allows, in order. It stores up to `capacity` of them, and
 * returns how many there are, or -1 if memory runs out. */
DMK_API int dmk_board_targets(const dmk_board *board, int from, int *cells, int capacity);

/* Chess only: the cell of a colour's king or DMK_NO_CELL, whether it is attacked, and the cells of
 * a colour's pieces that attack `cell`, stored and counted as by `dmk_board_targets`. Other games
 * have no king, no check and no attackers. */
DMK_API int dmk_board_king(const dmk_board *board, dmk_colour colour);
DMK_API bool dmk_board_in_check(const dmk_board *board, dmk_colour colour);
DMK_API int dmk_board_attackers(const dmk_board *board, int cell, dmk_colour colour, int *cells,
                                int capacity);

/* ---- Lists of moves ------------------------------------------------------------------------- */

typedef enum dmk_notation {
    DMK_CANONICAL = 0, /* for programs: g1f3, 28x19, h8 */
    DMK_STANDARD = 1,  /* for people: Nf3, 28x19, h8 */
    DMK_LONG = 2       /* with every square: Ng1-f3, 28x19x10 */
} dmk_notation;

/* A list does not change when its game does. */
typedef struct dmk_moves dmk_moves;

DMK_API int dmk_moves_count(const dmk_moves *moves);

/* The move at `index`, from 0, or NULL past the last. The string lasts as long as the list. */
DMK_API const char *dmk_moves_at(const dmk_moves *moves, int index);

DMK_API void dmk_moves_free(dmk_moves *moves);

/* ---- Games ----------------------------------------------------------------------------------
 *
 * A game is a playable position with the moves that led to it. */

typedef struct dmk_game dmk_game;

/* Starts a game. `name` and `options` are as for `dmk_board_new`. */
DMK_API dmk_status dmk_game_new(const char *name, const char *options, dmk_game **game,
                                dmk_error *error);

/* Starts a game from a board. DMK_BAD_POSITION says what makes it unplayable. */
DMK_API dmk_status dmk_game_from_board(const dmk_board *board, dmk_game **game, dmk_error *error);

DMK_API void dmk_game_free(dmk_game *game);

/* The present position. The board lasts as long as the game, and changes with it. */
DMK_API const dmk_board *dmk_game_board(const dmk_game *game);

/* The legal moves, none once the game is over; and the moves played so far. These fail with
 * DMK_BAD_ARGUMENT for an unknown notation. */
DMK_API dmk_status dmk_game_legal_moves(const dmk_game *game, dmk_notation notation,
                                        dmk_moves **moves, dmk_error *error);
DMK_API dmk_status dmk_game_played_moves(const dmk_game *game, dmk_notation notation,
                                         dmk_moves **moves, dmk_error *error);

/* Plays a move written in any notation of this game. A refusal, from DMK_BAD_NOTATION to
 * DMK_GAME_OVER, names the rule. A game holds up to 20,000 moves; then comes DMK_TOO_LARGE. */
DMK_API dmk_status dmk_game_play(dmk_game *game, const char *move, dmk_error *error);

/* Takes back the last move; or first a claim, or a result that only a file gave. DMK_REFUSED if
 * there is none. */
DMK_API dmk_status dmk_game_undo(dmk_game *game, dmk_error *error);

/* Why the game is over, such as "checkmate" or "stalemate", or NULL while it goes on. The string
 * lasts for ever. */
DMK_API const char *dmk_game_ending(const dmk_game *game);

/* DMK_NOBODY for a draw, and while the game goes on. In minesweeper the player is White. */
DMK_API dmk_colour dmk_game_winner(const dmk_game *game);

/* The draw that may be claimed, "repetition" or "fifty-moves", or NULL. The string lasts for ever.
 * Claiming it ends the game; without one that gives DMK_REFUSED. */
DMK_API const char *dmk_game_claimable(const dmk_game *game);
DMK_API dmk_status dmk_game_claim_draw(dmk_game *game, dmk_error *error);

/* Whether a colour could still win. If not, its opponent draws by running out of time. */
DMK_API bool dmk_game_can_win(const dmk_game *game, dmk_colour colour);

/* ---- Files ----------------------------------------------------------------------------------- */

/* Reads PGN, PDN, SGF, PSQ, RenLib, EPD or a list of moves, and tells which from the content. */
typedef struct dmk_reader dmk_reader;

/* It copies the bytes. `name` may be NULL, or the game to take them for whatever they say. Fails
 * with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_reader_new(const char *bytes, size_t size, const char *name,
                                  dmk_reader **reader, dmk_error *error);
DMK_API void dmk_reader_free(dmk_reader *reader);

/* Gives the next game, at the end of its main line, or NULL after the last. A game that cannot be
 * read gives NULL and a failure with its line, and the next call goes on after it. That failure
 * may have any status. Bytes that hold no game at all give DMK_BAD_FILE, once. */
DMK_API dmk_status dmk_reader_next(dmk_reader *reader, dmk_game **game, dmk_error *error);

/* The value of a tag such as "White" or "Date", named in any case, or NULL. The string lasts until
 * a tag is set or the game is freed. Playing or undoing drops "Result" and "Termination". */
DMK_API const char *dmk_game_tag(const dmk_game *game, const char *name);

/* Adds or replaces a tag. One such as "Result" or "FEN" does not change the game, and is written
 * only if it agrees with it. Fails with DMK_BAD_ARGUMENT for a name that is not a word, and
 * DMK_TOO_LARGE after 1,000 tags or for a value of over 10,000 bytes. */
DMK_API dmk_status dmk_game_set_tag(dmk_game *game, const char *name, const char *value,
                                    dmk_error *error);

/* Writes the game with its tags, and any comments and variations that it was read with: as PGN in
 * chess, PDN in draughts, SGF in gomoku, and else as a list of moves. Release the text with
 * `dmk_text_free`. Fails with DMK_UNSUPPORTED or DMK_TOO_LARGE if it was read with something that
 * its format cannot hold, such as a new position in the middle of a game of chess. */
DMK_API dmk_status dmk_game_write(const dmk_game *game, char **text, dmk_error *error);
DMK_API void dmk_text_free(char *text);

/* ---- Searching ------------------------------------------------------------------------------
 *
 * These structs begin with their size, so that later releases can add fields. Zero the rest:
 *
 *     dmk_search search = {.size = sizeof search, .level = 3};
 *
 * A size that is too small gives DMK_BAD_ARGUMENT. */

typedef struct dmk_result {
    size_t size;
    char best[256]; /* in canonical notation */
    int score;      /* for the side to move; under a forced end, beyond every evaluation */
    int mate;       /* the moves to a forced win, negative for a loss, or 0 */
    int depth;      /* in plies */
    uint64_t nodes; /* the positions searched */
} dmk_result;

/* Scores a board from White's view. Values count up to 20,000 either way. It is called on the
 * caller's thread, and the board lasts for the call alone. */
typedef int dmk_evaluation(const dmk_board *board, void *context);

typedef struct dmk_minimax {
    size_t size;
    int depth;                /* in plies, from 1 to 120 */
    bool alpha_beta;          /* skip what cannot change the result */
    dmk_evaluation *evaluate; /* NULL uses `dmk_board_evaluate` */
    void *context;
} dmk_minimax;

/* The textbook search, for any two-player game. Fails with DMK_BAD_ARGUMENT, DMK_GAME_OVER or, in
 * minesweeper, DMK_UNSUPPORTED. */
DMK_API dmk_status dmk_game_minimax(const dmk_game *game, const dmk_minimax *minimax,
                                    dmk_result *result, dmk_error *error);

/* The real engine, for any game. It keeps what it learns from one search to the next. */
typedef struct dmk_engine dmk_engine;

/* A search ends at the first limit that it reaches; 0 sets none. With none at all, each level has
 * a number of nodes of its own. */
typedef struct dmk_search {
    size_t size;
    int level; /* from 1 to 12; 0 is full strength too */
    int depth;
    uint64_t nodes;
    int64_t milliseconds;
    uint64_t seed; /* varies the play of levels 1 to 11 */
} dmk_search;

/* `threads` is from 1 to 256, and the hash table from 1 to 65,536 MB; else DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_engine_new(int threads, int hash_megabytes, dmk_engine **engine,
                                  dmk_error *error);
DMK_API void dmk_engine_free(dmk_engine *engine);

/* Returns when the search has ended. `line` may be NULL, or gets the moves that it expects, in
 * canonical notation. Fails with DMK_BAD_ARGUMENT, DMK_GAME_OVER or DMK_SYSTEM. */
DMK_API dmk_status dmk_engine_search(dmk_engine *engine, const dmk_game *game,
                                     const dmk_search *search, dmk_result *result, dmk_moves **line,
                                     dmk_error *error);

/* Ends the running search early or, if none is running, the next. It still gives a move. This may
 * be called from any thread. */
DMK_API void dmk_engine_stop(dmk_engine *engine);

/* ---- Reviews ---------------------------------------------------------------------------------
 *
 * Their structs begin with their size too. A review does not change when its game does. */

typedef struct dmk_review dmk_review;

typedef struct dmk_review_options {
    size_t size;
    uint64_t nodes; /* for each position; 0 is the game's usual number */
    int threads;    /* up to 256, and 0 is 1; they change only how long it takes */

    /* May be NULL. Called on the caller's thread; returning false cancels the review. */
    bool (*progress)(int done, int total, void *context);
    void *context;
} dmk_review_options;

/* Judges every move. `options` may be NULL. Fails with DMK_BAD_ARGUMENT, DMK_SYSTEM, DMK_REFUSED
 * if it is cancelled or, in minesweeper, DMK_UNSUPPORTED. */
DMK_API dmk_status dmk_review_new(const dmk_game *game, const dmk_review_options *options,
                                  dmk_review **review, dmk_error *error);
DMK_API void dmk_review_free(dmk_review *review);

/* From 0 to 100, or -1 for a side that never moved. */
DMK_API double dmk_review_accuracy(const dmk_review *review, dmk_colour colour);

/* The ply, from 1, at which the game was lost; or 0. */
DMK_API int dmk_review_turning_point(const dmk_review *review);

/* Its two pointers last for ever. */
typedef struct dmk_verdict {
    size_t size;
    const char *label;    /* "best", "good", "forced", "inaccuracy", "mistake" or "blunder" */
    char best[256];       /* in canonical notation */
    double white_chances; /* after the move, from 0 to 100 */
    const char *kind;     /* of the reason, such as "fork"; NULL but for the last three labels */
    char reason[512];     /* a sentence in English, or empty */
} dmk_verdict;

/* On the move of a ply, from 1. `line` may be NULL, or gets the moves that follow a fault and show
 * its cost, in canonical notation. Fails with DMK_BAD_ARGUMENT. */
DMK_API dmk_status dmk_review_verdict(const dmk_review *review, int ply, dmk_verdict *verdict,
                                      dmk_moves **line, dmk_error *error);

#ifdef __cplusplus
}
#endif

#endif
