/* Parts that reach the same answer by different means must agree, on positions of random play and
 * on random arrangements that no game could reach. */
#include "base/random.h"
#include "chess/kernel.h"
#include "chess/rules.h"
#include "positions.h"

enum { GAMES = 12, PLIES = 100, ARRANGEMENTS = 400 };

typedef void position_check(const struct position *position, struct random *random);

static void check_random_game(position_check *check, struct random *random)
{
    const struct settings settings =
        settings_preset(test_settings("chess960").game, random_next(random));
    struct position position;
    assert_ok(position_start(&position, &settings, NULL), NULL);
    for (int ply = 0; ply < PLIES && chess_has_moves(board_of(&position.setup)); ply++) {
        chess_move moves[MAX_CHESS_MOVES];
        const int count = chess_list_moves(board_of(&position.setup), moves);
        position_play(&position, move_widen(moves[random_below(random, count)]));
        check(&position, random);
    }
}

static void check_random_arrangement(position_check *check, struct random *random)
{
    static const char letters[] = "PNBRQpnbrq";
    struct position position;
    struct setup setup;
    do {
        setup = test_setup("chess", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq");
        for (int pieces = random_below(random, 20); pieces > 0; pieces--) {
            const int letter = (unsigned char)letters[random_below(random, (int)strlen(letters))];
            assert_ok(setup_put(&setup, random_below(random, SQUARES), letter, NULL), NULL);
        }
    } while (position_from_setup(&position, &setup, NULL) != DMK_OK);
    check(&position, random);
}

static void check_everywhere(position_check *check)
{
    struct random random = {960};
    for (int i = 0; i < GAMES; i++) {
        check_random_game(check, &random);
    }
    for (int i = 0; i < ARRANGEMENTS; i++) {
        check_random_arrangement(check, &random);
    }
}

static void compare_kernels(const struct position *position, struct random *random)
{
    (void)random;
    const struct chess_board *board = board_of(&position->setup);
    assert_int_equal(chess_best_kernel()->perft(board, 2), chess_portable_kernel.perft(board, 2));
}

static void both_kernels_count_alike(void **state)
{
    (void)state;
    check_everywhere(compare_kernels);
}

static void compare_legality(const struct position *position, struct random *random)
{
    (void)random;
    const struct chess_board *board = board_of(&position->setup);
    chess_move moves[MAX_CHESS_MOVES];
    const int count = chess_list_moves(board, moves);
    for (int i = 0; i < count; i++) {
        assert_true(move_is_legal(board, moves[i]));
    }
    int legal_codes = 0;
    for (bitboard origins = occupied_squares(board); origins != 0;) {
        for (int code = bits_pop(&origins); code <= UINT16_MAX; code += SQUARES) {
            legal_codes += move_is_legal(board, (chess_move)code);
        }
    }
    assert_int_equal(legal_codes, count);
}

static void exactly_the_listed_moves_pass_as_legal(void **state)
{
    (void)state;
    check_everywhere(compare_legality);
}

static void read_random_texts(const struct position *position, struct random *random)
{
    static const char *const pieces[] = {"a", "b", "c", "e", "g", "h", "1",  "2",  "4",  "7",
                                         "8", "0", "N", "B", "K", "Q", "x",  "-",  "=",  "+",
                                         "O", "(", ")", " ", "♘", "p", "e4", "c1", "g8", "\xe2"};
    for (int i = 0; i < 100; i++) {
        struct move_text text;
        struct buffer out = buffer_over(text.text, sizeof text.text);
        for (int length = random_below(random, 5); length > 0; length--) {
            buffer_add(&out, pieces[random_below(random, COUNT_OF(pieces))]);
        }
        buffer_add(&out, i % 3 == 0
                             ? ""
                             : cell_name(&position->setup, random_below(random, SQUARES)).text);
        const char *letters = i % 2 == 0 ? NULL : "RDTAC";
        struct move move;
        struct fault fault = {0};
        if (position_read_move(position, span_of(text.text), letters, &move, &fault) == DMK_OK) {
            assert_true(move_is_legal(board_of(&position->setup), move_narrow(move)));
            /* A remark keeps the text from the shortcut, and must not change its meaning. */
            struct move remarked;
            buffer_add(&out, "!");
            assert_ok(position_read_move(position, span_of(text.text), letters, &remarked, &fault),
                      &fault);
            assert_true(move_equals(move, remarked));
        } else {
            assert_false(message_is_empty(&fault.cause));
        }
    }
}

static void any_text_gives_a_legal_move_or_a_cause(void **state)
{
    (void)state;
    check_everywhere(read_random_texts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_kernels_count_alike),
        cmocka_unit_test(exactly_the_listed_moves_pass_as_legal),
        cmocka_unit_test(any_text_gives_a_legal_move_or_a_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
