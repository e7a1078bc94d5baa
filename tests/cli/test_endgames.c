/* Making endgame tables, and who uses them. */
#include <stdio.h>

#include "store/store.h"
#include "support/program.h"
#include "support/testing.h"

#define WON_ENDING "W:WK29,K30:BK1"

static struct run analyse(const char *game)
{
    return DAMOKU("analyse", game, "--position", WON_ENDING, "--depth", "1");
}

static struct scratch_path path_of(const char *game)
{
    struct scratch_path path;
    struct buffer text = buffer_over(path.text, sizeof path.text);
    assert_ok(store_endgames_path(game, false, &text, NULL), NULL);
    return path;
}

static void make_tables(void)
{
    assert_contains(output_of(DAMOKU("endgames", "checkers", "--pieces", "3")), "english.endgames");
}

static void analysis_finds_the_tables(void **state)
{
    (void)state;
    assert_null(strstr(output_of(analyse("english")), "is winning"));
    make_tables();
    assert_contains(output_of(analyse("english")), "is winning");
}

/* Whether its games hold a score that only tables give. */
static bool match_uses_tables(const char *player)
{
    const struct scratch_path path = scratch_path("match.pdn");
    struct buffer games = {0};
    output_of(DAMOKU("match", "english", player, "damoku", "--position", WON_ENDING, "--depth", "1",
                     "--games", "2", "--force", "-o", path.text));
    read_file(path.text, &games);
    const bool found = strstr(buffer_text(&games), "+298.00") != NULL;
    buffer_free(&games);
    return found;
}

static void a_match_uses_them_only_when_asked(void **state)
{
    (void)state;
    char player[600];
    make_tables();
    snprintf(player, sizeof player, "damoku,Endgames=%s", path_of("english").text);
    assert_false(match_uses_tables("damoku"));
    assert_true(match_uses_tables(player));
}

static void assert_refused(const char *game, const char *why)
{
    const struct run run = analyse(game);
    assert_contains(run.err, why);
    assert_contains(output_of(run), "Best move");
    assert_null(strstr(run.out, "is winning"));
}

static void write_tables(const char *game, const struct buffer *bytes, size_t length)
{
    FILE *file = fopen(path_of(game).text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes->bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

static void a_damaged_file_is_refused(void **state)
{
    (void)state;
    struct buffer bytes = {0};
    make_tables();
    read_file(path_of("english").text, &bytes);
    write_tables("pool", &bytes, bytes.length);
    assert_refused("pool", "for another game");
    write_tables("english", &bytes, bytes.length - 1);
    assert_refused("english", "damaged");
    write_tables("english", &bytes, bytes.length + 1);
    assert_refused("english", "damaged");
    write_tables("english", &bytes, 0);
    assert_refused("english", "not a file of endgame tables");
    bytes.bytes[bytes.length / 2] ^= 1;
    write_tables("english", &bytes, bytes.length);
    assert_refused("english", "damaged");
    buffer_free(&bytes);
}

static void what_cannot_be_made_is_explained(void **state)
{
    (void)state;
    assert_contains(DAMOKU("endgames", "chess").err, "cannot make endgame tables for chess");
    assert_contains(DAMOKU("endgames", "frisian").err, "cannot make endgame tables for frisian");
    assert_run_fails(DAMOKU("endgames", "draughts", "--pieces", "5"), 2, "from 2 to 4 pieces");
}

int main(void)
{
    scratch_folder();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(analysis_finds_the_tables),
        cmocka_unit_test(a_match_uses_them_only_when_asked),
        cmocka_unit_test(a_damaged_file_is_refused),
        cmocka_unit_test(what_cannot_be_made_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
