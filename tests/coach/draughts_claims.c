/* Checks what a reason of draughts says through the rules that every game shares, with none of the
 * code that found it. */
#include <stdio.h>

#include "claims.h"
#include "core/steps.h"

enum { MOST_OFFERS = 4 };

/* Of one colour. */
struct army {
    int men;
    int kings;
};

static struct army army_of(const struct position *position, dmk_colour colour)
{
    const char man = colour == DMK_WHITE ? 'w' : 'b';
    struct army army = {0};
    for (int cell = 0; cell < setup_cell_count(&position->setup); cell++) {
        army.men += setup_piece(&position->setup, cell) == man;
        army.kings += setup_piece(&position->setup, cell) == to_upper(man);
    }
    return army;
}

static int size_of(struct army army)
{
    return army.men + army.kings;
}

static bool must_capture(const struct position *position)
{
    const dmk_colour other = opposite(position_turn(position).colour);
    struct move_list moves = moves_of(position);
    const struct position next =
        moves.count > 0 ? position_after(*position, moves.moves[0]) : *position;
    move_list_free(&moves);
    return size_of(army_of(&next, other)) < size_of(army_of(position, other));
}

/* Whether the gainer gets above a lead by captures, and plain moves that force captures. */
static bool gets_above(const struct position *position, dmk_colour gainer, int lead, int offers)
{
    const bool gains = position_turn(position).colour == gainer;
    const bool captures = must_capture(position);
    if (!captures && material_lead(position, gainer) > lead) {
        return true;
    }
    if (!captures && (!gains || offers == 0)) {
        return false;
    }
    struct move_list moves = moves_of(position);
    bool above = !gains;
    for (size_t i = 0; i < moves.count && above != gains; i++) {
        const struct position next = position_after(*position, moves.moves[i]);
        above = (captures || must_capture(&next)) &&
                gets_above(&next, gainer, lead, offers - !captures);
    }
    move_list_free(&moves);
    return above;
}

static bool wins_material(const struct position *position, dmk_colour gainer, int lead)
{
    for (int offers = 0; offers <= MOST_OFFERS; offers++) {
        if (gets_above(position, gainer, lead, offers)) {
            return true;
        }
    }
    return false;
}

/* Counts */

static struct army losses_of(const struct evidence *evidence, const struct reason *reason,
                             dmk_colour colour)
{
    struct army lost = {0};
    struct position position = *evidence->position;
    for (int i = 0; i < reason->length; i++) {
        const bool is_own = position_turn(&position).colour == colour;
        const struct army had = army_of(&position, colour);
        position_play(&position, reason->line[i]);
        lost.men += is_own ? 0 : had.men - army_of(&position, colour).men;
        lost.kings += is_own ? 0 : had.kings - army_of(&position, colour).kings;
    }
    return lost;
}

/* If the text has the verb, what follows it must be this army. */
static void check_count(const char *text, const char *verb, struct army army)
{
    const char *said = strstr(text, verb);
    if (said == NULL) {
        return;
    }
    char expected[64];
    struct buffer out = buffer_over(expected, sizeof expected);
    if (army.kings > 0) {
        buffer_printf(&out, "%d %s%s", army.kings, army.kings == 1 ? "king" : "kings",
                      army.men > 0 ? " and " : "");
    }
    if (army.men > 0 || army.kings == 0) {
        buffer_printf(&out, "%d %s", army.men, army.men == 1 ? "man" : "men");
    }
    if (strncmp(said + strlen(verb), expected, strlen(expected)) != 0) {
        fail_because("\"%s\" should say: %s%s", text, verb, expected);
    }
}

static void check_counts(const struct evidence *evidence, const struct reason *reason)
{
    const struct words words = message_words(&reason->text, NULL);
    const struct army given = losses_of(evidence, reason, evidence->gainer);
    const struct army taken = losses_of(evidence, reason, opposite(evidence->gainer));
    assert_int_equal(reason->given, size_of(given));
    assert_int_equal(reason->taken, size_of(taken));
    check_count(words.text, strstr(words.text, "gives away") ? "gives away " : "gives ", given);
    check_count(words.text, "loses only ", given);
    check_count(words.text, "takes ", taken);
    assert_true(strstr(words.text, "for nothing") == NULL || size_of(given) == 0);
    assert_contains(words.text, reason_move_text(reason, evidence, 0).text);
}

/* Motifs */

static void check_replies_are_captures(const struct evidence *evidence, const struct reason *reason)
{
    for (int ply = 1; ply < reason->length; ply += 2) {
        const struct position position = proof_position(evidence, reason, ply);
        assert_true(must_capture(&position));
    }
}

static void check_gain(const struct evidence *evidence, const struct reason *reason)
{
    const struct position end = proof_position(evidence, reason, reason->length);
    assert_false(must_capture(&end));
    assert_true(material_lead(&end, evidence->gainer) >
                material_lead(evidence->position, evidence->gainer));
}

