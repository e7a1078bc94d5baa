/* Variations, notes, copies and declared results. */
#include "games.h"

static const char study[] = "[Result \"1-0\"]\n\n1. e4 $1 {best} e5 (1... c5 2. Nf3) 2. Nf3 1-0\n";

static int child(const dmk_game *game, int node, int index)
{
    for (node = dmk_node_first_child(game, node); index > 0; index--) {
        node = dmk_node_next_sibling(game, node);
    }
    return node;
}

static void assert_node_text(const dmk_game *game, int node, const char *expected)
{
    char text[256];
    dmk_node_text(game, node, DMK_STANDARD, text, sizeof text);
    assert_string_equal(text, expected);
}

static void a_tree_is_walked_from_anywhere(void **state)
{
    (void)state;
    dmk_game *game = game_read(study);
    const int first = child(game, DMK_ROOT, 0);
    const int sicilian = child(game, first, 1);
    int glyph = 0;
    assert_string_equal(dmk_node_comment(game, first, DMK_AFTER), "best");
    assert_int_equal(dmk_node_glyphs(game, first, &glyph, 1), 1);
    assert_int_equal(glyph, 1);
    assert_node_text(game, child(game, sicilian, 0), "Nf3");
    assert_int_equal(child(game, first, 2), DMK_NO_NODE);
    assert_int_equal(dmk_node_parent(game, sicilian), first);

    assert_works(dmk_game_go_to(game, first, NULL));
    assert_null(dmk_game_ending(game));
    const dmk_move move = move_of(game, "c5");
    assert_works(dmk_game_follow(game, &move, NULL));
    assert_int_equal(dmk_game_node(game), sicilian);
    assert_int_equal(dmk_game_undo(game, NULL), DMK_REFUSED);
    assert_int_equal(dmk_game_declare(game, DMK_BLACK, "forfeit", NULL), DMK_REFUSED);
    assert_works(dmk_game_go_to(game, dmk_game_last_node(game), NULL));
    assert_int_equal(dmk_game_winner(game), DMK_WHITE);
    assert_int_equal(dmk_game_evaluate(game), 30000);
    assert_int_equal(dmk_node_ply(game, child(game, sicilian, 0)), 3);
    dmk_game_free(game);
}

static void only_a_change_to_the_main_line_drops_the_result(void **state)
{
    (void)state;
    dmk_game *game = game_read(study);
    const int first = child(game, DMK_ROOT, 0);
    const int sicilian = child(game, first, 1);
    assert_works(dmk_game_go_to(game, child(game, sicilian, 0), NULL));
    assert_works(dmk_node_remove(game, dmk_game_node(game), NULL));
    assert_int_equal(dmk_game_node(game), sicilian);
    assert_works(dmk_game_play(game, "c3", NULL));
    assert_contains(written_as(game, NULL).text, "e5 (1... c5 2. c3) 2. Nf3 1-0");

    assert_works(dmk_node_promote(game, sicilian, NULL));
    assert_contains(written_as(game, NULL).text, "c5 (1... e5 2. Nf3) 2. c3 *");
    assert_null(dmk_game_tag(game, "Result"));
    assert_works(dmk_node_remove(game, first, NULL));
    assert_int_equal(dmk_game_ply(game), 0);
    assert_int_equal(dmk_node_parent(game, sicilian), DMK_NO_NODE);
    dmk_game_free(game);
}

