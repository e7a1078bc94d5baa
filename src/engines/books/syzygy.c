#include "engines/books/syzygy.h"

bool syzygy_is_built_in(void)
{
    return DAMOKU_HAS_FATHOM;
}

#if DAMOKU_HAS_FATHOM

#include <stdlib.h>
#include <tbprobe.h>

#include "chess/rules.h"

/* Fathom ranks a move that wins within the fifty moves from here up, and a loss from minus this. */
enum { WINNING_RANK = 900 };

/* The arguments with which every probe of Fathom's begins, but for the state that follows them. */
#define PIECES_OF(board)                                                                           \
    (board)->sides[DMK_WHITE], (board)->sides[DMK_BLACK], (board)->pieces[KING],                   \
        (board)->pieces[QUEEN], (board)->pieces[ROOK], (board)->pieces[BISHOP],                    \
        (board)->pieces[KNIGHT], (board)->pieces[PAWN]

static bool is_covered(const struct chess_board *board)
{
    return bits_count(occupied_squares(board)) <= (int)TB_LARGEST && board->castling == 0;
}

static unsigned en_passant_of(const struct chess_board *board)
{
    return board->en_passant != NO_SQUARE ? (unsigned)board->en_passant : 0;
}

/* Fathom refuses a board with quiet plies, since the tables cannot tell whether enough remain. */
static enum known_result probe(const struct oracle *oracle, const void *state)
{
    (void)oracle;
    const struct chess_board *board = state;
    if (!is_covered(board)) {
        return NOT_KNOWN;
    }
    switch (tb_probe_wdl(PIECES_OF(board), (unsigned)board->quiet_plies, 0, en_passant_of(board),
                         board->turn == DMK_WHITE)) {
    case TB_RESULT_FAILED:
        return NOT_KNOWN;
    case TB_WIN:
        return KNOWN_WIN;
    case TB_LOSS:
        return KNOWN_LOSS;
    default:
        return KNOWN_DRAW;
    }
}

/* Whether play has gone in a circle since the last capture or pawn move. */
static bool has_repeated(const struct chess_board *board, struct history history)
{
    const size_t count = min_size(history.count, (size_t)min_int(board->quiet_plies, FIFTY_MOVES));
    struct history before = {history.keys + (history.count - count), count};
    for (uint64_t key = board->key; before.count > 0; key = before.keys[--before.count]) {
        if (history_occurrences(before, key) > 1) {
            return true;
        }
    }
    return false;
}

static int rank_of_move(const struct TbRootMoves *ranked, chess_move move)
{
    const int promotion = move_promotion(move) != NO_PIECE ? KING - (int)move_promotion(move) : 0;
    for (unsigned i = 0; i < ranked->size; i++) {
        const TbMove other = ranked->moves[i].move;
        if (TB_MOVE_FROM(other) == move_from(move) && TB_MOVE_TO(other) == move_to(move) &&
            TB_MOVE_PROMOTES(other) == promotion) {
            return ranked->moves[i].tbRank;
        }
    }
    return INT32_MIN;
}

static enum known_result keep_best(const struct TbRootMoves *ranked, struct move_list *list)
{
    int best = INT32_MIN;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const int rank = rank_of_move(ranked, move_narrow(list->moves[i]));
        if (rank > best) {
            best = rank;
            kept = 0;
        }
        if (rank == best) {
            list->moves[kept++] = list->moves[i];
        }
    }
    list->count = kept;
    if (best >= WINNING_RANK) {
        return KNOWN_WIN;
    }
    return best <= -WINNING_RANK ? KNOWN_LOSS : KNOWN_DRAW;
}

/* Wins rank alike while there is time to spare, which leaves the search to find the natural one.
 * Once play repeats or the fifty moves draw near, only the fastest stay. */
static enum known_result narrow(const struct oracle *oracle, const struct position *root,
                                struct history history, struct move_list *moves)
{
    (void)oracle;
    const struct chess_board *board = board_of(&root->setup);
    struct TbRootMoves *ranked = is_covered(board) ? malloc(sizeof *ranked) : NULL;
    enum known_result known = NOT_KNOWN;
    if (ranked != NULL &&
        tb_probe_root_dtz(PIECES_OF(board), (unsigned)min_int(board->quiet_plies, FIFTY_MOVES), 0,
                          en_passant_of(board), board->turn == DMK_WHITE,
                          has_repeated(board, history), true, ranked) != 0) {
        known = keep_best(ranked, moves);
    }
    free(ranked);
    return known;
}

dmk_status syzygy_open(const char *folders, const struct oracle **oracle, struct fault *fault)
{
    static const struct oracle syzygy = {.family = "chess", .probe = probe, .narrow = narrow};
    if (!tb_init(folders) || TB_LARGEST == 0) {
        syzygy_close();
        return FAIL(fault, DMK_BAD_FILE, "there are no Syzygy tables in {0}", as_text(folders));
    }
    *oracle = &syzygy;
    return DMK_OK;
}

/* An empty path unmaps the tables, and leaves libfathom fit to be opened again. */
void syzygy_close(void)
{
    tb_init("");
}

#else

dmk_status syzygy_open(const char *folders, const struct oracle **oracle, struct fault *fault)
{
    (void)folders, (void)oracle;
    return FAIL(fault, DMK_UNSUPPORTED, "this program was built without libfathom");
}

void syzygy_close(void)
{
}

#endif
