/* Checks what a reason of chess says by plain geometry, with none of the code that found it. */
#include <stdio.h>
#include <stdlib.h>

#include "claims.h"
#include "core/steps.h"

enum { SIDE = 8, CELLS = SIDE * SIDE, KING_VALUE = 100 };

/* The board around the key move. */
struct scene {
    const struct evidence *evidence;
    const struct reason *reason;
    struct words words;
    struct position before;
    struct position after;
    int from;
    int to;
};

static const struct piece_type *piece_on(const struct position *position, int cell)
{
    return game_piece(position_game(position), setup_piece(&position->setup, cell));
}

/* In lower case, as in FEN. */
static char kind_on(const struct position *position, int cell)
{
    return to_lower((char)setup_piece(&position->setup, cell));
}

static bool holds(const struct position *position, int cell, dmk_colour colour)
{
    return piece_on(position, cell) != NULL && piece_on(position, cell)->colour == colour;
}

static int value_on(const struct position *position, int cell)
{
    return kind_on(position, cell) == 'k' ? KING_VALUE : piece_on(position, cell)->value;
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static int step_towards(int from, int to)
{
    return SIDE * sign_of(to / SIDE - from / SIDE) + sign_of(to % SIDE - from % SIDE);
}

/* Whether the piece on `from` attacks a cell, once the one on `lifted` is off the board. */
static bool attacks_through(const struct position *position, int from, int to, int lifted)
{
    const int down = to / SIDE - from / SIDE;
    const int across = abs(to % SIDE - from % SIDE);
    const char kind = kind_on(position, from);
    if (kind == 'p') {
        return across == 1 && down == (holds(position, from, DMK_WHITE) ? -1 : 1);
    }
    if (kind == 'n') {
        return abs(down) * across == 2;
    }
    if (kind == 'k' || from == to) {
        return max_int(abs(down), across) == 1;
    }
    if (!(kind != 'r' && abs(down) == across) && !(kind != 'b' && down * across == 0)) {
        return false;
    }
    for (int cell = from + step_towards(from, to); cell != to; cell += step_towards(from, to)) {
        if (cell != lifted && piece_on(position, cell) != NULL) {
            return false;
        }
    }
    return true;
}

static bool attacks(const struct position *position, int from, int to)
{
    return attacks_through(position, from, to, DMK_NO_CELL);
}

static bool is_attacked(const struct position *position, int cell, dmk_colour by)
{
    for (int from = 0; from < CELLS; from++) {
        if (holds(position, from, by) && attacks(position, from, cell)) {
            return true;
        }
    }
    return false;
}

static bool is_check(const struct position *position)
{
    const dmk_colour mover = position_turn(position).colour;
    int king = 0;
    while (kind_on(position, king) != 'k' || !holds(position, king, mover)) {
        king++;
    }
    return is_attacked(position, king, opposite(mover));
}

static bool can_mate(const struct position *position)
{
    struct move_list moves = moves_of(position);
    bool mates = false;
    for (size_t i = 0; i < moves.count; i++) {
        const struct position next = position_after(*position, moves.moves[i]);
        mates |= position_outcome(&next, 1).winner != DMK_NOBODY;
    }
    move_list_free(&moves);
    return mates;
}

/* Words */

static bool says(const struct scene *scene, const char *part)
{
    return strstr(scene->words.text, part) != NULL;
}

static void check_named(const struct scene *scene, const struct position *position, int cell)
{
    assert_true(holds(position, cell, opposite(scene->evidence->gainer)));
    const bool is_unique = kind_on(position, cell) == 'k' || kind_on(position, cell) == 'q';
    char name[32];
    snprintf(name, sizeof name, "the %s%s%s", piece_on(position, cell)->name,
             is_unique ? "" : " on ", is_unique ? "" : cell_name(&position->setup, cell).text);
    assert_contains(scene->words.text, name);
}

static int value_of_noun(struct span word)
{
    static const struct {
        const char *noun;
        int value;
    } nouns[] = {{"pawn", 1}, {"knight", 3}, {"bishop", 3}, {"rook", 5}, {"queen", 9}};
    for (int i = 0; i < COUNT_OF(nouns); i++) {
        if (span_starts_with(word, nouns[i].noun)) {
            return nouns[i].value;
        }
    }
    return 0;
}

void check_chess_spoils(const struct evidence *evidence, const struct reason *reason,
                        const struct position *start, const char *words)
{
    const struct position end = proof_position(evidence, reason, reason->length);
    const int won = material_lead(&end, evidence->gainer) - material_lead(start, evidence->gainer);
    assert_true(won > 0);
    struct span rest = span_of(words);
    if (span_starts_with(rest, "material")) {
        return;
    }
    int said = 0;
    int sign = 1;
    int count = 1;
    for (struct span word = span_take_word(&rest); word.length > 0; word = span_take_word(&rest)) {
        sign = span_is(word, "for") ? -1 : sign;
        said += sign * count * value_of_noun(word);
        if (!span_to_int(word, 2, SIDE, &count)) {
            count = 1;
        }
    }
    assert_int_equal(said, won);
}

static void check_spoils_after(const struct scene *scene, const char *verb,
                               const struct position *start)
{
    assert_contains(scene->words.text, verb);
    check_chess_spoils(scene->evidence, scene->reason, start,
                       strstr(scene->words.text, verb) + strlen(verb));
}

static void check_net_spoils(const struct scene *scene)
{
    const struct evidence *evidence = scene->evidence;
    check_spoils_after(scene, " wins ",
                       evidence->before != NULL ? evidence->before : evidence->position);
}

/* Motifs */

/* Whether the gainer takes on this cell after the key move. */
static bool falls(const struct scene *scene, int cell)
{
    const struct reason *reason = scene->reason;
    for (int ply = reason->key + 2; ply < reason->length; ply += 2) {
        const struct position position = proof_position(scene->evidence, reason, ply);
        if (steps_of_move(&position, reason->line[ply]).steps[1] == cell &&
            holds(&position, cell, opposite(scene->evidence->gainer))) {
            return true;
        }
    }
    return false;
}

static void check_mate(const struct scene *scene)
{
    const struct reason *reason = scene->reason;
    char count[32];
    snprintf(count, sizeof count, " in %d moves", (reason->length + 1) / 2);
    assert_true(reason->wins && is_check(&scene->after));
    assert_contains(scene->words.text, reason->length > 1 ? count : " is mate");
    assert_false(says(scene, "back rank") && strcmp(reason->motif->code, "back-rank-mate") != 0);
}

static void check_back_rank_mate(const struct scene *scene)
{
    const int rank = scene->evidence->gainer == DMK_WHITE ? 0 : SIDE - 1;
    const int king = scene->reason->targets[0];
    check_mate(scene);
    assert_int_equal(kind_on(&scene->after, king), 'k');
    assert_int_equal(king / SIDE, rank);
    bool is_checked_along_it = false;
    for (int cell = rank * SIDE; cell < (rank + 1) * SIDE; cell++) {
        is_checked_along_it |= holds(&scene->after, cell, scene->evidence->gainer) &&
                               attacks(&scene->after, cell, king);
    }
    assert_true(is_checked_along_it);
}

static void check_fork(const struct scene *scene)
{
    const struct reason *reason = scene->reason;
    assert_int_equal(reason->target_count, 2);
    assert_int_not_equal(reason->targets[0], reason->targets[1]);
    assert_false(holds(&scene->before, reason->actor, scene->evidence->gainer));
    for (int i = 0; i < 2; i++) {
        assert_true(attacks(&scene->after, reason->actor, reason->targets[i]));
        check_named(scene, &scene->after, reason->targets[i]);
    }
    assert_true(falls(scene, reason->targets[0]) || falls(scene, reason->targets[1]) ||
                falls(scene, reason->actor));
}

/* Returns by how much the piece in front is the greater. */
static int check_lined_up(const struct scene *scene)
{
    const struct position *after = &scene->after;
    const int actor = scene->reason->actor;
    const int front = scene->reason->targets[0];
    const int behind = scene->reason->targets[1];
    assert_true(attacks(after, actor, front));
    assert_false(attacks(after, actor, behind));
    assert_true(attacks_through(after, actor, behind, front));
    assert_true(holds(after, front, opposite(scene->evidence->gainer)));
    assert_true(holds(after, behind, opposite(scene->evidence->gainer)));
    return value_on(after, front) - value_on(after, behind);
}

static void check_skewer(const struct scene *scene)
{
    assert_true(check_lined_up(scene) > 0);
    check_named(scene, &scene->after, scene->reason->targets[0]);
    check_named(scene, &scene->after, scene->reason->targets[1]);
    assert_true(falls(scene, scene->reason->targets[1]));
}

static void check_pin(const struct scene *scene)
{
    const int front = scene->reason->targets[0];
    assert_true(check_lined_up(scene) < 0);
    if (says(scene, "its defender")) {
        assert_true(attacks(&scene->after, front, scene->to));
        assert_contains(scene->words.text, cell_name(&scene->after.setup, front).text);
        return;
    }
    assert_true(attacks(&scene->after, scene->to, front));
    check_named(scene, &scene->after, front);
    check_named(scene, &scene->after, scene->reason->targets[1]);
    check_spoils_after(scene, "and so wins ", scene->evidence->position);
}

static void check_discovered_attack(const struct scene *scene)
{
    const int actor = scene->reason->actor;
    const int target = scene->reason->targets[0];
    assert_true(holds(&scene->before, actor, scene->evidence->gainer));
    assert_false(attacks(&scene->before, actor, target));
    assert_true(attacks(&scene->after, actor, target));
    if (says(scene, "discovered check")) {
        assert_int_equal(kind_on(&scene->after, target), 'k');
    } else {
        check_named(scene, &scene->after, target);
    }
    assert_true(!says(scene, "gives check") || is_check(&scene->after));
    if (!says(scene, " takes ")) {
        check_spoils_after(scene, "and so wins ", scene->evidence->position);
    }
}

static void check_trapped_piece(const struct scene *scene)
{
    const int victim = scene->reason->targets[0];
    check_named(scene, &scene->after, victim);
    assert_true(attacks(&scene->after, scene->reason->actor, victim));
    struct move_list moves = moves_of(&scene->after);
    for (size_t i = 0; i < moves.count; i++) {
        const struct route route = steps_of_move(&scene->after, moves.moves[i]);
        const struct position next = position_after(scene->after, moves.moves[i]);
        assert_true(route.steps[0] != victim ||
                    is_attacked(&next, route.steps[1], scene->evidence->gainer));
    }
    move_list_free(&moves);
}

static void check_capture(const struct scene *scene, bool is_defended)
{
    const dmk_colour gainer = scene->evidence->gainer;
    assert_true(material_lead(&scene->after, gainer) > material_lead(&scene->before, gainer));
    assert_int_equal(is_attacked(&scene->after, scene->to, opposite(gainer)), is_defended);
}

static void check_hanging(const struct scene *scene)
{
    /* A pawn that is taken in passing does not stand on that cell. */
    const bool is_pawn =
        !piece_on(&scene->before, scene->to) || kind_on(&scene->before, scene->to) == 'p';
    check_capture(scene, false);
    assert_string_equal(scene->reason->motif->code, is_pawn ? "hanging-pawn" : "hanging-piece");
    if (piece_on(&scene->before, scene->to) != NULL) {
        check_named(scene, &scene->before, scene->to);
    }
}

static void check_losing_exchange(const struct scene *scene)
{
    const dmk_colour gainer = scene->evidence->gainer;
    assert_true(material_lead(&scene->after, gainer) > material_lead(&scene->before, gainer));
    assert_contains(scene->words.text, cell_name(&scene->after.setup, scene->to).text);
    check_net_spoils(scene);
}

static void check_back_rank(const struct scene *scene)
{
    check_capture(scene, true);
    check_named(scene, &scene->before, scene->to);
    struct move_list moves = moves_of(&scene->after);
    for (size_t i = 0; i < moves.count; i++) {
        const struct position next = position_after(scene->after, moves.moves[i]);
        assert_true(holds(&next, scene->to, scene->evidence->gainer) || can_mate(&next));
    }
    move_list_free(&moves);
}

static void check_removed_defender(const struct scene *scene)
{
    const int defender = scene->reason->targets[0];
    const int ward = scene->reason->targets[1];
    const struct position later =
        proof_position(scene->evidence, scene->reason, scene->reason->key + 3);
    check_named(scene, &scene->before, defender);
    check_named(scene, &scene->before, ward);
    assert_true(attacks(&scene->before, defender, ward));
    assert_true(falls(scene, ward));
    assert_false(is_attacked(&later, ward, opposite(scene->evidence->gainer)));
}

static void check_promotion(const struct scene *scene)
{
    assert_int_equal(kind_on(&scene->before, scene->from), 'p');
    assert_int_not_equal(kind_on(&scene->after, scene->to), 'p');
    assert_int_equal(falls(scene, scene->to) && !says(scene, "stopping"), false);
}

static void check_king_attack(const struct scene *scene)
{
    struct position passed = scene->after;
    if (says(scene, "threatens mate")) {
        assert_true(position_game(&passed)->rules->play_null(&passed) && can_mate(&passed));
    } else {
        assert_true(is_check(&scene->after));
    }
    check_net_spoils(scene);
}

static const struct {
    const char *code;
    void (*check)(const struct scene *scene);
} checks[] = {
    {"mate-allowed", check_mate},
    {"mate-missed", check_mate},
    {"back-rank-mate", check_back_rank_mate},
    {"fork", check_fork},
    {"skewer", check_skewer},
    {"pin", check_pin},
    {"discovered-attack", check_discovered_attack},
    {"trapped-piece", check_trapped_piece},
    {"hanging-piece", check_hanging},
    {"hanging-pawn", check_hanging},
    {"losing-exchange", check_losing_exchange},
    {"back-rank", check_back_rank},
    {"removed-defender", check_removed_defender},
    {"promotion", check_promotion},
    {"king-attack", check_king_attack},
};

void check_chess_claim(const struct evidence *evidence, const struct reason *reason)
{
    struct scene scene = {.evidence = evidence,
                          .reason = reason,
                          .words = message_words(&reason->text, NULL),
                          .before = proof_position(evidence, reason, reason->key),
                          .after = proof_position(evidence, reason, reason->key + 1)};
    const struct route route = steps_of_move(&scene.before, reason->line[reason->key]);
    scene.from = route.steps[0];
    scene.to = route.steps[1];
    assert_true(reason->wins || reason->gain > 0);
    assert_true(reason->arrow_count > 0);
    assert_true(holds(&scene.after, reason->actor, evidence->gainer));
    assert_contains(scene.words.text, reason_move_text(reason, evidence, 0).text);
    for (int i = 0; i < COUNT_OF(checks); i++) {
        if (strcmp(checks[i].code, reason->motif->code) == 0) {
            checks[i].check(&scene);
            return;
        }
    }
    fail_because("nothing checks the motif %s", reason->motif->code);
}