static void what_is_no_node_is_refused(void **state)
{
    (void)state;
    dmk_game *game = game_read(study);
    const int reply = child(game, child(game, DMK_ROOT, 0), 0);
    const int nodes[] = {reply, child(game, reply, 0), DMK_NO_NODE, 99, INT32_MIN};
    assert_works(dmk_node_remove(game, reply, NULL));
    const struct text before = written_as(game, NULL);
    dmk_move move;
    for (int i = 0; i < COUNT_OF(nodes); i++) {
        assert_int_equal(dmk_game_go_to(game, nodes[i], NULL), DMK_BAD_ARGUMENT);
        assert_int_equal(dmk_node_promote(game, nodes[i], NULL), DMK_BAD_ARGUMENT);
        assert_int_equal(dmk_node_remove(game, nodes[i], NULL), DMK_BAD_ARGUMENT);
        assert_int_equal(dmk_node_move(game, nodes[i], &move, NULL), DMK_BAD_ARGUMENT);
        assert_int_equal(dmk_node_set_comment(game, nodes[i], DMK_AFTER, "", NULL),
                         DMK_BAD_ARGUMENT);
        assert_int_equal(dmk_node_set_glyphs(game, nodes[i], NULL, 0, NULL), DMK_BAD_ARGUMENT);
        assert_int_equal(dmk_node_set_clock(game, nodes[i], 0, NULL), DMK_BAD_ARGUMENT);
        assert_int_equal(dmk_node_first_child(game, nodes[i]), DMK_NO_NODE);
        assert_string_equal(dmk_node_comment(game, nodes[i], DMK_AFTER), "");
        assert_node_text(game, nodes[i], "");
    }
    assert_int_equal(dmk_node_remove(game, DMK_ROOT, NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_node_promote(game, DMK_ROOT, NULL), DMK_BAD_ARGUMENT);
    assert_string_equal(written_as(game, NULL).text, before.text);
    dmk_game_free(game);
}

static void notes_are_replaced_or_left_whole(void **state)
{
    (void)state;
    dmk_game *game = game_read(study);
    const int first = child(game, DMK_ROOT, 0);
    const int last = dmk_game_node(game);
    const char *lent = dmk_node_comment(game, first, DMK_AFTER);
    assert_works(dmk_node_set_comment(game, last, DMK_AFTER, lent, NULL));
    assert_works(dmk_node_set_comment(game, first, DMK_AFTER, " a\033b\nc ", NULL));
    assert_string_equal(dmk_node_comment(game, first, DMK_AFTER), "a\uFFFDb\nc");
    assert_int_equal(dmk_node_set_comment(game, first, (dmk_place)2, "", NULL), DMK_BAD_ARGUMENT);
    assert_works(dmk_node_set_glyphs(game, last, (int[]){3, 18}, 2, NULL));
    assert_int_equal(dmk_node_set_glyphs(game, last, (int[]){1, 256}, 2, NULL), DMK_BAD_ARGUMENT);
    const int many[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    assert_int_equal(dmk_node_set_glyphs(game, last, many, 12, NULL), DMK_TOO_LARGE);
    assert_works(dmk_node_set_clock(game, last, 61000, NULL));
    assert_int_equal(dmk_node_set_clock(game, last, -2, NULL), DMK_BAD_ARGUMENT);

    dmk_game *read = game_read(written_as(game, NULL).text);
    int glyphs[DMK_MOST_GLYPHS];
    assert_int_equal(dmk_node_glyphs(read, dmk_game_node(read), glyphs, DMK_MOST_GLYPHS), 2);
    assert_true(glyphs[0] == 3 && glyphs[1] == 18);
    assert_int_equal(dmk_node_clock(read, dmk_game_node(read)), 61000);
    assert_string_equal(dmk_node_comment(read, dmk_game_node(read), DMK_AFTER), "best");
    dmk_game_free(read);
    dmk_game_free(game);
}

static void try_moves_and_take_them_back(dmk_game *game, struct random *random)
{
    const struct text before = written_as(game, "moves");
    const int node = dmk_game_node(game);
    int played = 0;
    while (played < 3 && play_at_random(game, random)) {
        played++;
    }
    for (; played > 0; played--) {
        assert_works(dmk_game_undo(game, NULL));
    }
    assert_int_equal(dmk_game_node(game), node);
    assert_string_equal(written_as(game, "moves").text, before.text);
}

static void edit_at_random(dmk_game *game, struct random *random)
{
    const int node = random_below(random, 30);
    dmk_move far;
    dmk_move near;
    switch (random_below(random, 10)) {
    case 0:
        dmk_node_remove(game, node, NULL);
        break;
    case 1:
        dmk_node_promote(game, node, NULL);
        break;
    case 2:
        dmk_game_undo(game, NULL);
        break;
    case 3:
    case 4:
        if (dmk_node_move(game, node, &far, NULL) == DMK_OK) {
            assert_works(dmk_game_go_to(game, node, NULL));
            assert_works(dmk_game_move_at(game, dmk_game_ply(game), &near, NULL));
            assert_memory_equal(&far, &near, sizeof far);
        }
        break;
    default:
        play_at_random(game, random);
    }
}

static void any_edits_leave_a_game_that_copies_and_reads_back(void **state)
{
    (void)state;
    struct random random = {1};
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        dmk_game *game = game_at(dmk_catalogue(i), NULL, NULL);
        for (int edit = 0; edit < 200; edit++) {
            edit_at_random(game, &random);
            try_moves_and_take_them_back(game, &random);
            dmk_game *copy = NULL;
            assert_works(dmk_game_copy(game, &copy, NULL));
            const struct text position = position_of(game);
            const struct text text = written_as(game, "moves");
            dmk_game_free(game);
            game = copy;
            assert_string_equal(position_of(game).text, position.text);
            if (dmk_game_last_node(game) != DMK_ROOT) {
                dmk_game *read = game_read(text.text);
                assert_string_equal(written_as(read, "moves").text, text.text);
                dmk_game_free(read);
            }
        }
        dmk_game_free(game);
    }
}

static void assert_rebuilds(const char *name, const char *options, struct random *random)
{
    dmk_game *game = NULL;
    assert_works(dmk_game_new(name, options, &game, NULL));
    while (dmk_game_ply(game) < 20 && play_at_random(game, random)) {
    }
    /* One that is read has only its position to go by. */
    if (random_below(random, 2) == 0) {
        dmk_game *read = game_read(written_as(game, "moves").text);
        dmk_game_free(game);
        game = read;
    }
    struct text chosen;
    struct text first;
    dmk_board_options(dmk_game_board(game), chosen.text, sizeof chosen.text);
    dmk_game_first_position(game, first.text, sizeof first.text);
    const dmk_start start = {sizeof start, name, chosen.text, first.text, NULL};
    dmk_game *twin = NULL;
    assert_works(dmk_game_start(&start, &twin, NULL));
    for (int ply = 1; ply <= dmk_game_ply(game); ply++) {
        dmk_move move;
        assert_works(dmk_game_move_at(game, ply, &move, NULL));
        assert_works(dmk_game_make(twin, &move, NULL));
    }
    assert_string_equal(position_of(twin).text, position_of(game).text);
    assert_int_equal(dmk_game_seat(twin), dmk_game_seat(game));
    dmk_game_free(twin);
    dmk_game_free(game);
}

static void a_game_is_rebuilt_from_its_start_and_options(void **state)
{
    (void)state;
    struct random random = {1};
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        assert_rebuilds(dmk_catalogue(i), "seed=5", &random);
    }
    for (int i = 0; i < 8; i++) {
        assert_rebuilds("gomoku", "size=19 opening=swap2", &random);
        assert_rebuilds("renju", "opening=taraguchi", &random);
        assert_rebuilds("minesweeper", "width=12 height=7 mines=5 seed=3", &random);
    }
}

