#include "engines/books/polyglot.h"
#include "talk.h"

static uint64_t key_after(const char *position, const char *moves)
{
    struct record record = {0};
    const struct position start = test_position("chess", position);
    assert_ok(record_start(&record, &start, NULL), NULL);
    assert_ok(record_play_text(&record, span_of(moves), NULL), NULL);
    const uint64_t key = polyglot_key(&record);
    record_free(&record);
    return key;
}

/* The values are the test data in the description of the format. */
static void keys_are_those_of_the_format(void **state)
{
    (void)state;
    assert_int_equal(key_after(NULL, ""), 0x463b96181691fc9c);
    assert_int_equal(key_after(NULL, "e4 d5 e5"), 0x662fafb965db29d4);
    assert_int_equal(key_after(NULL, "e4 d5 e5 f5"), 0x22a48b5a8e47ff78);
    assert_int_equal(key_after(NULL, "e4 d5 e5 f5 Ke2 Kf7"), 0x00fdd303c946bdd9);
    assert_int_equal(key_after(NULL, "a4 b5 h4 b4 c4"), 0x3c8123ea7b067637);
    assert_int_equal(key_after(NULL, "a4 b5 h4 b4 c4 bxc3 Ra3"), 0x5c3f9b829b279560);
}

static void a_pinned_pawn_still_counts_for_en_passant(void **state)
{
    (void)state;
    assert_int_not_equal(key_after("4r2k/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d5"),
                         key_after("4r2k/8/8/3pP3/8/8/8/4K3 w - - 0 2", ""));
}

static void write_entry(FILE *file, uint64_t key, int from, int to, int weight)
{
    const uint64_t halves[] = {key, (uint64_t)(from << 6 | to) << 48 | (uint64_t)weight << 32};
    for (int i = 0; i < 16; i++) {
        fputc((int)(halves[i / 8] >> (56 - i % 8 * 8) & 0xff), file);
    }
}

static void only_legal_moves_with_weight_are_played(void **state)
{
    (void)state;
    enum { A1 = 0, E1 = 4, H1 = 7, A2 = 8, E8 = 60, GAMES = 40 };
    const char *fen = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1";
    const uint64_t key = key_after(fen, "");
    const struct scratch_path path = scratch_path("a book.bin");
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    write_entry(file, key - 1, A1, A2, 100);
    write_entry(file, key, E1, E8, 100);
    write_entry(file, key, A1, A2, 0);
    write_entry(file, key, E1, H1, 1);
    write_entry(file, key, E1, A1, 1);
    write_entry(file, key + 1, A1, A2, 100);
    assert_int_equal(fclose(file), 0);

    struct buffer script = {0};
    buffer_printf(&script, "setoption name BookFile value %s\n", path.text);
    for (int i = 0; i < GAMES; i++) {
        buffer_printf(&script, "ucinewgame\nposition fen %s\ngo depth 50\n", fen);
    }
    const char *out =
        output_of(DAMOKU_FED(buffer_text(&script), "engine", "uci", "--seed", "1", "--hash", "1"));
    assert_in_range(count_in(out, "bestmove e1g1"), 1, GAMES - 1);
    assert_int_equal(count_in(out, "bestmove e1g1") + count_in(out, "bestmove e1c1"), GAMES);
    buffer_free(&script);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_those_of_the_format),
        cmocka_unit_test(a_pinned_pawn_still_counts_for_en_passant),
        cmocka_unit_test(only_legal_moves_with_weight_are_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
