#include "positions.h"

static struct words text_of(const struct setup *setup)
{
    struct words words;
    struct buffer out = buffer_over(words.text, sizeof words.text);
    setup_write(setup, FOR_PLAYERS, &out);
    return words;
}

static void assert_rewritten(const char *game, const char *text, const char *expected)
{
    const struct setup setup = test_setup(game, text);
    assert_string_equal(text_of(&setup).text, expected);
}

static void assert_cells(const struct setup *setup, const struct cell_set *set, const char *names)
{
    struct cell_set expected = {0};
    for (struct span rest = span_of(names); rest.length > 0;) {
        cell_set_add(&expected, cell_read(setup, span_take_word(&rest)));
    }
    assert_memory_equal(set, &expected, sizeof expected);
}

static void assert_reach(const char *fen, const char *from, const char *enters, const char *takes)
{
    const struct setup setup = test_setup("chess", fen);
    struct reach reach;
    assert_ok(setup_reach(&setup, cell_named(&setup, from), &reach, NULL), NULL);
    assert_cells(&setup, &reach.enters, enters);
    assert_cells(&setup, &reach.captures, takes);
}

static void assert_edited(const char *fen, const char *cell, int piece, const char *expected)
{
    struct setup setup = test_setup("chess", fen);
    assert_ok(setup_put(&setup, cell_named(&setup, cell), piece, NULL), NULL);
    assert_string_equal(text_of(&setup).text, expected);
    const struct setup fresh = test_setup("chess", expected);
    assert_int_equal(setup_key(&setup), setup_key(&fresh));
}

static void later_fields_of_a_fen_are_optional(void **state)
{
    (void)state;
    assert_rewritten("chess", "4k3/8/8/8/8/8/8/4K2R", "4k3/8/8/8/8/8/8/4K2R w - - 0 1");
    assert_rewritten("chess", "4k3/8/8/8/8/8/8/4K2R  b K", "4k3/8/8/8/8/8/8/4K2R b K - 0 1");
    assert_rewritten("chess", "4k3/8/8/8/8/8/8/4K2R w KQkq - 3 0",
                     "4k3/8/8/8/8/8/8/4K2R w K - 3 1");
}

static void en_passant_is_written_only_when_legal(void **state)
{
    (void)state;
    assert_rewritten("chess", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1");
    assert_rewritten("chess", "4k3/8/8/3p4/8/8/8/4K3 w - d6", "4k3/8/8/3p4/8/8/8/4K3 w - - 0 1");
    assert_rewritten("chess", "4k3/8/8/K2pP2r/8/8/8/8 w - d6", "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1");
}

static void an_inner_rook_goes_by_its_file(void **state)
{
    (void)state;
#define TWO_ROOKS "4k3/8/8/8/8/8/8/4K1RR w "
    assert_rewritten("chess960", TWO_ROOKS "G", TWO_ROOKS "G - 0 1");
    assert_rewritten("chess960", TWO_ROOKS "H", TWO_ROOKS "K - 0 1");
    struct position position = chess960(TWO_ROOKS "K");
    assert_move_refused(&position, "O-O", DMK_ILLEGAL_MOVE, "rook on g1 is in the way");
    position = chess960(TWO_ROOKS "G");
    test_play(&position, "O-O");
    assert_position_text(&position, "4k3/8/8/8/8/8/8/5RKR b - - 1 1");
    assert_position_refused("chess960", TWO_ROOKS "GH", "cannot both castle");
    assert_position_refused("chess", TWO_ROOKS "G", "only in chess960");
}

static void a_bad_position_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"4k3/8/8/8/4P4/8/8/4K3", "rank 4 has 9 squares"},
        {"4k3/8/8/8/8/8/8/4K2", "rank 1 has 7 squares"},
        {"4k3/8/8/8/8/8/4K3", "this has 7"},
        {"4k3/8/3é4/8/8/8/8/4K3", "\"é\" on rank 6"},
        {"4k3/8/8/8/8/8/8/4K3 x", "w or b"},
        {"4k3/8/8/8/8/8/8/4K3 w KX", "castling rights"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "\"e9\""},
        {"4k3/8/8/8/8/8/8/4K3 w - e6", "en passant square e6"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1", "\"-1\""},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "move counter"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 more", "\"more\" follows"},
        {"8/8/8/8/8/8/8/4K3", "no black king"},
        {"4k3/8/8/8/8/8/8/K3K3", "a1 and e1"},
        {"P3k3/8/8/8/8/8/8/4K3", "pawn on a8"},
        {"8/8/8/8/8/8/4k3/4K3", "next to each other"},
        {"R3k3/8/8/8/8/8/8/4K3 w", "Black is in check"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_position_refused("chess", cases[i][0], cases[i][1]);
    }
}

static void chess960_starts_follow_the_standard_numbering(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"chess960 start=0", "BBQNNRKR w KQkq"},   {"chess960 start=1", "BQNBNRKR w KQkq"},
        {"chess960 start=96", "BBQNRNKR w KQkq"},  {"chess960 start=518", "RNBQKBNR w KQkq"},
        {"chess960 start=534", "RNBKQBNR w KQkq"}, {"chess960 start=959", "RKRNNQBB w KQkq"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct setup setup = test_setup(cases[i][0], NULL);
        assert_contains(text_of(&setup).text, cases[i][1]);
    }
}

