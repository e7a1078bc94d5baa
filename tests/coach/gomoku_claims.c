/* Checks what a reason of gomoku says by trying stones out under the plain rules, with none of the
 * patterns or the search that found it. */
#include <stdio.h>

#include "claims.h"
#include "gomoku/state.h"

enum { REACH = FIVE - 1, NEAR_CELLS = 2 * REACH * DIRECTIONS, ANY_LINE = -1, LONGEST_THREAT = 16 };

struct cells {
    int count;
    int cells[NEAR_CELLS];
};

/* The points that hold `piece` and could share a five with `cell`, on one line or on any. */
static struct cells near(const struct gomoku *game, int cell, int line, int piece)
{
    static const int steps[DIRECTIONS][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    const int size = game->stones.size;
    struct cells found = {0};
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int i = -REACH; i <= REACH && (line == ANY_LINE || line == direction); i++) {
            const int row = cell / size + i * steps[direction][0];
            const int column = cell % size + i * steps[direction][1];
            if (i != 0 && row >= 0 && row < size && column >= 0 && column < size &&
                game->stones.cells[row * size + column] == piece) {
                found.cells[found.count++] = row * size + column;
            }
        }
    }
    return found;
}

static struct gomoku with(struct gomoku game, int cell, dmk_colour colour)
{
    game.stones.cells[cell] = stone_of(colour);
    return game;
}

static bool is_legal(struct gomoku game, int cell, dmk_colour colour)
{
    game.stones.turn = colour;
    return game.stones.cells[cell] == DMK_EMPTY && gomoku_foul_at(&game, cell) == FOUL_NONE;
}

static bool wins_on(const struct gomoku *game, int cell, dmk_colour colour)
{
    const struct gomoku next = with(*game, cell, colour);
    return game->stones.cells[cell] == DMK_EMPTY &&
           gomoku_stone_wins(&next.stones, game->rule, cell);
}

static int count_wins(const struct gomoku *game, dmk_colour colour)
{
    int count = 0;
    for (int cell = 0; cell < gomoku_cell_count(game); cell++) {
        count += wins_on(game, cell, colour);
    }
    return count;
}

/* The points on which five is made thanks to a colour's stone on `cell`, which is still empty. */
static struct cells fives_after(const struct gomoku *game, int cell, int line, dmk_colour colour)
{
    struct cells fives = {0};
    if (near(game, cell, line, stone_of(colour)).count < FIVE - 2) {
        return fives;
    }
    const struct gomoku next = with(*game, cell, colour);
    const struct cells empty = near(game, cell, line, DMK_EMPTY);
    for (int i = 0; i < empty.count; i++) {
        if (wins_on(&next, empty.cells[i], colour) && !wins_on(game, empty.cells[i], colour)) {
            fives.cells[fives.count++] = empty.cells[i];
        }
    }
    return fives;
}

static bool makes_open_three(const struct gomoku *game, int cell, int line, dmk_colour colour)
{
    if (near(game, cell, line, stone_of(colour)).count < 2 ||
        fives_after(game, cell, line, colour).count > 0) {
        return false;
    }
    const struct gomoku next = with(*game, cell, colour);
    const struct cells empty = near(game, cell, line, DMK_EMPTY);
    for (int i = 0; i < empty.count; i++) {
        if (fives_after(&next, empty.cells[i], line, colour).count >= 2 &&
            is_legal(next, empty.cells[i], colour)) {
            return true;
        }
    }
    return false;
}

static int count_open_threes(const struct gomoku *game, int cell, dmk_colour colour)
{
    int count = 0;
    for (int line = 0; line < DIRECTIONS; line++) {
        count += makes_open_three(game, cell, line, colour);
    }
    return count;
}

static bool makes_open_four(const struct gomoku *game, int cell, dmk_colour colour)
{
    for (int line = 0; line < DIRECTIONS; line++) {
        if (fives_after(game, cell, line, colour).count >= 2) {
            return true;
        }
    }
    return false;
}

/* It lets the other side's counter-fours pass, which is enough to tell a threat from a quiet
 * move. */
