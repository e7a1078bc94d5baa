#include <damoku/damoku.h>

#include "support/testing.h"

static const char three_games[] =
    "[White \"Ana\"]\n\n1. e4 {best} (1. d4 d5) 1... e5 2. Nf3 1-0\n\n"
    "[White \"Ben\"]\n\n1. e5 *\n\n"
    "[White \"Cem\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n";

static dmk_reader *reader_of(const char *text, const char *name)
{
    dmk_reader *reader = NULL;
    assert_int_equal(dmk_reader_new(text, strlen(text), name, &reader, NULL), DMK_OK);
    return reader;
}

static dmk_game *first_game_of(const char *text, const char *name)
{
    dmk_reader *reader = reader_of(text, name);
    dmk_game *game = NULL;
    assert_int_equal(dmk_reader_next(reader, &game, NULL), DMK_OK);
    assert_non_null(game);
    dmk_reader_free(reader);
    return game;
}

static void assert_written_contains(const dmk_game *game, const char *part)
{
    char *text = NULL;
    assert_int_equal(dmk_game_write(game, &text, NULL), DMK_OK);
    assert_contains(text, part);
    dmk_text_free(text);
}

static void reading_goes_on_after_a_bad_game(void **state)
{
    (void)state;
    dmk_reader *reader = reader_of(three_games, NULL);
    dmk_game *game = NULL;
    dmk_error error;
    assert_int_equal(dmk_reader_next(reader, &game, &error), DMK_OK);
    assert_string_equal(dmk_game_tag(game, "White"), "Ana");
    assert_int_equal(dmk_game_winner(game), DMK_WHITE);
    dmk_game_free(game);

    assert_int_not_equal(dmk_reader_next(reader, &game, &error), DMK_OK);
    assert_null(game);
    assert_int_equal(error.line, 7);

    assert_int_equal(dmk_reader_next(reader, &game, &error), DMK_OK);
    assert_string_equal(dmk_game_ending(game), "checkmate");
    assert_int_equal(dmk_game_undo(game, NULL), DMK_OK);
    assert_int_equal(dmk_board_turn(dmk_game_board(game)), DMK_BLACK);
    assert_null(dmk_game_ending(game));
    dmk_game_free(game);
    assert_int_equal(dmk_reader_next(reader, &game, &error), DMK_OK);
    assert_null(game);
    dmk_reader_free(reader);
}

static void a_read_game_keeps_its_notes_and_can_go_another_way(void **state)
{
    (void)state;
    dmk_game *game = first_game_of(three_games, NULL);
    assert_written_contains(game, "1. e4 {best} (1. d4 d5) 1... e5 2. Nf3 1-0");
    for (int i = 0; i < 4; i++) {
        assert_int_equal(dmk_game_undo(game, NULL), DMK_OK);
    }
    assert_int_equal(dmk_game_undo(game, NULL), DMK_REFUSED);
    assert_int_equal(dmk_game_play(game, "c4", NULL), DMK_OK);
    assert_written_contains(game, "\n\n1. c4 *");
    dmk_game_free(game);
}

static void a_files_result_gives_way_to_play(void **state)
{
    (void)state;
    dmk_game *game = first_game_of("[Result \"*\"]\n\n1. f3 e5 2. g4 *", NULL);
    assert_int_equal(dmk_game_play(game, "Qh4", NULL), DMK_OK);
    assert_written_contains(game, "[Result \"0-1\"]");
    assert_written_contains(game, "2. g4 Qh4# 0-1");
    dmk_game_free(game);

    game = first_game_of("[Result \"1-0\"]\n[Termination \"time forfeit\"]\n\n1. e4 1-0", NULL);
    assert_int_equal(dmk_game_undo(game, NULL), DMK_OK);
    assert_null(dmk_game_tag(game, "Result"));
    assert_null(dmk_game_tag(game, "Termination"));
    assert_written_contains(game, "1. e4 *");
    dmk_game_free(game);
}

