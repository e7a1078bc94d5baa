/* Names a forced win by the way it begins, and marks the rows that make it work. */
#include "gomoku/coach/motifs.h"

#include "gomoku/coach/proof.h"
#include "gomoku/engine/threats.h"
#include "gomoku/opening.h"
#include "search/score.h"

enum kind {
    KIND_FOUR,
    KIND_OPEN_THREE,
    KIND_FIVE,
    KIND_OPEN_FOUR,
    KIND_DOUBLE_FOUR,
    KIND_FOUR_THREE,
    KIND_DOUBLE_THREE,
    KIND_FOURS,
    KIND_THREATS,
    KIND_FORBIDDEN_POINT,
    KIND_FORBIDDEN_MOVE
};

static const struct motif list[] = {
    [KIND_FOUR] = {"four", PHRASE("Unanswered four"), PHRASE("Your opponent has a four. Stop it.")},
    [KIND_OPEN_THREE] = {"open-three", PHRASE("Unanswered open three"),
                         PHRASE("Your opponent has an open three. Stop it.")},
    [KIND_FIVE] = {"five", PHRASE("Five in a row"), PHRASE("You can win with one stone.")},
    [KIND_OPEN_FOUR] = {"open-four", PHRASE("Open four"),
                        PHRASE("Look for a four that is open at both ends.")},
    [KIND_DOUBLE_FOUR] = {"double-four", PHRASE("Double four"),
                          PHRASE("Look for a stone that makes two fours at once.")},
    [KIND_FOUR_THREE] = {"four-three", PHRASE("Four-three"),
                         PHRASE("Look for a stone that makes a four and an open three at once.")},
    [KIND_DOUBLE_THREE] = {"double-three", PHRASE("Double three"),
                           PHRASE("Look for a stone that makes two open threes at once.")},
    [KIND_FOURS] = {"continuous-fours", PHRASE("Continuous fours"),
                    PHRASE("You can win by making one four after another.")},
    [KIND_THREATS] = {"continuous-threats", PHRASE("Continuous threats"),
                      PHRASE("You can win by making a threat with every move.")},
    [KIND_FORBIDDEN_POINT] = {"forbidden-point", PHRASE("Forced forbidden point"),
                              PHRASE("Look for a four that Black is not allowed to block.")},
    [KIND_FORBIDDEN_MOVE] = {"forbidden-move", PHRASE("Forbidden move"),
                             PHRASE("Mind the points that are forbidden to Black.")},
};

/* A win, on the board where it starts. */
struct win {
    const struct evidence *evidence;
    struct board board;
    struct proof proof;
    int fours;      /* how many of the winner's moves make one */
    enum foul foul; /* what keeps Black from blocking the last of them */
};

static struct cell_name point_name(const struct win *win, int point)
{
    return cell_name(&win->evidence->position->setup, board_cell(&win->board, point));
}

static const char *foul_name(enum foul foul)
{
    static const char *const names[] = {[FOUL_OVERLINE] = PHRASE("six or more in a row"),
                                        [FOUL_DOUBLE_FOUR] = PHRASE("two fours"),
                                        [FOUL_DOUBLE_THREE] = PHRASE("two open threes")};
    return names[foul];
}

/* Rows */

static bool is_open_three(enum shape shape)
{
    return shape == SHAPE_OPEN_THREE || shape == SHAPE_WIDE_THREE;
}

static enum content content_of(dmk_colour colour)
{
    return colour == DMK_BLACK ? CONTENT_BLACK : CONTENT_WHITE;
}

/* How many of a colour's stones follow `point` without a gap. */
static int run_from(const struct board *board, dmk_colour colour, int point, int step)
{
    int length = 0;
    while (board_content(board, point + (length + 1) * step) == content_of(colour)) {
        length++;
    }
    return length;
}

/* A colour's stones among the five points from `start`, or 0 if they cannot become a five. */
static int stones_towards_five(const struct board *board, dmk_colour colour, int start, int step)
{
    int stones = 0;
    for (int i = 0; i < FIVE; i++) {
        const enum content content = board_content(board, start + i * step);
        if (content != CONTENT_EMPTY && content != content_of(colour)) {
            return 0;
        }
        stones += content != CONTENT_EMPTY;
    }
    const int length = FIVE + run_from(board, colour, start, -step) +
                       run_from(board, colour, start + (FIVE - 1) * step, step);
    return row_wins(board->rule, colour == DMK_BLACK, length, false) ? stones : 0;
}