static void check_haul(const struct evidence *evidence, const struct reason *reason, bool is_shot)
{
    check_replies_are_captures(evidence, reason);
    check_gain(evidence, reason);
    bool offers = false;
    for (int ply = 0; ply < reason->length; ply += 2) {
        const struct position position = proof_position(evidence, reason, ply);
        offers |= !must_capture(&position);
    }
    assert_int_equal(offers, is_shot);
}

static void check_breakthrough(const struct evidence *evidence, const struct reason *reason)
{
    const struct position last = proof_position(evidence, reason, reason->length - 1);
    const struct position end = proof_position(evidence, reason, reason->length);
    assert_int_equal(army_of(evidence->position, evidence->gainer).kings, 0);
    assert_int_equal(army_of(&last, evidence->gainer).kings, 0);
    assert_int_equal(army_of(&end, evidence->gainer).kings, 1);
    assert_true(is_upper((char)setup_piece(&end.setup, reason->targets[0])));
    assert_message_contains(&reason->text, cell_name(&end.setup, reason->targets[0]).text);
}

static void check_bind(const struct evidence *evidence, const struct reason *reason)
{
    const struct position bind = proof_position(evidence, reason, reason->key + 1);
    const int lead = material_lead(&bind, evidence->gainer);
    assert_false(must_capture(&bind));
    struct move_list replies = moves_of(&bind);
    for (size_t i = 0; i < replies.count; i++) {
        const struct position next = position_after(bind, replies.moves[i]);
        assert_true(wins_material(&next, evidence->gainer, lead));
    }
    const bool is_blocked = replies.count == 0;
    move_list_free(&replies);
    assert_int_equal(strstr(message_words(&reason->text, NULL).text, "no move at all") != NULL,
                     is_blocked);
    if (!is_blocked) {
        check_gain(evidence, reason);
    }
}

static void check_threat(const struct evidence *evidence, const struct reason *reason)
{
    check_bind(evidence, reason);
    const struct position bind = proof_position(evidence, reason, reason->key + 1);
    struct position passed = bind;
    assert_true(position_game(&bind)->rules->play_null(&passed));
    assert_true(wins_material(&passed, evidence->gainer, material_lead(&bind, evidence->gainer)));
}

/* The piece that is named stands there now, and falls after the reply, wherever it goes. */
static void check_trap(const struct evidence *evidence, const struct reason *reason)
{
    check_threat(evidence, reason);
    const struct setup *setup = &evidence->position->setup;
    const int victim = reason->targets[0];
    const struct piece_type *piece = game_piece(setup->game, setup_piece(setup, victim));
    assert_non_null(piece);
    assert_int_equal(piece->colour, opposite(evidence->gainer));
    char named[32];
    snprintf(named, sizeof named, "the %s on %s", piece->name, cell_name(setup, victim).text);
    assert_message_contains(&reason->text, named);

    const struct position bind = proof_position(evidence, reason, reason->key + 1);
    const struct route reply = steps_of_move(&bind, reason->line[reason->key + 1]);
    const int refuge = reply.steps[0] == victim ? reply.steps[1] : victim;
    const struct position taken = proof_position(evidence, reason, reason->key + 3);
    const struct piece_type *left = game_piece(setup->game, setup_piece(&taken.setup, refuge));
    assert_true(left == NULL || left->colour == evidence->gainer);
}

static void check_giving(const struct evidence *evidence, const struct reason *reason, bool wins)
{
    assert_string_equal(position_game(evidence->position)->name, "antidraughts");
    check_replies_are_captures(evidence, reason);
    const struct position end = proof_position(evidence, reason, reason->length);
    if (wins) {
        assert_int_equal(position_outcome(&end, 1).winner, evidence->gainer);
        const bool has_pieces = size_of(army_of(&end, evidence->gainer)) > 0;
        assert_message_contains(&reason->text, has_pieces ? "no move left" : "no piece left");
    } else {
        char forced[32];
        snprintf(forced, sizeof forced, "forces %d captures", reason->length / 2);
        assert_message_contains(&reason->text, forced);
        assert_true(reason->given > reason->taken);
    }
}

void check_draughts_claim(const struct evidence *evidence, const struct reason *reason)
{
    const char *code = reason->motif->code;
    check_counts(evidence, reason);
    assert_true(reason->arrow_count > 0);
    if (strcmp(code, "giveaway") == 0 || strcmp(code, "forced-captures") == 0) {
        check_giving(evidence, reason, strcmp(code, "giveaway") == 0);
        return;
    }
    assert_string_not_equal(position_game(evidence->position)->name, "antidraughts");
    if (strcmp(code, "capture") == 0 || strcmp(code, "shot") == 0) {
        check_haul(evidence, reason, strcmp(code, "shot") == 0);
    } else if (strcmp(code, "breakthrough") == 0) {
        check_breakthrough(evidence, reason);
    } else if (strcmp(code, "trapped-piece") == 0) {
        check_trap(evidence, reason);
    } else if (strcmp(code, "unstoppable-threat") == 0) {
        check_threat(evidence, reason);
    } else {
        assert_string_equal(code, "no-safe-move");
        check_bind(evidence, reason);
    }
}
