#include "gomoku/coach/proof.h"

#include <stdlib.h>

#include "gomoku/engine/threats.h"
#include "search/score.h"

enum {
    PROOF_NODES = 20000,
    TRACE_NODES = 1500, /* for each question about a move of the engine's line */
    FAILURE_SLOTS = 1 << 12
};

struct frame {
    struct points listed;
    struct undo undo;
    struct proof proof; /* from this ply on */
};

struct prover {
    struct board board;
    int nodes_left;
    bool was_cut;                     /* a longer attack might have succeeded */
    uint64_t failures[FAILURE_SLOTS]; /* fours can come in any order, so positions recur */
    struct frame frames[LONGEST_PROOF + 1];
};

/* What an attack may still use. */
struct attack_limits {
    int moves;
    bool three; /* an open three is a threat too, since the attack began with two */
};

static struct prover *prover_create(const struct board *board)
{
    struct prover *prover = calloc(1, sizeof *prover);
    if (prover != NULL) {
        prover->board = *board;
    }
    return prover;
}

static bool waiter_threatens(const struct board *board, enum threat least)
{
    return board_threatens(board, opposite(board->stones.turn), least);
}

static bool makes_four(const struct board *board, int point)
{
    return point != PASS_POINT &&
           board_best_shapes(board, board->stones.turn, point)[0] >= SHAPE_CLOSED_FOUR;
}

static bool is_listed(const struct points *list, int point)
{
    for (int i = 0; i < list->count; i++) {
        if (list->points[i] == point) {
            return true;
        }
    }
    return false;
}

/* The search */

static void keep_proof(struct prover *prover, int ply, int point)
{
    struct proof *proof = &prover->frames[ply].proof;
    const struct proof *rest = &prover->frames[ply + 1].proof;
    proof->points[0] = (uint16_t)point;
    memcpy(&proof->points[1], rest->points, (size_t)rest->length * sizeof rest->points[0]);
    proof->length = rest->length + 1;
}

static bool attack(struct prover *prover, int ply, struct attack_limits limits);

static bool reply_loses(struct prover *prover, int ply, int point, struct attack_limits limits)
{
    gomoku_board_play(&prover->board, point, &prover->frames[ply].undo);
    const bool loses = attack(prover, ply + 1, limits);
    gomoku_board_undo(&prover->board, point, &prover->frames[ply].undo);
    return loses;
}

/* Where nothing holds, a person still blocks one of the threats. */
static int vain_block(struct board *board, enum threat threat)
{
    const dmk_colour attacker = opposite(board->stones.turn);
    int point = board_find(board, attacker, threat, NO_POINT);
    while (point != NO_POINT && board_forbids(board, point)) {
        point = board_find(board, attacker, threat, point);
    }
    return point != NO_POINT ? point : PASS_POINT;
}

/* Whether every defence fails. The proof takes the most stubborn block. */
static bool defence_fails(struct prover *prover, int ply, struct attack_limits limits)
{
    struct board *board = &prover->board;
    struct frame *frame = &prover->frames[ply];
    const enum threat threat =
        waiter_threatens(board, THREAT_FIVE) || !limits.three ? THREAT_FIVE : THREAT_OPEN_FOUR;
    if (!waiter_threatens(board, threat) ||
        board_threatens(board, board->stones.turn, THREAT_FIVE)) {
        return false;
    }
    if (threat == THREAT_FIVE) {
        gomoku_list_blocks(board, &frame->listed);
    } else {
        gomoku_list_defences(board, &frame->listed);
    }

    frame->proof.length = 0;
    for (int i = 0; i < frame->listed.count; i++) {
        const int point = frame->listed.points[i];
        const bool delays = threat != THREAT_FIVE && makes_four(board, point);
        const struct attack_limits after = {limits.moves + delays, limits.three};
        if (!reply_loses(prover, ply, point, after)) {
            return false;
        }
        if (!delays && prover->frames[ply + 1].proof.length >= frame->proof.length) {
            keep_proof(prover, ply, point);
        }
    }
    if (frame->proof.length == 0) {
        const int point = vain_block(board, threat);
        const struct attack_limits after = {limits.moves + makes_four(board, point), limits.three};
        if (!reply_loses(prover, ply, point, after)) {
            return false;
        }
        keep_proof(prover, ply, point);
    }
    return true;
}

static void list_attacks(struct board *board, struct points *list)
{
    if (waiter_threatens(board, THREAT_FIVE)) {
        gomoku_list_blocks(board, list);
        return;
    }
    list->count = 0;
    for (enum threat threat = THREAT_OPEN_FOUR; threat >= THREAT_SUSPECT; threat--) {
        gomoku_add_threats(board, threat, list);
    }
}

static bool move_wins(struct prover *prover, int ply, int point, struct attack_limits limits)
{
    if (prover->nodes_left <= 0 || board_forbids(&prover->board, point)) {
        return false;
    }
    prover->nodes_left--;
    limits.moves--;
    gomoku_board_play(&prover->board, point, &prover->frames[ply].undo);
    const bool wins = defence_fails(prover, ply + 1, limits);
    gomoku_board_undo(&prover->board, point, &prover->frames[ply].undo);
    if (wins) {
        keep_proof(prover, ply, point);
    }
    return wins;
}