static void a_seat_is_not_a_colour(void **state)
{
    (void)state;
    dmk_game *game = NULL;
    assert_works(dmk_game_new("gomoku", "opening=swap2", &game, NULL));
    assert_works(dmk_game_play(game, "h8", NULL));
    assert_int_equal(dmk_game_turn(game), DMK_WHITE);
    assert_int_equal(dmk_game_seat(game), 1);
    assert_true(dmk_game_prompt(game, NULL, 0) > 0);
    assert_works(dmk_game_play(game, "h9", NULL));
    assert_works(dmk_game_play(game, "j9", NULL));
    assert_works(dmk_game_play(game, "swap", NULL));
    assert_int_equal(dmk_game_seat_colour(game, 0), DMK_BLACK);
    assert_int_equal(dmk_game_seat_colour(game, 2), DMK_NOBODY);
    dmk_game_free(game);
}

static void a_declared_result_is_written_and_can_be_taken_back(void **state)
{
    (void)state;
    dmk_game *game = game_at("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 7", NULL);
    char words[256];
    assert_int_equal(dmk_game_move_number(game), 7);
    assert_int_equal(dmk_game_declare(game, DMK_NOBODY, "resignation", NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_game_declare(game, DMK_WHITE, "agreement", NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_game_declare(game, DMK_WHITE, "checkmate", NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_game_declare(game, (dmk_colour)7, "forfeit", NULL), DMK_BAD_ARGUMENT);
    assert_works(dmk_game_declare(game, DMK_BLACK, "timeout", NULL));
    assert_string_equal(dmk_game_ending(game), "timeout-draw");
    assert_int_equal(dmk_game_declare(game, DMK_BLACK, "forfeit", NULL), DMK_GAME_OVER);
    assert_works(dmk_game_undo(game, NULL));
    assert_int_equal(dmk_game_describe_ending(game, NULL, 0), 0);
    assert_works(dmk_game_declare(game, DMK_BLACK, "resignation", NULL));
    dmk_game_describe_ending(game, words, sizeof words);
    assert_string_equal(words, "Black wins: resignation");
    assert_contains(written_as(game, NULL).text, "[Result \"0-1\"]");
    dmk_game_free(game);
}

static void taking_back_spares_the_variations(void **state)
{
    (void)state;
    dmk_game *game = game_read("1. e4 e5 (1... c5) *");
    assert_int_equal(dmk_game_take_back(game, NULL), DMK_REFUSED);
    assert_works(dmk_game_play(game, "Nf3", NULL));
    assert_works(dmk_game_take_back(game, NULL));
    assert_contains(written_as(game, NULL).text, "1. e4 e5 (1... c5) *");
    assert_works(dmk_game_undo(game, NULL));
    assert_contains(written_as(game, NULL).text, "1. e4 *");
    dmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_is_walked_from_anywhere),
        cmocka_unit_test(only_a_change_to_the_main_line_drops_the_result),
        cmocka_unit_test(what_is_no_node_is_refused),
        cmocka_unit_test(notes_are_replaced_or_left_whole),
        cmocka_unit_test(any_edits_leave_a_game_that_copies_and_reads_back),
        cmocka_unit_test(a_game_is_rebuilt_from_its_start_and_options),
        cmocka_unit_test(a_seat_is_not_a_colour),
        cmocka_unit_test(a_declared_result_is_written_and_can_be_taken_back),
        cmocka_unit_test(taking_back_spares_the_variations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