static void mark_row(const struct board *board, dmk_colour colour, int point, int step,
                     struct reason *reason)
{
    int most = 0;
    for (int back = 0; back < FIVE; back++) {
        most = max_int(most, stones_towards_five(board, colour, point - back * step, step));
    }
    /* Two fours may share a line, so each of the fullest windows counts. */
    int next = 1 - FIVE;
    for (int start = 1 - FIVE; start <= 0; start++) {
        if (stones_towards_five(board, colour, point + start * step, step) != most) {
            continue;
        }
        for (next = max_int(next, start); next < start + FIVE; next++) {
            if (board_content(board, point + next * step) == content_of(colour)) {
                const int cell = board_cell(board, point + next * step);
                reason_add_spot(reason, cell, EMPHASIS_TARGET, 0);
                reason_add_target(reason, cell);
            }
        }
    }
}

/* Marks the stones with which a colour's stone on `point` would make this shape or a better. */
static void mark_rows(const struct board *board, dmk_colour colour, int point, enum shape least,
                      struct reason *reason)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (board_shape(board, colour, point, direction) >= least) {
            mark_row(board, colour, point, direction_step(direction), reason);
        }
    }
}

/* Two fours on one line are as good as an open four, but are not called one. */
static bool makes_open_four(const struct board *board, dmk_colour colour, int point)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int step = direction_step(direction);
        const int others =
            run_from(board, colour, point, step) + run_from(board, colour, point, -step);
        if (board_shape(board, colour, point, direction) == SHAPE_OPEN_FOUR && others == FIVE - 2) {
            return true;
        }
    }
    return false;
}

/* Whether the first stone makes the open three that the second turns into a four. */
static bool follows_its_three(const struct board *board, int first, int second)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int distance = 2 - FIVE; distance <= FIVE - 2; distance++) {
            if (first + distance * direction_step(direction) == second) {
                return is_open_three(board_shape(board, board->stones.turn, first, direction));
            }
        }
    }
    return false;
}

/* Wins */

static void replay(struct win *win)
{
    const struct proof *proof = &win->proof;
    const dmk_colour winner = win->board.stones.turn;
    struct board board = win->board;
    for (int i = 0; i < proof->length - 1; i++) {
        if (i == proof->length - 2 && proof->points[i] == PASS_POINT &&
            board_count(&board, winner, THREAT_FIVE) == 1) {
            win->foul = gomoku_foul(&board.stones, board_cell(&board, proof->points[i + 1]));
        }
        struct undo undo;
        gomoku_board_play(&board, proof->points[i], &undo);
        win->fours += i % 2 == 0 && board_threatens(&board, winner, THREAT_FIVE);
    }
}

static enum kind kind_of(const struct win *win)
{
    const struct board *board = &win->board;
    const dmk_colour winner = board->stones.turn;
    const int first = win->proof.points[0];
    const int moves = win->proof.length / 2; /* before the five */
    const enum motif_question question = win->evidence->question;
    const bool warns = question == QUESTION_ALLOWED || question == QUESTION_THREAT;
    if (moves == 0) {
        return warns ? KIND_FOUR : KIND_FIVE;
    }
    if (win->fours < moves) {
        const bool at_once = moves == 2 && board->threats[winner][first] == THREAT_DOUBLE_THREE;
        return at_once ? KIND_DOUBLE_THREE : KIND_THREATS;
    }
    if (win->foul != FOUL_NONE) {
        return KIND_FORBIDDEN_POINT;
    }
    if (moves == 1 && makes_open_four(board, winner, first)) {
        return warns ? KIND_OPEN_THREE : KIND_OPEN_FOUR;
    }
    if (moves == 1) {
        return KIND_DOUBLE_FOUR;
    }
    const bool at_once = moves == 2 && follows_its_three(board, first, win->proof.points[2]);
    return at_once ? KIND_FOUR_THREE : KIND_FOURS;
}