static bool has_fours_to_win(const struct gomoku *game, dmk_colour colour, int fours)
{
    for (int cell = 0; fours > 0 && cell < gomoku_cell_count(game); cell++) {
        if (game->stones.cells[cell] != DMK_EMPTY) {
            continue;
        }
        const struct cells fives = fives_after(game, cell, ANY_LINE, colour);
        if (fives.count == 0 || !is_legal(*game, cell, colour)) {
            continue;
        }
        const struct gomoku four = with(*game, cell, colour);
        const struct gomoku blocked = with(four, fives.cells[0], opposite(colour));
        if (fives.count > 1 || !is_legal(four, fives.cells[0], opposite(colour)) ||
            has_fours_to_win(&blocked, colour, fours - 1)) {
            return true;
        }
    }
    return false;
}

static bool has_threat(const struct gomoku *game, dmk_colour colour)
{
    bool threatens = count_wins(game, colour) > 0;
    for (int cell = 0; !threatens && cell < gomoku_cell_count(game); cell++) {
        threatens = game->stones.cells[cell] == DMK_EMPTY &&
                    count_open_threes(game, cell, colour) >= 2 && is_legal(*game, cell, colour);
    }
    for (int fours = 1; !threatens && fours <= LONGEST_THREAT; fours++) {
        threatens = has_fours_to_win(game, colour, fours);
    }
    return threatens;
}

static struct gomoku at_ply(const struct evidence *evidence, const struct reason *reason, int ply)
{
    const struct position position = proof_position(evidence, reason, ply);
    return *gomoku_of(&position.setup);
}

/* The replies to the last four, none of which may stop it. Only caro has one off its points. */
static void check_last_four(const struct evidence *evidence, const struct reason *reason)
{
    const dmk_colour loser = opposite(evidence->gainer);
    const struct gomoku game = at_ply(evidence, reason, reason->length - 2);
    const int five = gomoku_step(reason->line[reason->length - 1]);
    for (int cell = 0; cell < gomoku_cell_count(&game); cell++) {
        const struct gomoku next = with(game, cell, loser);
        if (game.stones.cells[cell] == DMK_EMPTY && !wins_on(&next, five, evidence->gainer)) {
            assert_true(!is_legal(game, cell, loser) || count_wins(&next, evidence->gainer) > 0);
        }
    }
}

/* Each of the gainer's moves must threaten, and each four must be blocked if it can be. */
static void check_line(const struct evidence *evidence, const struct reason *reason, bool all_fours)
{
    const dmk_colour gainer = evidence->gainer;
    bool has_lesser_threat = false;
    for (int ply = 1; ply < reason->length; ply += 2) {
        const struct gomoku game = at_ply(evidence, reason, ply);
        assert_int_equal(count_wins(&game, opposite(gainer)), 0);
        if (count_wins(&game, gainer) == 0) {
            has_lesser_threat = true;
            assert_true(has_threat(&game, gainer));
        } else if (ply < reason->length - 2) {
            const struct gomoku next = at_ply(evidence, reason, ply + 1);
            assert_int_equal(count_wins(&next, gainer), 0);
        }
    }
    assert_int_equal(has_lesser_threat, !all_fours);
    if (reason->length > 1) {
        check_last_four(evidence, reason);
    }
}

static void check_foul(const struct reason *reason, struct stones stones)
{
    static const char *const names[] = {[FOUL_OVERLINE] = "six or more",
                                        [FOUL_DOUBLE_FOUR] = "two fours",
                                        [FOUL_DOUBLE_THREE] = "two open threes"};
    const enum foul foul = gomoku_foul(&stones, reason->targets[0]);
    assert_int_not_equal(foul, FOUL_NONE);
    assert_message_contains(&reason->text, names[foul]);
}

static void check_forbidden_point(const struct evidence *evidence, const struct reason *reason)
{
    const struct gomoku game = at_ply(evidence, reason, reason->length - 2);
    assert_true(gomoku_fouls_apply(&game));
    assert_int_equal(count_wins(&game, DMK_WHITE), 1);
    assert_true(wins_on(&game, reason->targets[0], DMK_WHITE));
    check_foul(reason, game.stones);
    assert_message_contains(&reason->text,
                            cell_name(&evidence->position->setup, reason->targets[0]).text);
    char fours[32];
    snprintf(fours, sizeof fours, "run of %d fours", reason->length / 2);
    assert_message_contains(&reason->text, reason->length == 3 ? "makes a four" : fours);
}

