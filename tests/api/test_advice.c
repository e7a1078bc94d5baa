/* Lines, progress, hints, threats and annotated reviews. */
#include "games.h"

static const char fork_position[] = "r3k3/8/8/3N4/8/8/4P3/4K3 w - - 0 1";

static int make_engine(void **state)
{
    return dmk_engine_new(1, 1, (dmk_engine **)state, NULL);
}

static int free_engine(void **state)
{
    dmk_engine_free(*state);
    return 0;
}

static void every_game_gives_lines_that_can_be_played(void **state)
{
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        dmk_game *game = game_at(dmk_catalogue(i), NULL, NULL);
        const dmk_search search = {.size = sizeof search, .nodes = 3000, .lines = 3};
        dmk_result best = {.size = sizeof best};
        dmk_result line = {.size = sizeof line};
        assert_works(dmk_engine_search(*state, game, &search, &best, NULL, NULL));
        const int count = dmk_engine_line_count(*state);
        assert_in_range(count, i == 0 ? 3 : 1, 3);
        for (int index = 0; index < count; index++) {
            dmk_moves *moves = NULL;
            assert_works(dmk_engine_line(*state, index, DMK_STANDARD, &line, &moves, NULL));
            assert_int_equal(strcmp(line.best, best.best) == 0, index == 0);
            assert_true(line.score <= best.score);
            assert_works(dmk_game_go_to(game, DMK_ROOT, NULL));
            for (int ply = 0; ply < dmk_moves_count(moves); ply++) {
                assert_works(dmk_game_play(game, dmk_moves_at(moves, ply), NULL));
            }
            dmk_moves_free(moves);
        }
        assert_int_equal(dmk_engine_line(*state, count, DMK_LONG, &line, NULL, NULL),
                         DMK_BAD_ARGUMENT);
        dmk_game_free(game);
    }
}

struct watch {
    dmk_engine *engine;
    int depth;
    int last_depth; /* at which to stop, or 0 to stop between depths */
};

static bool watch_search(const dmk_result *so_far, void *context)
{
    struct watch *watch = context;
    if (so_far == NULL) {
        return watch->last_depth != 0;
    }
    assert_int_equal(so_far->depth, ++watch->depth);
    assert_int_equal(dmk_engine_line_count(watch->engine), 2);
    return so_far->depth != watch->last_depth;
}

static void progress_stops_a_search_that_would_never_end(void **state)
{
    dmk_game *game = game_after("chess", "e4");
    dmk_result result = {.size = sizeof result};
    for (int last_depth = 0; last_depth <= 4; last_depth += 4) {
        struct watch watch = {*state, 0, last_depth};
        const dmk_search search = {.size = sizeof search,
                                   .depth = 100,
                                   .lines = 2,
                                   .progress = watch_search,
                                   .context = &watch};
        assert_works(dmk_engine_search(*state, game, &search, &result, NULL, NULL));
        assert_true(last_depth == 0 || watch.depth == last_depth);
        move_of(game, result.best);
    }

    /* The stop is spent, and the first release's struct ends before the lines. */
    dmk_search search = {.size = offsetof(dmk_search, lines), .depth = 6, .lines = 65};
    assert_works(dmk_engine_search(*state, game, &search, &result, NULL, NULL));
    assert_int_equal(result.depth, 6);
    search.size = sizeof search;
    assert_int_equal(dmk_engine_search(*state, game, &search, &result, NULL, NULL),
                     DMK_BAD_ARGUMENT);
    dmk_game_free(game);
}

static void a_hint_gives_more_and_more_away(void **state)
{
    dmk_game *game = game_at("chess", fork_position, NULL);
    const dmk_question question = {.size = sizeof question, .nodes = 5000};
    dmk_hint hint = {.size = sizeof hint};
    assert_works(dmk_engine_hint(*state, game, &question, &hint, NULL));
    assert_string_equal(hint.kind, "fork");
    assert_string_equal(hint.piece, "Move the knight on d5.");
    assert_string_equal(hint.best, "d5c7");
    assert_int_equal(hint.cell_count, 1);
    assert_int_equal(hint.cells[0], dmk_board_cell_named(dmk_game_board(game), "d5"));
    assert_int_equal(dmk_engine_line_count(*state), 0);

    dmk_game_set_language(game, language_of("de"));
    assert_works(dmk_engine_hint(*state, game, &question, &hint, NULL));
    assert_contains(hint.text, "Sc7+");
    assert_contains(hint.piece, "Springer");

    struct watch watch = {0};
    const dmk_question endless = {sizeof endless, UINT64_C(1) << 50, watch_search, &watch};
    dmk_game_free(game);
    game = game_after("chess", "");
    assert_int_equal(dmk_engine_hint(*state, game, &endless, &hint, NULL), DMK_REFUSED);
    dmk_game_free(game);
}