static struct message describe_forbidden_point(const struct win *win, const char *first)
{
    const struct cell_name block = point_name(win, win->proof.points[win->proof.length - 1]);
    if (win->fours == 1) {
        return MESSAGE(
            "{0} makes a four that Black may not block, as a stone on {1} would make {2}",
            as_text(first), as_text(block.text), as_phrase(foul_name(win->foul)));
    }
    return MESSAGE("{0} starts a run of {1}, and Black may not block the last, as a stone on {2} "
                   "would make {3}",
                   as_text(first), as_count(win->fours, "{0} four", "{0} fours"),
                   as_text(block.text), as_phrase(foul_name(win->foul)));
}

static struct message describe(const struct win *win, enum kind kind)
{
    const struct cell_name first = point_name(win, win->proof.points[0]);
    const struct argument move = as_text(first.text);
    switch (kind) {
    case KIND_FOUR:
    case KIND_FIVE:
        return MESSAGE("{0} makes five in a row", move);
    case KIND_OPEN_THREE:
    case KIND_OPEN_FOUR:
        return MESSAGE("{0} makes an open four, which cannot be stopped", move);
    case KIND_DOUBLE_FOUR:
        return MESSAGE("{0} makes two fours at once, and only one can be blocked", move);
    case KIND_FOUR_THREE:
        return MESSAGE("{0} makes a four and an open three at once, which wins", move);
    case KIND_DOUBLE_THREE:
        return MESSAGE("{0} makes two open threes at once, which wins", move);
    case KIND_FOURS:
        return MESSAGE("{0} forces a win by continuous fours, starting with {1}",
                       as_phrase(colour_name(win->board.stones.turn)), move);
    case KIND_FORBIDDEN_POINT:
        return describe_forbidden_point(win, first.text);
    default:
        return MESSAGE("{0} forces a win by making a threat with every move, starting with {1}",
                       as_phrase(colour_name(win->board.stones.turn)), move);
    }
}

/* A four or a three was there before the mistake, so the fault is to have left it. */
static void blame_neglect(const struct win *win, enum kind kind, struct reason *reason)
{
    const struct evidence *evidence = win->evidence;
    if (evidence->question != QUESTION_ALLOWED || !step_is_cell(gomoku_step(evidence->played))) {
        return;
    }
    const struct cell_name played =
        cell_name(&evidence->position->setup, gomoku_step(evidence->played));
    const struct cell_name first = point_name(win, win->proof.points[0]);
    if (kind == KIND_FOUR) {
        reason->text = MESSAGE("{0} does not stop the four: {1} makes five in a row.",
                               as_text(played.text), as_text(first.text));
        reason->whole = true;
    } else if (kind == KIND_OPEN_THREE) {
        reason->text = MESSAGE("{0} does not stop the open three: {1} makes an open four and wins.",
                               as_text(played.text), as_text(first.text));
        reason->whole = true;
    }
}

static void draw(const struct win *win, enum kind kind, struct reason *reason)
{
    const struct board *board = &win->board;
    const int first = win->proof.points[0];
    if (kind == KIND_FORBIDDEN_POINT) {
        const int block = board_cell(board, win->proof.points[win->proof.length - 1]);
        reason_add_spot(reason, block, EMPHASIS_TARGET, 0);
        reason_add_target(reason, block);
        reason_draw_line(reason, win->evidence, reason->length - 2);
    } else if (kind == KIND_FOURS || kind == KIND_THREATS) {
        reason_draw_line(reason, win->evidence, reason->length);
    } else {
        const enum shape least = reason->length == 1   ? SHAPE_FIVE
                                 : reason->length == 3 ? SHAPE_CLOSED_FOUR
                                                       : SHAPE_OPEN_THREE;
        reason_draw_line(reason, win->evidence, 1);
        mark_rows(board, board->stones.turn, first, least, reason);
    }
}

static void explain_win(struct win *win, struct reason *reason)
{
    replay(win);
    const enum kind kind = kind_of(win);
    reason->motif = &list[kind];
    reason->wins = true;
    reason->actor = board_cell(&win->board, win->proof.points[0]);
    reason->length = win->proof.length;
    for (int i = 0; i < win->proof.length; i++) {
        const int point = win->proof.points[i];
        reason->line[i] =
            gomoku_move(point == PASS_POINT ? STEP_PASS : board_cell(&win->board, point));
    }
    reason->text = describe(win, kind);
    blame_neglect(win, kind, reason);
    draw(win, kind, reason);
}