/* The marked stones must be those of the rows that the first move joins. */
static void check_rows(const struct gomoku *game, const struct reason *reason, dmk_colour owner,
                       int least)
{
    assert_true(reason->target_count >= least);
    for (int i = 0; i < reason->target_count; i++) {
        assert_int_equal(game->stones.cells[reason->targets[i]], stone_of(owner));
    }
}

static bool has_open_three(const struct gomoku *game, dmk_colour colour)
{
    for (int cell = 0; cell < gomoku_cell_count(game); cell++) {
        if (game->stones.cells[cell] == DMK_EMPTY && makes_open_four(game, cell, colour)) {
            return true;
        }
    }
    return false;
}

static void check_block(const struct evidence *evidence, const struct reason *reason)
{
    const dmk_colour other = opposite(evidence->gainer);
    const struct gomoku *game = gomoku_of(&evidence->position->setup);
    const struct gomoku next = at_ply(evidence, reason, 1);
    assert_int_equal(evidence->question, QUESTION_HINT);
    assert_int_equal(count_wins(&next, other), 0);
    if (strcmp(reason->motif->code, "four") == 0) {
        assert_true(count_wins(game, other) > 0);
        check_rows(game, reason, other, FIVE - 1);
    } else {
        assert_string_equal(reason->motif->code, "open-three");
        assert_true(has_open_three(game, other));
        /* In caro a four with two ends can still be stopped, by enclosing it. */
        assert_true(game->rule >= RULE_CARO || !has_open_three(&next, other));
        check_rows(game, reason, other, FIVE - 2);
    }
}

static void check_first_move(const struct evidence *evidence, const struct reason *reason)
{
    const char *code = reason->motif->code;
    const dmk_colour gainer = evidence->gainer;
    const struct gomoku *game = gomoku_of(&evidence->position->setup);
    const int first = gomoku_step(reason->line[0]);
    const int fives = fives_after(game, first, ANY_LINE, gainer).count;
    if (strcmp(code, "four") == 0 || strcmp(code, "five") == 0) {
        assert_int_equal(reason->length, 1);
        check_rows(game, reason, gainer, FIVE - 1);
    } else if (strcmp(code, "open-three") == 0 || strcmp(code, "open-four") == 0) {
        assert_int_equal(reason->length, 3);
        assert_true(makes_open_four(game, first, gainer));
        check_rows(game, reason, gainer, FIVE - 2);
    } else if (strcmp(code, "double-four") == 0) {
        assert_int_equal(reason->length, 3);
        assert_true(fives >= 2);
        check_rows(game, reason, gainer, FIVE - 1);
    } else if (strcmp(code, "four-three") == 0) {
        assert_int_equal(reason->length, 5);
        assert_true(fives > 0 && count_open_threes(game, first, gainer) > 0);
        check_rows(game, reason, gainer, FIVE);
    } else if (strcmp(code, "double-three") == 0) {
        assert_int_equal(reason->length, 5);
        assert_true(fives == 0 && count_open_threes(game, first, gainer) >= 2);
        check_rows(game, reason, gainer, FIVE - 1);
    } else if (strcmp(code, "forbidden-point") == 0) {
        check_forbidden_point(evidence, reason);
    } else {
        assert_true(strcmp(code, "continuous-fours") == 0 ||
                    strcmp(code, "continuous-threats") == 0);
        assert_true(reason->length >= 5);
    }
}

void check_gomoku_claim(const struct evidence *evidence, const struct reason *reason)
{
    const char *code = reason->motif->code;
    if (strcmp(code, "forbidden-move") == 0) {
        assert_int_equal(reason->targets[0], gomoku_step(evidence->played));
        check_foul(reason, gomoku_of(&evidence->before->setup)->stones);
        return;
    }
    assert_message_contains(&reason->text, reason_move_text(reason, evidence, 0).text);
    if (!reason->wins) {
        check_block(evidence, reason);
        return;
    }
    assert_true(at_ply(evidence, reason, reason->length).has_five[evidence->gainer]);
    check_line(evidence, reason,
               strcmp(code, "double-three") != 0 && strcmp(code, "continuous-threats") != 0);
    check_first_move(evidence, reason);
}
