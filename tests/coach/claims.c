/* What holds for every reason, and the claims of those that belong to no family. */
#include "claims.h"

#include <stdio.h>

struct position position_after(struct position position, struct move move)
{
    position_play(&position, move);
    return position;
}

struct position proof_position(const struct evidence *evidence, const struct reason *reason,
                               int ply)
{
    struct position position = *evidence->position;
    for (int i = 0; i < ply; i++) {
        position_play(&position, reason->line[i]);
    }
    return position;
}

struct move_list moves_of(const struct position *position)
{
    struct move_list moves = {0};
    struct fault fault;
    assert_ok(position_moves(position, &moves, &fault), &fault);
    return moves;
}

void check_line_is_legal(struct position position, const struct move *moves, int length)
{
    for (int i = 0; i < length; i++) {
        struct move_list legal = moves_of(&position);
        const bool is_legal = move_list_has(&legal, moves[i]);
        move_list_free(&legal);
        assert_true(is_legal);
        position_play(&position, moves[i]);
    }
}

static void check_drawing(const struct setup *setup, const struct reason *reason)
{
    const int last = setup_cell_count(setup) - 1;
    for (int i = 0; i < reason->arrow_count; i++) {
        assert_in_range(reason->arrows[i].from, 0, last);
        assert_in_range(reason->arrows[i].to, 0, last);
    }
    for (int i = 0; i < reason->spot_count; i++) {
        assert_in_range(reason->spots[i].cell, 0, last);
    }
}

static bool is_of_family(const struct evidence *evidence, const char *family)
{
    return strcmp(position_game(evidence->position)->family, family) == 0;
}

static void check_forced_win(const struct evidence *evidence, const struct reason *reason)
{
    char count[32];
    snprintf(count, sizeof count, "forces a win in %d move", (reason->length + 1) / 2);
    assert_true(reason->wins);
    const char *const at_once = reason->length == 0 ? "has won" : "wins at once";
    assert_message_contains(&reason->text, reason->length > 1 ? count : at_once);
    if (reason->length > 0) {
        assert_message_contains(&reason->text, reason_move_text(reason, evidence, 0).text);
    }
}

static void check_material(const struct evidence *evidence, const struct reason *reason)
{
    const struct position *start = evidence->before != NULL ? evidence->before : evidence->position;
    const struct position end = proof_position(evidence, reason, reason->length);
    assert_true(reason->gain > 0);
    assert_true(material_lead(&end, evidence->gainer) > material_lead(start, evidence->gainer));
    const struct words words = message_words(&reason->text, NULL);
    assert_contains(words.text, colour_name(evidence->gainer));
    assert_contains(words.text, " gains ");
    if (is_of_family(evidence, "chess")) {
        check_chess_spoils(evidence, reason, start,
                           strstr(words.text, " gains ") + strlen(" gains "));
    } else if (strstr(words.text, " gains material ") == NULL) {
        char men[32];
        snprintf(men, sizeof men, " gains %d m",
                 material_lead(&end, evidence->gainer) - material_lead(start, evidence->gainer));
        assert_contains(words.text, men);
    }
}

static void check_motif(const struct evidence *evidence, const struct reason *reason)
{
    const char *code = reason->motif->code;
    if (strcmp(code, "win-allowed") == 0 || strcmp(code, "win-missed") == 0) {
        check_forced_win(evidence, reason);
    } else if (strcmp(code, "gain") == 0) {
        check_material(evidence, reason);
    } else if (strcmp(code, "line") == 0 || strcmp(code, "draw-allowed") == 0) {
        assert_false(reason->wins);
        assert_int_equal(reason->gain, 0);
    } else if (is_of_family(evidence, "chess")) {
        check_chess_claim(evidence, reason);
    } else if (is_of_family(evidence, "draughts")) {
        check_draughts_claim(evidence, reason);
    } else {
        assert_true(is_of_family(evidence, "gomoku"));
        check_gomoku_claim(evidence, reason);
    }
}

/* In plain play a script knows the end of a game by these words. */
static void check_is_no_result(const struct reason *reason)
{
    const struct words words = message_words(&reason->text, NULL);
    assert_null(strstr(words.text, "White wins"));
    assert_null(strstr(words.text, "Black wins"));
    assert_null(strstr(reason->motif->title, "Draw"));
}

void check_claim(const struct evidence *evidence, const struct reason *reason)
{
    check_line_is_legal(*evidence->position, reason->line, reason->length);
    check_drawing(&evidence->position->setup, reason);
    check_is_no_result(reason);
    const struct position end = proof_position(evidence, reason, reason->length);
    if (reason->wins) {
        assert_int_equal(position_outcome(&end, 1).winner, evidence->gainer);
    }
    if (reason->gain != 0) {
        assert_int_equal(reason->gain, material_lead(&end, evidence->gainer) -
                                           material_lead(evidence->position, evidence->gainer));
    }
    check_motif(evidence, reason);
}