static uint64_t key_of_random_start(uint64_t seed)
{
    const struct settings settings = settings_preset(test_settings("chess960").game, seed);
    struct setup setup;
    assert_ok(setup_start(&setup, &settings, NULL), NULL);
    return setup_key(&setup);
}

static void the_seed_chooses_the_start(void **state)
{
    (void)state;
    assert_int_equal(key_of_random_start(1), key_of_random_start(1));
    assert_int_not_equal(key_of_random_start(1), key_of_random_start(2));
}

/* Libraries of games store them. */
static void keys_never_change(void **state)
{
    (void)state;
    const struct setup setup = test_setup("chess", "r3k2r/1nbq4/8/8/3pP3/8/1NBQ4/R3K2R b KQkq e3");
    assert_int_equal(setup_key(&setup), UINT64_C(0xb288420bfb535f01));
}

static void reach_works_on_any_arrangement(void **state)
{
    (void)state;
    assert_reach(NULL, "g8", "f6 h6", "");
    assert_reach(NULL, "e4", "", "");
    assert_reach(KIWIPETE, "e1", "c1 d1 f1 g1", "");
    assert_reach("8/8/8/8/8/p7/8/R1N5", "a1", "a2 a3 b1", "a3");
    assert_reach("P7/8/8/8/8/8/8/8", "a8", "", "");
    assert_reach("8/8/8/8/8/8/1n6/P7", "a1", "a2 b2", "b2");
    assert_reach("8/8/8/3pP3/8/8/8/8 w - d6", "e5", "d6 e6", "d6");
    assert_reach("r7/8/8/8/8/8/N7/K7", "a2", "", "");
    assert_reach("r7/8/8/8/8/8/N7/K6K", "a2", "b4 c3 c1", "");
}

static void finds_kings_and_attackers_on_any_arrangement(void **state)
{
    (void)state;
    const struct setup setup = test_setup("chess", "3r4/8/8/2p5/8/4K3/4K3/3R3P");
    const struct rules *rules = setup.game->rules;
    assert_int_equal(rules->king(&setup, DMK_BLACK), DMK_NO_CELL);
    assert_int_equal(rules->king(&setup, DMK_WHITE), cell_named(&setup, "e3"));
    struct cell_set set = {0};
    rules->attackers(&setup, cell_named(&setup, "d4"), DMK_BLACK, &set);
    assert_cells(&setup, &set, "d8 c5");
    rules->attackers(&setup, cell_named(&setup, "d2"), DMK_WHITE, &set);
    assert_cells(&setup, &set, "d1 e2 e3");
}

static int evaluation_of(const char *fen)
{
    const struct setup setup = test_setup("chess", fen);
    return setup.game->evaluate(&setup);
}

static void evaluates_any_arrangement_from_whites_view(void **state)
{
    (void)state;
    assert_int_equal(evaluation_of(NULL), 0);
    assert_int_equal(evaluation_of("8/8/8/8/8/8/8/8"), 0);
    assert_true(evaluation_of("P7/8/8/8/3Q4/8/8/P7 b") > 800);
    assert_int_equal(evaluation_of("P7/8/5n2/8/3Q4/8/K7/P6K"),
                     -evaluation_of("p6k/k7/8/3q4/8/5N2/8/p7"));
}

static void editing_drops_the_rights_that_it_voids(void **state)
{
    (void)state;
    const char *fen = "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1";
    assert_edited(fen, "h1", 'R', fen);
    assert_edited(fen, "h1", DMK_EMPTY, "r3k2r/8/8/3pP3/8/8/8/R3K3 w Qkq d6 0 1");
    assert_edited(fen, "e8", 'q', "r3q2r/8/8/3pP3/8/8/8/R3K2R w KQ - 0 1");
    assert_edited(fen, "a4", 'K', "r3k2r/8/8/3pP3/K7/8/8/R3K2R w kq d6 0 1");
    assert_edited(fen, "d5", 'n', "r3k2r/8/8/3nP3/8/8/8/R3K2R w KQkq - 0 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(later_fields_of_a_fen_are_optional),
        cmocka_unit_test(en_passant_is_written_only_when_legal),
        cmocka_unit_test(an_inner_rook_goes_by_its_file),
        cmocka_unit_test(a_bad_position_is_refused_with_its_cause),
        cmocka_unit_test(chess960_starts_follow_the_standard_numbering),
        cmocka_unit_test(the_seed_chooses_the_start),
        cmocka_unit_test(keys_never_change),
        cmocka_unit_test(reach_works_on_any_arrangement),
        cmocka_unit_test(finds_kings_and_attackers_on_any_arrangement),
        cmocka_unit_test(evaluates_any_arrangement_from_whites_view),
        cmocka_unit_test(editing_drops_the_rights_that_it_voids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