static void every_game_has_a_legal_hint(void **state)
{
    const dmk_question question = {.size = sizeof question, .nodes = 300};
    struct random random = {1};
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        dmk_game *game = game_at(dmk_catalogue(i), NULL, NULL);
        do {
            dmk_hint hint = {.size = sizeof hint};
            dmk_threat threat = {.size = sizeof threat};
            const dmk_status status = dmk_engine_hint(*state, game, &question, &hint, NULL);
            assert_int_equal(status, dmk_game_ending(game) != NULL ? DMK_GAME_OVER : DMK_OK);
            if (status == DMK_OK) {
                move_of(game, hint.best);
                assert_true(hint.text[0] != '\0');
                assert_int_equal(dmk_engine_threat(*state, game, &question, &threat, NULL),
                                 hint.kind != NULL ? DMK_OK : DMK_UNSUPPORTED);
                assert_int_equal(threat.kind != NULL, threat.move[0] != '\0');
            }
        } while (dmk_game_ply(game) < 16 && play_at_random(game, &random));
        dmk_game_free(game);
    }
}

static void a_threat_names_its_move(void **state)
{
    dmk_game *game = game_after("chess", "e4 e5 Bc4 Nc6 Qh5");
    const dmk_question question = {.size = sizeof question, .nodes = 5000};
    dmk_threat threat = {.size = sizeof threat};
    assert_works(dmk_engine_threat(*state, game, &question, &threat, NULL));
    assert_string_equal(threat.move, "h5f7");
    assert_contains(threat.text, "Qxf7#");
    dmk_game_free(game);
}

static void a_review_is_written_into_a_copy_of_its_game(void **state)
{
    (void)state;
    dmk_game *game =
        game_read("[White \"Ana\"]\n1. e4 {mine} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    const dmk_review_options options = {.size = sizeof options, .nodes = 2000};
    dmk_review *review = NULL;
    assert_works(dmk_game_go_to(game, DMK_ROOT, NULL));
    dmk_game_set_language(game, language_of("de"));
    assert_works(dmk_review_new(game, &options, &review, NULL));
    dmk_game_free(game);
    assert_int_equal(dmk_review_plies(review), 7);

    dmk_verdict verdict = {.size = sizeof verdict};
    char *page = NULL;
    assert_works(dmk_review_verdict(review, 6, &verdict, NULL, NULL));
    assert_contains(verdict.reason, "Dxf7#");
    assert_works(dmk_review_write(review, &page, NULL));
    assert_contains(page, "Ana");
    assert_works(dmk_review_game(review, &game, NULL));
    assert_contains(dmk_node_comment(game, dmk_node_parent(game, dmk_game_node(game)), DMK_AFTER),
                    verdict.reason);
    assert_contains(written_as(game, NULL).text, "{mine}");
    dmk_text_free(page);
    dmk_review_free(review);
    dmk_game_free(game);

    game = game_after("chess", "");
    assert_works(dmk_review_new(game, &options, &review, NULL));
    assert_works(dmk_review_write(review, &page, NULL));
    dmk_game_free(game);
    assert_works(dmk_review_game(review, &game, NULL));
    dmk_text_free(page);
    dmk_review_free(review);
    dmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_gives_lines_that_can_be_played),
        cmocka_unit_test(progress_stops_a_search_that_would_never_end),
        cmocka_unit_test(a_hint_gives_more_and_more_away),
        cmocka_unit_test(every_game_has_a_legal_hint),
        cmocka_unit_test(a_threat_names_its_move),
        cmocka_unit_test(a_review_is_written_into_a_copy_of_its_game),
    };
    return cmocka_run_group_tests(tests, make_engine, free_engine);
}