static bool attack(struct prover *prover, int ply, struct attack_limits limits)
{
    struct board *board = &prover->board;
    struct frame *frame = &prover->frames[ply];
    if (board_threatens(board, board->stones.turn, THREAT_FIVE)) {
        const int five = board_find(board, board->stones.turn, THREAT_FIVE, NO_POINT);
        frame->proof = (struct proof){1, {(uint16_t)five}};
        return true;
    }
    if (limits.moves == 0 || ply + 3 > LONGEST_PROOF) {
        prover->was_cut |= limits.moves == 0;
        return false;
    }
    const uint64_t key = board->totals.key ^ scramble((uint64_t)limits.moves << 1 | limits.three);
    if (prover->failures[key % FAILURE_SLOTS] == key) {
        return false;
    }
    list_attacks(board, &frame->listed);
    for (int i = 0; i < frame->listed.count; i++) {
        if (move_wins(prover, ply, frame->listed.points[i], limits)) {
            return true;
        }
    }
    prover->failures[key % FAILURE_SLOTS] = key;
    return false;
}

static bool double_three_wins(struct prover *prover, int first, int moves)
{
    const struct board *board = &prover->board;
    const dmk_colour mover = board->stones.turn;
    int point = NO_POINT;
    while ((point = board_find(board, mover, THREAT_DOUBLE_THREE, point)) != NO_POINT) {
        if ((first == NO_POINT || point == first) &&
            move_wins(prover, 0, point, (struct attack_limits){moves, true})) {
            return true;
        }
    }
    return false;
}

static bool fours_win(struct prover *prover, int first, int moves)
{
    const struct board *board = &prover->board;
    if (first == NO_POINT || board_threatens(board, board->stones.turn, THREAT_FIVE)) {
        return attack(prover, 0, (struct attack_limits){moves, false});
    }
    return move_wins(prover, 0, first, (struct attack_limits){moves, false});
}

/* Leaves the proof in the first frame. */
static bool prove(struct prover *prover, int first, int nodes)
{
    prover->nodes_left = nodes;
    prover->was_cut = true;
    for (int moves = 1; prover->was_cut && prover->nodes_left > 0; moves++) {
        prover->was_cut = false;
        memset(prover->failures, 0, sizeof prover->failures);
        if (fours_win(prover, first, moves) || double_three_wins(prover, first, moves)) {
            return true;
        }
    }
    return false;
}

bool gomoku_prove_win(const struct board *board, int first, struct proof *proof)
{
    struct prover *prover = prover_create(board);
    if (prover == NULL) {
        return false;
    }
    *proof = prove(prover, first, PROOF_NODES) ? prover->frames[0].proof : (struct proof){0};
    free(prover);
    return true;
}

/* The engine's line */

/* NO_POINT past the end of the line. */
static int point_of(const struct board *board, struct forecast line, int index)
{
    if (index >= line.length) {
        return NO_POINT;
    }
    const int step = gomoku_step(line.moves[index]);
    return step_is_cell(step) ? board_point(board, step) : PASS_POINT;
}

static bool extend(struct prover *prover, int point, struct proof *proof)
{
    struct board *board = &prover->board;
    const bool legal = point > PASS_POINT && board_content(board, point) == CONTENT_EMPTY &&
                       !board_forbids(board, point);
    if (!legal || proof->length == LONGEST_PROOF) {
        return false;
    }
    struct undo undo;
    gomoku_board_play(board, point, &undo);
    proof->points[proof->length++] = (uint16_t)point;
    return true;
}

/* Whether the side that has just moved could win if it moved again. */
static bool made_a_threat(struct prover *prover)
{
    struct undo undo;
    gomoku_board_play(&prover->board, PASS_POINT, &undo);
    const bool threatens = prove(prover, NO_POINT, TRACE_NODES);
    gomoku_board_undo(&prover->board, PASS_POINT, &undo);
    return threatens;
}

/* Skips the fours, and their blocks, with which the loser puts off blocking an open three. */
static int skip_delay(struct prover *prover, struct forecast line, int index)
{
    struct board *board = &prover->board;
    if (board_greatest_threat(board, opposite(board->stones.turn)) != THREAT_OPEN_FOUR) {
        return index;
    }
    struct points *defences = &prover->frames[0].listed;
    gomoku_list_defences(board, defences);
    for (int later = index; later < line.length; later += 2) {
        const int point = point_of(board, line, later);
        if (is_listed(defences, point) && !makes_four(board, point)) {
            return later;
        }
    }
    return index;
}

static bool finish(struct prover *prover, struct proof *proof)
{
    const struct proof *rest = &prover->frames[0].proof;
    if (!prove(prover, NO_POINT, TRACE_NODES) || proof->length + rest->length > LONGEST_PROOF) {
        return false;
    }
    memcpy(&proof->points[proof->length], rest->points,
           (size_t)rest->length * sizeof rest->points[0]);
    proof->length += rest->length;
    return true;
}

/* Follows the line until the search can take over. */
static bool trace(struct prover *prover, struct forecast line, bool skip_delays,
                  struct proof *proof)
{
    const struct board *board = &prover->board;
    proof->length = 0;
    for (int index = 0;; index++) {
        if (!extend(prover, point_of(board, line, index++), proof) ||
            board_threatens(board, board->stones.turn, THREAT_FIVE) || !made_a_threat(prover)) {
            return false;
        }
        index = skip_delays ? skip_delay(prover, line, index) : index;
        const bool must_block = waiter_threatens(board, THREAT_FIVE);
        if (!extend(prover, point_of(board, line, index), proof) ||
            (must_block && board_threatens(board, board->stones.turn, THREAT_FIVE))) {
            return false;
        }
        if (finish(prover, proof)) {
            return true;
        }
    }
}

bool gomoku_trace_win(const struct board *board, struct forecast line, struct proof *proof)
{
    proof->length = 0;
    if (line.score < SCORE_MATE_BOUND) {
        return true;
    }
    struct prover *prover = prover_create(board);
    if (prover == NULL) {
        return false;
    }
    if (!trace(prover, line, true, proof)) {
        prover->board = *board;
        proof->length = trace(prover, line, false, proof) ? proof->length : 0;
    }
    free(prover);
    return true;
}