static void tags_stay_text(void **state)
{
    (void)state;
    dmk_game *game = first_game_of("1. c3-d4 *", "russian");
    assert_int_equal(dmk_game_set_tag(game, "White", "A \"B\"", NULL), DMK_OK);
    assert_int_equal(dmk_game_set_tag(game, "Black", dmk_game_tag(game, "White"), NULL), DMK_OK);
    assert_int_equal(dmk_game_set_tag(game, "a]b", "", NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_game_set_tag(game, "", "", NULL), DMK_BAD_ARGUMENT);
    assert_written_contains(game, "[Black \"A \\\"B\\\"\"]");
    dmk_game_free(game);
}

static void a_tag_is_refused_rather_than_lost_in_writing(void **state)
{
    (void)state;
    static char text[10002];
    dmk_game *game = first_game_of("1. c3-d4 *", "russian");
    memset(text, 'a', 256);
    assert_int_equal(dmk_game_set_tag(game, text, "", NULL), DMK_BAD_ARGUMENT);
    memset(text, '"', sizeof text - 1);
    assert_int_equal(dmk_game_set_tag(game, "Event", text, NULL), DMK_TOO_LARGE);
    assert_int_equal(dmk_game_set_tag(game, "Event", text + 1, NULL), DMK_OK);
    assert_written_contains(game, "[Event \"\\\"\\\"");
    dmk_game_free(game);
}

static void a_tag_is_replaced_in_any_case(void **state)
{
    (void)state;
    dmk_game *game = first_game_of(three_games, NULL);
    assert_int_equal(dmk_game_set_tag(game, "white", "Dee", NULL), DMK_OK);
    assert_string_equal(dmk_game_tag(game, "white"), "Dee");
    assert_written_contains(game, "[White \"Dee\"]");
    dmk_game_free(game);
}

static void every_game_reads_back_as_it_was_written(void **state)
{
    (void)state;
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        dmk_game *game = NULL;
        dmk_moves *moves = NULL;
        char *text = NULL;
        assert_int_equal(dmk_game_new(dmk_catalogue(i), "seed=1", &game, NULL), DMK_OK);
        assert_int_equal(dmk_game_legal_moves(game, DMK_CANONICAL, &moves, NULL), DMK_OK);
        assert_int_equal(dmk_game_play(game, dmk_moves_at(moves, 0), NULL), DMK_OK);
        assert_int_equal(dmk_game_write(game, &text, NULL), DMK_OK);
        dmk_game *read = first_game_of(text, NULL);
        assert_string_equal(dmk_board_game(dmk_game_board(read)), dmk_catalogue(i));
        assert_true(dmk_board_key(dmk_game_board(read)) == dmk_board_key(dmk_game_board(game)));
        dmk_game_free(read);
        dmk_text_free(text);
        dmk_moves_free(moves);
        dmk_game_free(game);
    }
}

static bool give_up(int done, int total, void *calls)
{
    (void)done, (void)total;
    ++*(int *)calls;
    return false;
}

static bool is_cancelled_in_time(void *context)
{
    int *polls = context;
    return ++*polls > 3;
}

static void a_review_is_cancelled_within_a_position(void **state)
{
    (void)state;
    int polls = 0;
    const dmk_review_options endless = {.size = sizeof endless,
                                        .nodes = UINT64_C(1) << 50,
                                        .context = &polls,
                                        .is_cancelled = is_cancelled_in_time};
    dmk_game *game = NULL;
    dmk_review *review = NULL;
    assert_int_equal(dmk_game_new("chess", NULL, &game, NULL), DMK_OK);
    assert_int_equal(dmk_game_play(game, "e4", NULL), DMK_OK);
    assert_int_equal(dmk_review_new(game, &endless, &review, NULL), DMK_REFUSED);
    dmk_game_free(game);
}

static void a_review_gives_reasons_and_can_be_cancelled(void **state)
{
    (void)state;
    dmk_game *game = first_game_of("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0", NULL);
    dmk_review *review = NULL;
    dmk_review_options options = {.size = sizeof options, .nodes = 2000};
    assert_int_equal(dmk_review_new(game, &options, &review, NULL), DMK_OK);
    assert_int_equal(dmk_review_turning_point(review), 6);
    assert_true(dmk_review_accuracy(review, DMK_WHITE) > dmk_review_accuracy(review, DMK_BLACK));

    dmk_verdict verdict = {.size = sizeof verdict};
    dmk_moves *line = NULL;
    assert_int_equal(dmk_review_verdict(review, 6, &verdict, &line, NULL), DMK_OK);
    assert_string_equal(verdict.label, "blunder");
    assert_contains(verdict.reason, "Qxf7#");
    assert_string_equal(dmk_moves_at(line, 0), "h5f7");
    assert_int_equal(dmk_review_verdict(review, 7, &verdict, NULL, NULL), DMK_OK);
    assert_null(verdict.kind);
    assert_string_equal(verdict.reason, "");
    assert_int_equal(dmk_review_verdict(review, 8, &verdict, NULL, NULL), DMK_BAD_ARGUMENT);
    dmk_moves_free(line);
    dmk_review_free(review);

    int calls = 0;
    options.progress = give_up;
    options.context = &calls;
    assert_int_equal(dmk_review_new(game, &options, &review, NULL), DMK_REFUSED);
    assert_true(calls > 0);
    dmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_goes_on_after_a_bad_game),
        cmocka_unit_test(a_read_game_keeps_its_notes_and_can_go_another_way),
        cmocka_unit_test(a_files_result_gives_way_to_play),
        cmocka_unit_test(tags_stay_text),
        cmocka_unit_test(a_tag_is_refused_rather_than_lost_in_writing),
        cmocka_unit_test(a_tag_is_replaced_in_any_case),
        cmocka_unit_test(every_game_reads_back_as_it_was_written),
        cmocka_unit_test(a_review_is_cancelled_within_a_position),
        cmocka_unit_test(a_review_gives_reasons_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
