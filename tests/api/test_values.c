/* Moves as values and as steps. */
#include "games.h"

enum { PLIES = 150, MOVES_TRIED = 12 };

static void assert_same_move(const dmk_move *a, const dmk_move *b)
{
    assert_memory_equal(a, b, sizeof *a);
}

static int count_pieces(const dmk_game *game, dmk_colour colour)
{
    int count = 0;
    const dmk_board *board = dmk_game_board(game);
    for (int cell = DMK_NO_CELL; (cell = dmk_board_next_piece(board, colour, cell)) >= 0;) {
        count++;
    }
    return count;
}

static void check_texts(const dmk_game *game, const dmk_move *move, const char *canonical)
{
    char name[256];
    dmk_move_name(move, name, sizeof name);
    assert_string_equal(name, move->has_name ? canonical : "");
    assert_int_equal(move->has_name, dmk_game_move_captures(game, move, NULL, 0) < 2);
    assert_string_equal(text_of(game, move, DMK_CANONICAL).text, canonical);
    assert_true(strlen(text_of(game, move, DMK_WORDS).text) > 0);
    for (dmk_notation notation = DMK_CANONICAL; notation <= DMK_LONG; notation++) {
        const dmk_move read = move_of(game, text_of(game, move, notation).text);
        assert_same_move(&read, move);
    }
}

static void check_steps(const dmk_game *game, const dmk_move *move)
{
    int steps[DMK_MOST_STEPS];
    const int count = dmk_game_move_steps(game, move, steps, DMK_MOST_STEPS);
    dmk_next next = {.size = sizeof next};
    for (int i = 0; i < count; i++) {
        assert_works(dmk_game_next_steps(game, steps, i, &next, NULL));
        assert_false(next.is_complete);
        bool is_offered = false;
        for (int j = 0; j < next.count; j++) {
            is_offered |= next.steps[j] == steps[i];
        }
        assert_true(is_offered);
    }
    assert_works(dmk_game_next_steps(game, steps, count, &next, NULL));
    assert_true(next.is_complete);
    assert_same_move(&next.move, move);
}

static void check_make_and_undo(dmk_game *game, const dmk_move *move)
{
    const struct text before = position_of(game);
    const struct text standard = text_of(game, move, DMK_STANDARD);
    const dmk_colour victim = opposite(dmk_game_turn(game));
    const int left = count_pieces(game, victim) - dmk_game_move_captures(game, move, NULL, 0);
    assert_works(dmk_game_make(game, move, NULL));
    if (strcmp(dmk_board_game(dmk_game_board(game)), "minesweeper") != 0) {
        assert_int_equal(count_pieces(game, victim), left);
    }
    assert_string_equal(text_of(game, move, DMK_STANDARD).text, standard.text);
    assert_int_not_equal(dmk_game_make(game, move, NULL), DMK_OK);

    dmk_move played;
    assert_works(dmk_game_move_at(game, dmk_game_ply(game), &played, NULL));
    assert_same_move(&played, move);
    assert_works(dmk_game_undo(game, NULL));
    assert_string_equal(position_of(game).text, before.text);
}

static void check_position(dmk_game *game, struct random *random)
{
    dmk_move moves[MOST_MOVES];
    dmk_moves *texts = NULL;
    const int count = dmk_game_list(game, moves, MOST_MOVES);
    assert_works(dmk_game_legal_moves(game, DMK_CANONICAL, &texts, NULL));
    assert_int_equal(count, dmk_moves_count(texts));
    assert_int_equal(count, dmk_game_list(game, NULL, 0));
    assert_int_equal(count == 0, dmk_game_ending(game) != NULL);
    for (int i = 0; i < min_int(count, MOVES_TRIED); i++) {
        const int index = count > MOVES_TRIED ? random_below(random, count) : i;
        check_texts(game, &moves[index], dmk_moves_at(texts, index));
        check_steps(game, &moves[index]);
        check_make_and_undo(game, &moves[index]);
    }
    dmk_moves_free(texts);
}

static void values_agree_with_texts_in_every_game_and_language(void **state)
{
    (void)state;
    struct random random = {1};
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        dmk_game *game = game_at(dmk_catalogue(i), NULL, NULL);
        for (int ply = 0; ply < PLIES && play_at_random(game, &random); ply++) {
            dmk_game_set_language(game, dmk_language_at(random_below(&random, 6)));
            check_position(game, &random);
        }
        dmk_game_free(game);
    }
}

static void promotions_read_back_in_every_language(void **state)
{
    (void)state;
    struct random random = {1};
    for (int i = 0; dmk_language_at(i) != NULL; i++) {
        const char *code = dmk_language_code(dmk_language_at(i));
        dmk_game *game = game_at("chess", "r6k/1P6/8/8/8/8/8/7K w - - 0 1", code);
        check_position(game, &random);
        dmk_game_free(game);
    }
}

static void a_list_may_be_longer_than_any_board_of_gomoku(void **state)
{
    (void)state;
    dmk_game *game = NULL;
    assert_works(dmk_game_new("minesweeper", "width=40 height=30 mines=9", &game, NULL));
    assert_int_equal(dmk_game_list(game, NULL, 0), 1200);
    check_position(game, &(struct random){1});
    dmk_game_free(game);
}