/* A refutation should be the plainest there is. Advice should agree with the engine's best move,
 * which the reader sees beside it. */
static bool find_win(struct win *win, int best)
{
    const struct evidence *evidence = win->evidence;
    const bool advises =
        evidence->question == QUESTION_MISSED || evidence->question == QUESTION_HINT;
    struct proof *proof = &win->proof;
    return gomoku_prove_win(&win->board, advises ? best : NO_POINT, proof) &&
           (proof->length > 0 || gomoku_trace_win(&win->board, evidence->line, proof)) &&
           (proof->length > 0 || !advises || gomoku_prove_win(&win->board, NO_POINT, proof));
}

/* Other reasons */

/* For a hint whose move is a block. */
static void explain_block(const struct win *win, int block, struct reason *reason)
{
    const struct board *board = &win->board;
    const dmk_colour other = opposite(board->stones.turn);
    const enum threat threat = board_greatest_threat(board, other);
    if (threat < THREAT_OPEN_FOUR) {
        return;
    }
    const int danger = board_find(board, other, threat, NO_POINT);
    struct board after = *board;
    struct undo undo;
    gomoku_board_play(&after, block, &undo);
    if (board_threatens(&after, other, threat) ||
        (threat == THREAT_OPEN_FOUR && !makes_open_four(board, other, danger))) {
        return;
    }
    const struct cell_name name = point_name(win, block);
    const bool is_four = threat == THREAT_FIVE;
    reason->motif = &list[is_four ? KIND_FOUR : KIND_OPEN_THREE];
    reason->text = is_four ? MESSAGE("{0} stops the four", as_text(name.text))
                           : MESSAGE("{0} stops the open three", as_text(name.text));
    reason->actor = board_cell(board, block);
    reason_set_line(reason, win->evidence->line.moves, 1);
    reason_draw_line(reason, win->evidence, 1);
    mark_rows(board, other, danger, is_four ? SHAPE_FIVE : SHAPE_OPEN_FOUR, reason);
}

/* Only a match or a file lets such a move be played. */
static void explain_foul(const struct evidence *evidence, struct reason *reason)
{
    const struct setup *setup = &evidence->position->setup;
    const int cell = gomoku_of(setup)->foul;
    struct stones stones = gomoku_of(setup)->stones;
    reason->motif = &list[KIND_FORBIDDEN_MOVE];
    reason->text =
        MESSAGE("{0} loses at once: Black may not make {1}.", as_text(cell_name(setup, cell).text),
                as_phrase(foul_name(gomoku_foul(&stones, cell))));
    reason->whole = true;
    reason->wins = true;
    reason_add_spot(reason, cell, EMPHASIS_TARGET, 0);
    reason_add_target(reason, cell);
}

static bool find(const struct evidence *evidence, struct reason *reason)
{
    const struct gomoku *game = gomoku_of(&evidence->position->setup);
    if (game->foul != DMK_NO_CELL) {
        explain_foul(evidence, reason);
        return true;
    }
    if (evidence->line.length == 0 || gomoku_in_opening(game) ||
        game->stones.turn != evidence->gainer) {
        return true;
    }

    struct win win = {.evidence = evidence};
    gomoku_board_load(&win.board, game, gomoku_weights_for(game->rule));
    const int step = gomoku_step(evidence->line.moves[0]);
    const int best = step_is_cell(step) ? board_point(&win.board, step) : NO_POINT;
    if (!find_win(&win, best)) {
        return false;
    }
    if (win.proof.length > 0) {
        const struct move first = gomoku_move(board_cell(&win.board, win.proof.points[0]));
        const bool was_played =
            evidence->question == QUESTION_MISSED && move_equals(first, evidence->played);
        const bool comes_anyway = evidence->question == QUESTION_ALLOWED &&
                                  evidence->otherwise.score >= score_win_at(win.proof.length + 1);
        if (!was_played && !comes_anyway) {
            explain_win(&win, reason);
        }
    } else if (evidence->question == QUESTION_HINT && best != NO_POINT) {
        explain_block(&win, best, reason);
    }
    return true;
}

const struct motifs gomoku_motifs = {.list = list, .count = COUNT_OF(list), .find = find};
