/* Real files, as they are and again after writing and rereading. */
#include <glob.h>
#include <stdlib.h>
#include <unistd.h>

#include "files.h"
#include "media/game_file.h"
#include "support/corpus.h"
#include "support/program.h"

struct totals {
    int games;
    int plies;
    int faults;
    int syntax_faults;
    struct outcome outcome; /* of the last game */
    const struct game *game;
    struct fault fault;
};

static struct totals read_path(const char *path, const char *game, enum format round_trip)
{
    const struct read_options options = {.settings = game != NULL ? test_settings(game)
                                                                  : (struct settings){0}};
    struct totals totals = {0};
    struct game_file file;
    struct record record = {0};
    assert_ok(game_file_open(&file, path, &options, &totals.fault), &totals.fault);
    for (enum read_step step;
         (step = reader_next(file.reader, &record, &totals.fault)) != READ_END;) {
        if (step == READ_FAULT) {
            const dmk_status status = totals.fault.status;
            const bool asks =
                strstr(message_words(&totals.fault.cause, NULL).text, "--game") != NULL;
            totals.faults++;
            totals.syntax_faults += status == DMK_BAD_NOTATION || (status == DMK_BAD_FILE && !asks);
            continue;
        }
        totals.games++;
        totals.plies += record.ply;
        totals.outcome = record_outcome(&record);
        totals.game = record_game(&record);
        if (round_trip != FORMAT_UNKNOWN) {
            assert_round_trip(&record, round_trip);
        }
    }
    game_file_close(&file);
    record_free(&record);
    return totals;
}

static struct corpus_path path_in(const char *folder, const char *name)
{
    char relative[256];
    snprintf(relative, sizeof relative, "%s/%s", folder, name);
    return corpus_path(relative);
}

static void assert_number(int number, const char *expected)
{
    assert_int_equal(number, strtol(expected, NULL, 10));
}

static void check_counts(const char *folder, const char *table_name, enum format format)
{
    struct corpus_table table = corpus_open(table_name, '\t');
    assert_true(corpus_next(&table));
    while (corpus_next(&table)) {
        const struct totals totals = read_path(path_in(folder, table.fields[0]).text, NULL, format);
        assert_int_equal(totals.faults, 0);
        assert_number(totals.games, table.fields[1]);
        assert_number(totals.plies, table.fields[2]);
    }
}

static void pgn_counts_match(void **state)
{
    (void)state;
    check_counts("chess/pgn", "chess/pgn/expected.tsv", FORMAT_PGN);
}

static void pdn_counts_match(void **state)
{
    (void)state;
    check_counts("draughts/pdn", "draughts/pdn/expected.tsv", FORMAT_PDN);
}

static void psq_games_and_winners_match(void **state)
{
    (void)state;
    struct corpus_table table = corpus_open("gomoku/psq/expected.tsv", '\t');
    assert_true(corpus_next(&table));
    while (corpus_next(&table)) {
        const struct corpus_path path = path_in("gomoku/psq", table.fields[0]);
        read_path(path.text, NULL, FORMAT_SGF);
        const struct totals totals = read_path(path.text, NULL, FORMAT_PSQ);
        assert_int_equal(totals.games, 1);
        assert_string_equal(totals.game->name, table.fields[1]);
        assert_number(totals.plies, table.fields[2]);
        assert_non_null(totals.outcome.ending);
        const char *winner = colour_code(totals.outcome.winner);
        assert_string_equal(winner != NULL ? winner : "draw", table.fields[3]);
    }
}

static glob_t find_files(const char *pattern)
{
    glob_t found;
    assert_int_equal(glob(corpus_path(pattern).text, 0, NULL, &found), 0);
    return found;
}

/* They may hold an illegal move or name no game. */
static void the_files_of_the_pdn_standard_parse(void **state)
{
    (void)state;
    glob_t found = find_files("draughts/pdn-grammar/succeed/*.pdn");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const struct totals totals = read_path(found.gl_pathv[i], NULL, FORMAT_UNKNOWN);
        if (totals.syntax_faults > 0 || totals.games + totals.faults == 0) {
            fail_because("%s does not parse", found.gl_pathv[i]);
        }
    }
    globfree(&found);
    const struct corpus_path problems = corpus_path("draughts/pdn-grammar/succeed/gem.pdn");
    assert_int_equal(read_path(problems.text, "english", FORMAT_UNKNOWN).games, 162);
}

static void other_files_are_read(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        const char *game;
        enum format format;
        int games;
    } files[] = {
        {"chess/pgn-disputed/anastasian-lewis.pgn", NULL, FORMAT_PGN, 1},
        {"chess/pgn-disputed/empty_body.pgn", NULL, FORMAT_MOVES, 2},
        {"chess/pgn-disputed/unescaped_quote_header.pgn", NULL, FORMAT_PGN, 1},
        {"chess/tactics-wac.epd", NULL, FORMAT_PGN, 300},
        {"chess/openings-960.epd", "chess960", FORMAT_PGN, 960},
        {"draughts/openings-english.fen", "english", FORMAT_PDN, 157},
        {"draughts/openings-international.fen", NULL, FORMAT_PDN, 331},
        {"gomoku/openings-freestyle.txt", "gomoku size=20", FORMAT_SGF, 12},
        {"gomoku/renlib/I7.lib", NULL, FORMAT_SGF, 1},
        {"gomoku/renlib/example_for_science_with_variant_maybe.lib", NULL, FORMAT_SGF, 1},
        {"gomoku/renlib/lib_3_is_pass.lib", NULL, FORMAT_SGF, 1},
        {"gomoku/renlib/lib_4_in_corner.lib", NULL, FORMAT_SGF, 1},
        {"gomoku/renlib/lib_documented.lib", NULL, FORMAT_SGF, 1},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        const struct totals totals =
            read_path(corpus_path(files[i].path).text, files[i].game, files[i].format);
        assert_int_equal(totals.faults, 0);
        assert_int_equal(totals.games, files[i].games);
    }
}

static void other_variants_are_refused_by_name(void **state)
{
    (void)state;
    assert_run_fails(
        DAMOKU("check", corpus_path("chess/pgn-disputed/antichess-programfox.pgn").text), 1,
        "Antichess");
    assert_run_fails(
        DAMOKU("check", corpus_path("chess/pgn-disputed/saturs-jannlee-zh-lichess.pgn").text), 1,
        "Crazyhouse");
}

static void pgn_extract_accepts_what_is_written(void **state)
{
    (void)state;
    const char *peer = "/usr/games/pgn-extract";
    if (access(peer, X_OK) != 0) {
        skip();
    }
    glob_t found = find_files("chess/pgn/*.pgn");
    const struct scratch_path copy = scratch_path("copy.pgn");
    for (size_t i = 0; i < found.gl_pathc; i++) {
        output_of(DAMOKU("convert", found.gl_pathv[i], "-o", copy.text, "--force"));
        const struct run run =
            run_program((const char *const[]){peer, "-r", "-s", "--quiet", copy.text, NULL}, NULL);
        assert_int_equal(run.status, 0);
        assert_string_equal(run.err, "");
    }
    globfree(&found);
}

int main(void)
{
    corpus_require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pgn_counts_match),
        cmocka_unit_test(pdn_counts_match),
        cmocka_unit_test(psq_games_and_winners_match),
        cmocka_unit_test(the_files_of_the_pdn_standard_parse),
        cmocka_unit_test(other_files_are_read),
        cmocka_unit_test(other_variants_are_refused_by_name),
        cmocka_unit_test(pgn_extract_accepts_what_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
