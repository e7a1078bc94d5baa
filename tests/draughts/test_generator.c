/* The generator, the routes and the notation against an obvious generator, on random boards. */
#include <stdlib.h>

#include "base/random.h"
#include "draughts/moves/generator.h"
#include "draughts/moves/seen.h"
#include "reference.h"
#include "support/testing.h"

enum { BOARDS = 500 };

static const struct reference_rules variants[] = {
    {"international", .men_take_back = true, .priority = "p"},
    {"brazilian", .men_take_back = true, .priority = "p"},
    {"canadian", .men_take_back = true, .priority = "p"},
    {"english", .short_kings = true, .priority = ""},
    {"russian", .men_take_back = true, .crowns_in_passing = true, .priority = ""},
    {"pool", .men_take_back = true, .priority = ""},
    {"italian", .short_kings = true, .men_spare_kings = true, .priority = "pbke"},
    {"spanish", .priority = "pk"},
    {"czech", .priority = "b"},
    {"turkish", .orthogonal = true, .priority = "p"},
    {"frisian", .eight_ways = true, .men_take_back = true, .priority = "vb"},
};

static const struct reference_rules *rules_named(const char *game)
{
    int i = 0;
    while (strcmp(variants[i].game, game) != 0) {
        i++;
    }
    return &variants[i];
}

/* A few pieces of the side to move among many others, which makes for long captures. */
static struct position random_position(const char *game, struct random *random)
{
    struct setup setup = test_setup(game, NULL);
    assert_ok(setup_clear(&setup, NULL), NULL);
    const dmk_colour turn = (dmk_colour)random_below(random, 2);
    assert_ok(setup_set_turn(&setup, turn, NULL), NULL);
    const int own = 1 + random_below(random, 5);
    for (int left = own + random_below(random, 2 * setup.rows); left > 0;) {
        const int cell = random_below(random, setup_cell_count(&setup));
        if (setup_piece(&setup, cell) == DMK_EMPTY) {
            const bool white = (left-- <= own) == (turn == DMK_WHITE);
            const bool king = random_below(random, 3) == 0 ||
                              cell / setup.columns == (white ? 0 : setup.rows - 1);
            assert_ok(setup_put(&setup, cell, "bBwW"[2 * white + king], NULL), NULL);
        }
    }
    struct position position;
    assert_ok(position_from_setup(&position, &setup, NULL), NULL);
    return position;
}

struct comparison {
    const struct position *position;
    const struct reference_routes *expected;
    struct move move;
    size_t routes;
};

static const struct reference_route *find_route(const struct reference_routes *all,
                                                const struct route *route)
{
    for (size_t i = 0; i < all->count; i++) {
        const struct route *other = &all->items[i].route;
        if (other->count == route->count &&
            memcmp(other->steps, route->steps, (size_t)route->count * sizeof route->steps[0]) ==
                0) {
            return &all->items[i];
        }
    }
    fail_because("the obvious generator lacks a route");
}

static bool check_route(const struct route *route, void *context)
{
    struct comparison *comparison = context;
    const struct reference_route *expected = find_route(comparison->expected, route);
    struct position after = *comparison->position;
    position_play(&after, comparison->move);
    for (int cell = 0; cell < setup_cell_count(&after.setup); cell++) {
        assert_true((char)setup_piece(&after.setup, cell) == expected->after[cell]);
    }

    struct move_text text;
    struct buffer out = buffer_over(text.text, sizeof text.text);
    for (int i = 0; i < route->count; i++) {
        buffer_printf(&out, "%s ", cell_name(&after.setup, route->steps[i]).text);
    }
    assert_true(move_equals(test_move(comparison->position, text.text), comparison->move));
    comparison->routes++;
    return true;
}

static void check_position(const struct position *position, const struct reference_routes *expected)
{
    struct move_list legal = {0};
    assert_ok(position_moves(position, &legal, NULL), NULL);
    struct comparison comparison = {.position = position, .expected = expected};
    for (size_t i = 0; i < legal.count; i++) {
        comparison.move = legal.moves[i];
        const size_t before = comparison.routes;
        position_game(position)->rules->routes(position, legal.moves[i], check_route, &comparison);
        assert_true(comparison.routes > before);
        const struct move_text text =
            position_move_text(position, legal.moves[i], NOTATION_CANONICAL);
        assert_true(move_equals(test_move(position, text.text), legal.moves[i]));
    }
    assert_int_equal(comparison.routes, expected->count);
    move_list_free(&legal);
}

static void every_variant_agrees_with_the_obvious_generator(void **state)
{
    (void)state;
    struct reference_routes expected = {0};
    for (int i = 0; i < COUNT_OF(variants); i++) {
        struct random random = {(uint64_t)i};
        for (int board = 0; board < BOARDS; board++) {
            const struct position position = random_position(variants[i].game, &random);
            reference_generate(&variants[i], &position.setup, &expected);
            check_position(&position, &expected);
        }
    }
    free(expected.items);
}

/* Found by climbing towards the most work. */
static void a_king_among_scattered_men_does_not_hang(void **state)
{
    (void)state;
    const struct position position =
        test_position("turkish", "W:WKf1:Bb8,e8,c7,f7,a6,d6,g6,e5,h5,c4,e4,b3,d3,g3,c2,f2");
    struct move_list legal = {0};
    assert_ok(position_moves(&position, &legal, NULL), NULL);
    assert_true(legal.count > 1);
    for (size_t i = 0; i < legal.count; i++) {
        const struct move_text text = position_move_text(&position, legal.moves[i], NOTATION_LONG);
        assert_true(move_equals(test_move(&position, text.text), legal.moves[i]));
    }
    move_list_free(&legal);
}

static void long_walks_agree_with_the_obvious_generator(void **state)
{
    (void)state;
    static const char *const lattices[][2] = {
        {"international", "W:WK46,K50:B7-10,17-20,27-30,37-40,K41"},
        {"turkish", "W:WKf1:Be8,c7,f7,d6,g6,e5,c4,b3,d3,g3,c2,f2"},
        {"frisian", "W:WK48,50:B8,12,14,K17,23,27,30,33,38,39,42,44"},
    };
    struct reference_routes expected = {0};
    for (int i = 0; i < COUNT_OF(lattices); i++) {
        const struct position position = test_position(lattices[i][0], lattices[i][1]);
        struct move_list legal = {0};
        const struct capture_summary summary = draughts_add_moves(
            draughts_variant(position_game(&position)), draughts_board(&position.setup), &legal);
        move_list_free(&legal);
        assert_true(summary.jumps > SEEN_WORTHWHILE);
        reference_generate(rules_named(lattices[i][0]), &position.setup, &expected);
        check_position(&position, &expected);
    }
    free(expected.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_agrees_with_the_obvious_generator),
        cmocka_unit_test(long_walks_agree_with_the_obvious_generator),
        cmocka_unit_test(a_king_among_scattered_men_does_not_hang),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
