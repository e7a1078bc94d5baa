#include "engines/books/syzygy.h"
#include "support/corpus.h"
#include "talk.h"

static struct talk *start_with(const char *option, const char *file)
{
    struct talk *talk = talk_start("uci");
    struct buffer line = {0};
    buffer_printf(&line, "setoption name %s value %s\n", option, corpus_path(file).text);
    /* Twice, since a GUI may send it again. */
    talk_say(talk, buffer_text(&line));
    talk_say(talk, buffer_text(&line));
    talk_ask(talk, "isready", "readyok");
    assert_not_heard(talk, "error");
    buffer_free(&line);
    return talk;
}

static struct talk *start_with_tables(void)
{
    if (!syzygy_is_built_in()) {
        skip();
    }
    return start_with("SyzygyPath", "chess/syzygy");
}

static void the_book_leads_through_the_lasker_trap(void **state)
{
    (void)state;
    struct talk *talk = start_with("BookFile", "chess/polyglot-lasker-trap.bin");
    talk_say(talk, "position startpos moves d2d4 d7d5 c2c4");
    assert_contains(talk_ask(talk, "go depth 50", "bestmove"), "bestmove e7e5");
    talk_say(talk, "position startpos moves d2d4 d7d5 c2c4 e7e5 d4e5 d5d4 e2e3 f8b4 c1d2 d4e3 "
                   "d2b4 e3f2 e1e2");
    assert_contains(talk_ask(talk, "go depth 50", "bestmove"), "bestmove f2g1n");
    talk_ask(talk, "setoption name OwnBook value false\ngo depth 2", "bestmove");
    assert_heard(talk, "info depth 2");
    talk_end(talk);
}

static void the_tables_choose_at_the_root(void **state)
{
    (void)state;
    struct talk *talk = start_with_tables();
    /* The tables know that a rook wins and a bishop does not. */
    talk_ask(talk,
             "position fen 8/6P1/8/8/8/8/2K5/k7 w - - 0 1\ngo depth 1 searchmoves g7g8b g7g8r",
             "bestmove");
    assert_heard(talk, "bestmove g7g8r");
    assert_heard(talk, "score cp 29800");
    talk_ask(talk, "position fen 7k/8/8/8/8/8/7P/7K w - - 0 1\ngo depth 3", "bestmove");
    assert_heard(talk, "score cp 0 ");
    talk_end(talk);
}

static void the_search_probes_the_tables(void **state)
{
    (void)state;
    struct talk *talk = start_with_tables();
    talk_ask(talk, "position fen 7k/8/8/8/8/8/Kn6/R7 w - - 0 1\ngo depth 3", "bestmove");
    assert_heard(talk, "bestmove a2b2");
    assert_heard(talk, "score cp 29999");
    talk_end(talk);
}

/* At this depth the search alone would wander. */
static void a_won_ending_is_won(void **state)
{
    (void)state;
    struct talk *talk = start_with_tables();
    struct buffer game = {0};
    buffer_add(&game, "position fen 8/8/8/4k3/8/8/8/R3K3 w - - 0 1 moves");
    for (int ply = 0; ply <= 100; ply++) {
        talk_say(talk, buffer_text(&game));
        const char *move = talk_ask(talk, "go depth 1", "bestmove") + strlen("bestmove");
        if (strcmp(move, " (none)") == 0) {
            break;
        }
        buffer_add_bytes(&game, move, strlen(" a1a2"));
    }
    assert_heard(talk, "score mate 0");
    buffer_free(&game);
    talk_end(talk);
}

int main(void)
{
    corpus_require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_book_leads_through_the_lasker_trap),
        cmocka_unit_test(the_tables_choose_at_the_root),
        cmocka_unit_test(the_search_probes_the_tables),
        cmocka_unit_test(a_won_ending_is_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
