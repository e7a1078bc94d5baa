/* What a position's text holds beside the pieces: a king's run, and the counts towards a draw. */
#include "draughts/moves/generator.h"
#include "games/catalogue.h"
#include "support/program.h"
#include "support/testing.h"

static void a_frisian_king_keeps_its_run(void **state)
{
    (void)state;
    struct position position = test_position("frisian", "W:WK47,45:B1,2,3");
    test_play(&position, "47-42 1-6 42-48 2-7 48-43 3-9");
    assert_position_text(&position, "W:WK43,45:B6,7,9:K43=3");
    position = test_position("frisian", "W:WK43,45:B6,7,9:K43=3");
    assert_legal_moves(&position, "45-40");

    position = test_position("frisian", "B:WK48,45:BK2,6:K48=1:K2=2");
    test_play(&position, "2-7 45-40");
    assert_position_text(&position, "B:W40,K48:B6,K7:K7=3");
}

static void only_a_near_draw_is_written(void **state)
{
    (void)state;
    struct position position = test_position("english", "W:WK32:BK1:king-moves=59");
    assert_position_text(&position, "W:WK32:BK1");
    test_play(&position, "32-28");
    assert_position_text(&position, "B:WK28:BK1:king-moves=60");
}

static void counts_that_do_not_fit_are_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "W:WK43,45:B6:K43=4", "W:WK43,45:B6:K45=1",       "W:WK43:B6:K43=1",
        "W:WK43,45:B6:K43=",  "W:WK43,45:B6:K99=1",       "W:WK43,K44,45:B6:K43=1:K44=1",
        "W:WK43,45:B6:=1",    "W:WK43,45:B6:lone-king=1", "W:W45:B6:king-moves=1",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_position_refused("frisian", texts[i], "does not fit");
    }
    assert_position_refused("international", "W:WK43,45:B6:K43=1", "does not fit");
}

static struct position reloaded(const struct position *position)
{
    struct buffer text = {0};
    setup_write(&position->setup, FOR_PLAYERS, &text);
    const struct position copy = test_position(position_game(position)->name, buffer_text(&text));
    buffer_free(&text);
    assert_int_equal(position_key(&copy), position_key(position));
    return copy;
}

/* Pieces that are seldom left to be taken last until a rule draws the game. */
static struct move cautious_move(const struct position *position, const struct move_list *legal,
                                 struct random *random)
{
    for (int tries = 1;; tries++) {
        const struct move move = legal->moves[random_below(random, (int)legal->count)];
        struct position next = *position;
        position_play(&next, move);
        const struct draughts_board *board = draughts_board(&next.setup);
        if (tries == 8 || draughts_capturers(draughts_variant(position_game(position)), board,
                                             board->turn) == 0) {
            return move;
        }
    }
}

/* Plays a random game beside a copy that is reloaded every ten moves. Returns if a rule drew it. */
static bool play_beside_a_copy(const struct game *game, struct random *random)
{
    struct position position = test_position(game->name, NULL);
    struct position copy = position;
    struct move_list legal = {0};
    struct move_list copied = {0};
    for (int ply = 1; position_outcome(&position, 1).ending == NULL; ply++) {
        assert_ok(position_moves(&position, &legal, NULL), NULL);
        assert_ok(position_moves(&copy, &copied, NULL), NULL);
        assert_int_equal(copied.count, legal.count);
        const struct move move = cautious_move(&position, &legal, random);
        position_play(&position, move);
        position_play(&copy, move);
        assert_ptr_equal(position_outcome(&copy, 1).ending, position_outcome(&position, 1).ending);
        copy = ply % 20 == 0 ? reloaded(&position) : copy;
    }
    move_list_free(&legal);
    move_list_free(&copied);
    return position_outcome(&position, 1).winner == DMK_NOBODY;
}

static void a_reloaded_position_plays_on_alike(void **state)
{
    (void)state;
    struct random random = {1};
    int draws = 0;
    for (int index = 0; index < catalogue_count(); index++) {
        const struct game *game = catalogue_game(index);
        for (int round = 0; round < 100 && strcmp(game->family, "draughts") == 0; round++) {
            draws += play_beside_a_copy(game, &random);
        }
    }
    assert_true(draws > 50);
}

static void files_and_the_library_keep_the_counts(void **state)
{
    (void)state;
    const struct scratch_path file = scratch_write(
        "run.pdn", "[GameType \"40\"]\n[FEN \"W:WK43,45:B6,7,9:K43=3\"]\n\n1. 45-40 *\n");
    output_of(DAMOKU("library", "import", file.text));
    assert_contains(output_of(DAMOKU("library", "export")), "[FEN \"W:WK43,45:B6,7,9:K43=3\"]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frisian_king_keeps_its_run),
        cmocka_unit_test(only_a_near_draw_is_written),
        cmocka_unit_test(counts_that_do_not_fit_are_refused),
        cmocka_unit_test(a_reloaded_position_plays_on_alike),
        cmocka_unit_test(files_and_the_library_keep_the_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
