#include <stdlib.h>

#include "checks.h"

static struct move_text name_of(const struct sample *sample, struct move move)
{
    return position_move_text(sample->position, move, NOTATION_CANONICAL);
}

static int compare_moves(const void *first, const void *second)
{
    return memcmp(first, second, sizeof(struct move));
}

void check_moves_differ(const struct sample *sample)
{
    const size_t count = sample->legal.count;
    struct move *sorted = test_calloc(count + 1, sizeof *sorted);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = sample->legal.moves[i];
        expect(sample, move_exists(sorted[i]) && !move_is_null(sorted[i]), "each is a move", "");
    }
    qsort(sorted, count, sizeof *sorted, compare_moves);
    for (size_t i = 1; i < count; i++) {
        if (move_equals(sorted[i - 1], sorted[i])) {
            fail_sample(sample, "a move is listed once", name_of(sample, sorted[i]).text);
        }
    }
    test_free(sorted);
}

void check_notations(const struct sample *sample)
{
    for (size_t i = 0; i < sample->legal.count; i++) {
        const struct move move = sample->legal.moves[i];
        for (int notation = NOTATION_CANONICAL; notation <= NOTATION_LONG; notation++) {
            const struct move_text written = position_move_text(sample->position, move, notation);
            const char *letters = random_below(sample->random, 2) ? ENGLISH_PIECE_LETTERS : NULL;
            struct move read = NO_MOVE;
            struct fault fault;
            const dmk_status status =
                position_read_move(sample->position, span_of(written.text), letters, &read, &fault);
            expect_ok(sample, status, &fault, "a legal move reads back");
            expect(sample, move_equals(read, move), "it reads back as itself", written.text);
            expect(sample, strchr(written.text, ' ') == NULL, "a move is one word", written.text);
        }
    }
}

static bool is_offered(const struct next_steps *next, int step)
{
    return step_is_cell(step) ? cell_set_has(&next->cells, step)
                              : bits_have(next->choices, step - FIRST_CHOICE);
}

struct walk {
    const struct sample *sample;
    struct move move;
    int routes;
};

static bool walk_route(const struct route *route, void *context)
{
    enum { ROUTES_TO_WALK = 8 };
    struct walk *walk = context;
    const struct sample *sample = walk->sample;
    const struct move_text name = name_of(sample, walk->move);
    struct route so_far = {0};
    struct next_steps next;
    struct fault fault;
    for (;;) {
        expect_ok(sample, steps_next(sample->position, &so_far, &next, &fault), &fault,
                  "a legal route is accepted");
        expect(sample, !move_exists(next.only) || move_equals(next.only, walk->move),
               "the only move is this one", name.text);
        if (so_far.count == route->count) {
            break;
        }
        expect(sample, !move_exists(next.complete), "no route starts another", name.text);
        expect(sample, is_offered(&next, route->steps[so_far.count]), "each step is offered",
               name.text);
        route_add(&so_far, route->steps[so_far.count]);
    }
    expect(sample, move_equals(next.complete, walk->move) && move_exists(next.only),
           "a route completes to its move alone", name.text);
    return ++walk->routes < ROUTES_TO_WALK;
}

void check_routes(const struct sample *sample, struct move move)
{
    struct walk walk = {.sample = sample, .move = move};
    position_game(sample->position)->rules->routes(sample->position, move, walk_route, &walk);
    expect(sample, walk.routes > 0, "a move has a route", name_of(sample, move).text);
    const struct message words = position_describe_move(sample->position, move);
    expect_words(sample, &words, name_of(sample, move).text);
}

static int random_step(const struct sample *sample)
{
    const struct setup *setup = &sample->position->setup;
    if (setup->game->choice_count > 0 && random_below(sample->random, 4) == 0) {
        return FIRST_CHOICE + random_below(sample->random, setup->game->choice_count);
    }
    return random_below(sample->random, setup_cell_count(setup));
}

/* Some or all of a legal route, and then a step or two at random. */
void check_random_route(const struct sample *sample)
{
    struct route route = {0};
    if (sample->legal.count > 0) {
        route = steps_of_move(sample->position, random_legal_move(sample));
        route.count = random_below(sample->random, route.count + 1);
    }
    for (int extra = random_below(sample->random, 2); extra >= 0; extra--) {
        route_add(&route, random_step(sample));
    }
    char listed[512];
    struct buffer steps = buffer_over(listed, sizeof listed);
    for (int i = 0; i < route.count; i++) {
        buffer_printf(&steps, "%s %d", i == 0 ? "steps" : "", route.steps[i]);
    }

    struct next_steps next;
    struct fault fault = {0};
    if (steps_next(sample->position, &route, &next, &fault) != DMK_OK) {
        expect_words(sample, &fault.cause, listed);
        return;
    }
    const bool leads_on = cell_set_count(&next.cells) > 0 || next.choices != 0;
    expect(sample, move_exists(next.complete) != leads_on,
           "an accepted route is either a move or the start of one", listed);
}

/* Where a move takes a piece from, or DMK_NO_CELL if it adds one; and where the piece ends up. */
struct ends {
    int from;
    int to;
};

static struct ends ends_of(const struct position *position, struct move move)
{
    const struct route route = steps_of_move(position, move);
    struct ends ends = {DMK_NO_CELL, DMK_NO_CELL};
    for (int i = 0; i < route.count && step_is_cell(route.steps[i]); i++) {
        ends = (struct ends){i > 0 ? route.steps[0] : DMK_NO_CELL, route.steps[i]};
    }
    /* A king may castle by way of its rook's cell, which is not where it lands. */
    const struct rules *rules = position_game(position)->rules;
    const dmk_colour colour = position_turn(position).colour;
    if (rules->king != NULL && ends.from == rules->king(&position->setup, colour)) {
        struct position after = *position;
        position_play(&after, move);
        ends.to = rules->king(&after.setup, colour);
    }
    return ends;
}

static struct cell_set legal_targets(const struct sample *sample, int from)
{
    struct cell_set targets = {0};
    for (size_t i = 0; i < sample->legal.count; i++) {
        const struct ends ends = ends_of(sample->position, sample->legal.moves[i]);
        if (ends.from == from && ends.to != DMK_NO_CELL) {
            cell_set_add(&targets, ends.to);
        }
    }
    return targets;
}

void check_reach(const struct sample *sample)
{
    if (sample->legal.count == 0) {
        return;
    }
    const struct setup *setup = &sample->position->setup;
    const struct move move = random_legal_move(sample);
    const int from = ends_of(sample->position, move).from;
    const struct cell_set targets = legal_targets(sample, from);
    struct reach reach;
    assert_ok(setup_reach(setup, from, &reach, NULL), NULL);
    expect(sample, memcmp(&reach.enters, &targets, sizeof targets) == 0,
           "reach agrees with the legal moves", name_of(sample, move).text);
}

void check_junk_move(const struct sample *sample)
{
    struct move_text junk = {""};
    if (sample->legal.count > 0) {
        const enum notation notation = random_below(sample->random, NOTATION_LONG + 1);
        junk = position_move_text(sample->position, random_legal_move(sample), notation);
    }
    const struct span text = {junk.text, garble(junk.text, sizeof junk.text, sample->random)};
    struct move move = NO_MOVE;
    struct fault fault = {0};
    if (position_read_move(sample->position, text, NULL, &move, &fault) == DMK_OK) {
        expect(sample, move_list_has(&sample->legal, move), "what is read is legal", junk.text);
    } else {
        expect(sample, !message_is_empty(&fault.cause), "a refusal has a cause", junk.text);
    }
}