static void a_move_of_another_position_or_game_is_refused(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "");
    dmk_game *other = game_at("chess960", position_of(game).text, NULL);
    const dmk_move move = move_of(game, "d4");
    dmk_error error;
    assert_int_equal(dmk_game_make(other, &move, &error), DMK_ILLEGAL_MOVE);
    assert_string_equal(error.message, "that move belongs to another position");
    assert_string_equal(text_of(other, &move, DMK_STANDARD).text, "");
    assert_int_equal(dmk_game_move_steps(other, &move, NULL, 0), -1);
    assert_int_equal(dmk_game_move_captures(other, &move, NULL, 0), -1);
    assert_string_equal(text_of(game, &move, (dmk_notation)9).text, "");
    dmk_game_free(other);

    other = game_after("chess", "Nf3 Nf6");
    assert_int_equal(dmk_game_make(other, &move, NULL), DMK_ILLEGAL_MOVE);
    dmk_game_free(other);
    other = game_after("chess", "Nf3 Nf6 Ng1 Ng8");
    assert_works(dmk_game_make(other, &move, NULL));
    dmk_game_free(other);
    dmk_game_free(game);
}

static void a_resting_king_cannot_repeat_an_earlier_move(void **state)
{
    (void)state;
    dmk_game *game = game_at("frisian", "W:WK50,46:BK1", NULL);
    const dmk_move move = move_of(game, "50-44");
    static const char *const round_trip[] = {"50-39", "1-7", "39-44", "7-12", "44-50", "12-1"};
    const uint64_t key = dmk_board_key(dmk_game_board(game));
    for (int i = 0; i < COUNT_OF(round_trip); i++) {
        assert_works(dmk_game_play(game, round_trip[i], NULL));
    }
    assert_true(dmk_board_key(dmk_game_board(game)) == key);
    assert_int_equal(dmk_game_play(game, "50-44", NULL), DMK_ILLEGAL_MOVE);
    assert_int_equal(dmk_game_make(game, &move, NULL), DMK_ILLEGAL_MOVE);
    dmk_game_free(game);
}

static void a_damaged_move_is_refused(void **state)
{
    (void)state;
    for (int i = 0; dmk_catalogue(i) != NULL; i++) {
        dmk_game *game = game_at(dmk_catalogue(i), NULL, NULL);
        dmk_move whole;
        dmk_game_list(game, &whole, 1);
        for (size_t bit = 0; bit <= 8 * sizeof whole; bit++) {
            dmk_move move = {0};
            if (bit < 8 * sizeof whole) {
                move = whole;
                ((unsigned char *)&move)[bit / 8] ^= (unsigned char)(1 << bit % 8);
            }
            assert_int_equal(dmk_game_make(game, &move, NULL), DMK_ILLEGAL_MOVE);
            assert_int_equal(dmk_move_name(&move, NULL, 0), 0);
        }
        dmk_game_free(game);
    }
}

static void no_value_is_played_after_the_end(void **state)
{
    (void)state;
    dmk_game *game = game_after("chess", "e4");
    const dmk_move move = move_of(game, "e5");
    assert_works(dmk_game_make(game, &move, NULL));
    assert_works(dmk_game_undo(game, NULL));
    assert_works(dmk_game_declare(game, DMK_WHITE, "resignation", NULL));
    assert_int_equal(dmk_game_make(game, &move, NULL), DMK_GAME_OVER);
    assert_int_equal(dmk_game_list(game, NULL, 0), 0);
    dmk_game_free(game);
}

static void steps_name_the_rule_that_they_break(void **state)
{
    (void)state;
    dmk_game *game = game_at("chess", "4k3/P7/8/3pP3/8/8/8/4K3 w - d6 0 1", NULL);
    dmk_next next = {.size = sizeof next};
    dmk_error error;
    assert_works(dmk_game_next_steps(game, (int[]){8, 0}, 2, &next, NULL));
    assert_false(next.is_complete || next.is_decided);
    assert_int_equal(next.count, 4);
    assert_int_equal(next.steps[0], DMK_FIRST_CHOICE);
    assert_int_equal(dmk_game_next_steps(game, (int[]){8, 1}, 2, &next, &error), DMK_ILLEGAL_MOVE);
    assert_contains(error.message, "pawn");
    static const int no_steps[] = {-1, 64, DMK_FIRST_CHOICE + 4, 65536 + 8, INT32_MIN};
    for (int i = 0; i < COUNT_OF(no_steps); i++) {
        assert_int_equal(dmk_game_next_steps(game, &no_steps[i], 1, &next, NULL), DMK_BAD_ARGUMENT);
    }
    assert_int_equal(dmk_game_next_steps(game, NULL, -1, &next, NULL), DMK_BAD_ARGUMENT);
    assert_int_equal(dmk_game_next_steps(game, NULL, 73, &next, NULL), DMK_BAD_ARGUMENT);

    const dmk_move passing = move_of(game, "exd6");
    int taken = DMK_NO_CELL;
    assert_int_equal(dmk_game_move_captures(game, &passing, &taken, 1), 1);
    assert_int_equal(taken, dmk_board_cell_named(dmk_game_board(game), "d5"));
    assert_string_equal(text_of(game, &passing, DMK_WORDS).text,
                        "pawn from e5 to d6, takes the pawn on d5 en passant");
    dmk_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_agree_with_texts_in_every_game_and_language),
        cmocka_unit_test(promotions_read_back_in_every_language),
        cmocka_unit_test(a_list_may_be_longer_than_any_board_of_gomoku),
        cmocka_unit_test(a_move_of_another_position_or_game_is_refused),
        cmocka_unit_test(a_resting_king_cannot_repeat_an_earlier_move),
        cmocka_unit_test(a_damaged_move_is_refused),
        cmocka_unit_test(no_value_is_played_after_the_end),
        cmocka_unit_test(steps_name_the_rule_that_they_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
