#include <stdio.h>

#include "record/material.h"
#include "support/testing.h"

static struct record record_of(const char *game, const char *position, const char *moves)
{
    const struct position start = test_position(game, position);
    struct record record = {0};
    struct fault fault;
    assert_ok(record_start(&record, &start, &fault), &fault);
    assert_ok(record_play_text(&record, span_of(moves), &fault), &fault);
    return record;
}

static void moves_are_read_as_people_paste_them(void **state)
{
    (void)state;
    struct record chess = record_of("chess", NULL, "1.e4, e5\u00a02. Ng1\u2013f3 2...Nc6\n");
    assert_int_equal(chess.ply, 4);
    assert_int_equal(record_move_number(&chess, 3), 2);

    struct fault fault;
    assert_int_equal(record_play_text(&chess, span_of("Bb5 Ke6"), &fault), DMK_ILLEGAL_MOVE);
    assert_message_contains(&fault.cause, "move 2 of the list, Ke6");
    record_free(&chess);

    struct record stones = record_of("tictactoe", NULL, "0 0 b2 2,2");
    assert_position_text(record_position(&stones), "x2/1o1/2x w");
    assert_int_equal(record_move_number(&stones, 1), 1);
    assert_int_equal(record_move_number(&stones, 2), 2);
    record_free(&stones);
}

static int plies_in(const char *game, const char *moves)
{
    struct record record = record_of(game, NULL, moves);
    const int plies = record.ply;
    record_free(&record);
    return plies;
}

static void each_games_own_lists_are_read(void **state)
{
    (void)state;
    assert_int_equal(plies_in("chess", "1. e4 e5 2. Nf3 1/2-1/2\n"), 3);
    assert_int_equal(plies_in("international", "1. 32-28 19-23 2. 28x19 *"), 3);
    assert_int_equal(plies_in("renju", "h8i9j10 7 6 1-0"), 4);
    assert_int_equal(plies_in("renju opening=swap2", "h8h9j10 swap"), 4);
    assert_int_equal(plies_in("minesweeper mines=60 boards=classic", "open e5 f a1 unflag a1"), 3);

    struct record record = record_of("chess", NULL, "");
    assert_int_equal(record_play_text(&record, span_of("e4 1-0 e5"), NULL), DMK_BAD_NOTATION);
    record_free(&record);
}

static void the_cursor_walks_between_variations(void **state)
{
    (void)state;
    struct record record = record_of("chess", NULL, "e4 e5 Nf3");
    const uint64_t main_key = record.keys[3];
    record_rewind(&record, 1);
    assert_ok(record_play_text(&record, span_of("c5 c3 d5"), NULL), NULL);
    const int sideline = record_node(&record);
    const uint64_t side_key = record.keys[4];

    struct record copy = {0};
    assert_ok(record_copy(&copy, &record, NULL), NULL);
    record_free(&record);
    assert_ok(record_go_to_end(&copy, NULL), NULL);
    assert_true(copy.ply == 3 && copy.keys[3] == main_key);
    assert_ok(record_go_to(&copy, sideline, NULL), NULL);
    assert_true(copy.ply == 4 && copy.keys[4] == side_key);
    record_free(&copy);
}

static void comments_grow_in_any_order(void **state)
{
    (void)state;
    struct record record = record_of("chess", NULL, "e4");
    struct tree *tree = &record.tree;
    assert_ok(tree_add_comment(tree, 1, COMMENT_AFTER, span_of("best"), NULL), NULL);
    assert_ok(tree_add_comment(tree, ROOT_NODE, COMMENT_AFTER, span_of("start"), NULL), NULL);
    assert_ok(tree_add_comment(tree, 1, COMMENT_AFTER, span_of("by"), NULL), NULL);
    assert_ok(tree_add_comment(tree, 1, COMMENT_AFTER, span_of("test"), NULL), NULL);
    assert_string_equal(tree_comment(tree, 1, COMMENT_AFTER), "best by test");
    assert_string_equal(tree_comment(tree, ROOT_NODE, COMMENT_AFTER), "start");
    assert_string_equal(tree_comment(tree, 1, COMMENT_BEFORE), "");
    record_free(&record);
}

static void a_promotion_is_no_capture(void **state)
{
    (void)state;
    struct record record = record_of("chess", "r3k3/1P6/8/3p4/4P3/8/8/4K3 w", "exd5 Kf7 bxa8=Q");
    const struct material material = material_of(&record);
    assert_string_equal(material.captured[DMK_WHITE], "rp");
    assert_string_equal(material.captured[DMK_BLACK], "");
    assert_int_equal(material.on_board[DMK_WHITE] - material.on_board[DMK_BLACK], 10);
    record_free(&record);
}

static void replaced_comments_and_tags_give_their_room_back(void **state)
{
    (void)state;
    struct record record = record_of("chess", NULL, "e4 e5");
    struct tree *tree = &record.tree;
    struct fault fault;
    struct move setup;
    int node = NO_NODE;
    assert_ok(tree_set_comment(tree, 1, COMMENT_BEFORE, "early", &fault), &fault);
    assert_ok(tree_keep_setup(tree, span_of("a position"), &setup, &fault), &fault);
    assert_ok(tree_add(tree, 2, setup, &node, &fault), &fault);
    assert_ok(tree_set_comment(tree, 2, COMMENT_AFTER, "late", &fault), &fault);
    assert_ok(tags_set(&record.tags, span_of("White"), span_of("Ana"), &fault), &fault);

    char text[128];
    for (int i = 0; i < 10000; i++) {
        snprintf(text, sizeof text, "%0100d", i);
        assert_ok(tree_set_comment(tree, 1, COMMENT_AFTER, text, &fault), &fault);
        assert_ok(tags_set(&record.tags, span_of("Event"), span_of(text), &fault), &fault);
        assert_string_equal(tree_comment(tree, 1, COMMENT_AFTER), text);
        assert_string_equal(tags_get(&record.tags, "Event"), text);
    }
    assert_in_range(tree->texts.length + record.tags.texts.length, 1, 10000);
    assert_ok(tree_add_comment(tree, 2, COMMENT_AFTER, span_of("on"), &fault), &fault);
    assert_string_equal(tree_comment(tree, 1, COMMENT_BEFORE), "early");
    assert_string_equal(tree_comment(tree, 2, COMMENT_AFTER), "late on");
    assert_string_equal(tree_setup_text(tree, tree->nodes[node].move), "a position");
    assert_string_equal(tags_get(&record.tags, "White"), "Ana");
    record_free(&record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_read_as_people_paste_them),
        cmocka_unit_test(each_games_own_lists_are_read),
        cmocka_unit_test(the_cursor_walks_between_variations),
        cmocka_unit_test(comments_grow_in_any_order),
        cmocka_unit_test(replaced_comments_and_tags_give_their_room_back),
        cmocka_unit_test(a_promotion_is_no_capture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
