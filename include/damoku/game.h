/* A game is a playable position with the moves that led to it. Here its moves are texts. */
#ifndef DAMOKU_GAME_H
#define DAMOKU_GAME_H

#include "board.h"

DMK_BEGIN

/* ---- Lists of moves ------------------------------------------------------------------------- */

typedef enum dmk_notation {
    DMK_CANONICAL = 0, /* for programs: g1f3, 28x19, h8 */
    DMK_STANDARD = 1,  /* for people: Nf3, 28x19, h8 */
    DMK_LONG = 2,      /* with every square: Ng1-f3, 28x19x10 */
    DMK_WORDS = 3      /* to read aloud, and never to read back: "knight from g1 to f3" */
} dmk_notation;

/* A list does not change when its game does. */
typedef struct dmk_moves dmk_moves;

DMK_API int dmk_moves_count(const dmk_moves *moves);

/* The move at `index`, from 0, or NULL past the last. The string lasts as long as the list. */
DMK_API const char *dmk_moves_at(const dmk_moves *moves, int index);

DMK_API void dmk_moves_free(dmk_moves *moves);

/* ---- Games ---------------------------------------------------------------------------------- */

typedef struct dmk_game dmk_game;

/* Starts a game. `name` and `options` are as for `dmk_board_new`. */
DMK_API dmk_status dmk_game_new(const char *name, const char *options, dmk_game **game,
                                dmk_error *error);

/* The same with a position and a language. DMK_BAD_POSITION says what makes it unplayable. */
DMK_API dmk_status dmk_game_start(const dmk_start *start, dmk_game **game, dmk_error *error);

/* Starts a game from a board. DMK_BAD_POSITION says what makes it unplayable. */
DMK_API dmk_status dmk_game_from_board(const dmk_board *board, dmk_game **game, dmk_error *error);

/* The copy has the same tags, the same nodes and the same present position. */
DMK_API dmk_status dmk_game_copy(const dmk_game *game, dmk_game **copy, dmk_error *error);
DMK_API void dmk_game_free(dmk_game *game);

DMK_API void dmk_game_set_language(dmk_game *game, const dmk_language *language);

/* The present position. The board lasts as long as the game, and changes with it. */
DMK_API const dmk_board *dmk_game_board(const dmk_game *game);

/* The first position, which with the board's options starts the same game again. In minesweeper it
 * gives the mines away. */
DMK_API size_t dmk_game_first_position(const dmk_game *game, char *out, size_t size);

/* How many moves led to the present position, and the number of the next on a score sheet. */
DMK_API int dmk_game_ply(const dmk_game *game);
DMK_API int dmk_game_move_number(const dmk_game *game);

/* The colour of the next piece to move, and the seat that acts next. Seat 0 starts as White and
 * seat 1 as Black. Under an opening rule of gomoku one seat may put down stones of both colours,
 * and the seats may swap. A seat that the game lacks has DMK_NOBODY. */
DMK_API dmk_colour dmk_game_turn(const dmk_game *game);
DMK_API int dmk_game_seat(const dmk_game *game);
DMK_API dmk_colour dmk_game_seat_colour(const dmk_game *game, int seat);

/* The legal moves, none once the game is over; and the moves played so far. These fail with
 * DMK_BAD_ARGUMENT for an unknown notation. */
DMK_API dmk_status dmk_game_legal_moves(const dmk_game *game, dmk_notation notation,
                                        dmk_moves **moves, dmk_error *error);
DMK_API dmk_status dmk_game_played_moves(const dmk_game *game, dmk_notation notation,
                                         dmk_moves **moves, dmk_error *error);

/* Plays a move written in any notation of this game. A refusal, from DMK_BAD_NOTATION to
 * DMK_GAME_OVER, names the rule. A game holds up to 20,000 moves; then comes DMK_TOO_LARGE. */
DMK_API dmk_status dmk_game_play(dmk_game *game, const char *move, dmk_error *error);

/* Both delete the last move with its notes; or first a claim, or a result that only a file gave.
 * DMK_REFUSED if there is none, or if other moves follow it: see tree.h. Where the main line's last
 * move has variations, `dmk_game_undo` deletes them too, and `dmk_game_take_back` refuses. */
DMK_API dmk_status dmk_game_undo(dmk_game *game, dmk_error *error);
DMK_API dmk_status dmk_game_take_back(dmk_game *game, dmk_error *error);

/* `dmk_board_evaluate` while the game goes on. Then it is 30,000 if White has won, -30,000 if Black
 * has, and 0 for a draw. */
DMK_API int dmk_game_evaluate(const dmk_game *game);

/* Why the game is over, such as "checkmate" or "stalemate", or NULL while it goes on. The string
 * lasts for ever. */
DMK_API const char *dmk_game_ending(const dmk_game *game);

/* DMK_NOBODY for a draw, and while the game goes on. In minesweeper the player is White. */
DMK_API dmk_colour dmk_game_winner(const dmk_game *game);

/* "White wins: checkmate". It is empty while the game goes on. */
DMK_API size_t dmk_game_describe_ending(const dmk_game *game, char *out, size_t size);

/* Ends the game by "resignation", "timeout", "forfeit", "agreement" or "adjudication". Only the
 * last two can be draws, for which `winner` is DMK_NOBODY, and an agreement is always one. A
 * timeout becomes a "timeout-draw" if the winner could not have won. Fails with DMK_BAD_ARGUMENT,
 * DMK_GAME_OVER, or DMK_REFUSED away from the end of the main line. */
DMK_API dmk_status dmk_game_declare(dmk_game *game, dmk_colour winner, const char *ending,
                                    dmk_error *error);

/* The draw that may be claimed, "repetition" or "fifty-moves", or NULL. The string lasts for ever.
 * Claiming it ends the game; without one that gives DMK_REFUSED. */
DMK_API const char *dmk_game_claimable(const dmk_game *game);
DMK_API dmk_status dmk_game_claim_draw(dmk_game *game, dmk_error *error);

/* Whether a colour could still win. If not, its opponent draws by running out of time. */
DMK_API bool dmk_game_can_win(const dmk_game *game, dmk_colour colour);

DMK_END

#endif
