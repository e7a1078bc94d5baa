/* Random games of every kind, with all that a record can hold, survive each format. */
#include "base/random.h"
#include "files.h"
#include "games/catalogue.h"

enum { GAMES_EACH = 12, MOST_PLIES = 60, MOST_DEPTH = 3 };

struct maker {
    struct random random;
    struct record record;
    struct move_list legal;
    bool annotated;
    struct fault fault;
};

static bool one_in(struct maker *maker, int odds)
{
    return maker->annotated && random_below(&maker->random, odds) == 0;
}

/* Words that each mean something to some parser. */
static void add_awkward_words(struct maker *maker, int most, struct buffer *out)
{
    static const char *const words[] = {
        "plain",  "1-0",    "(;B[aa])", "\"quoted\"", "back\\", "%escape",
        "[Event", "\"x\"]", "{open",    "é",          "Иван",   "高",
        "12.",    "*",      ";",        "$1",         "a:b",    "[%eval 0.2]",
    };
    for (int count = 1 + random_below(&maker->random, most); count > 0; count--) {
        buffer_add(out, words[random_below(&maker->random, COUNT_OF(words))]);
        buffer_add(out, count > 1 ? " " : "");
    }
}

static void add_comment(struct maker *maker, enum comment_place place)
{
    struct buffer text = {0};
    add_awkward_words(maker, 30, &text);
    if (one_in(maker, 4)) {
        buffer_add(&text, "\n\n");
        add_awkward_words(maker, 5, &text);
    }
    assert_ok(tree_add_comment(&maker->record.tree, record_node(&maker->record), place,
                               span_of_buffer(&text), &maker->fault),
              &maker->fault);
    buffer_free(&text);
}

static void annotate(struct maker *maker)
{
    struct record *record = &maker->record;
    if (one_in(maker, 6)) {
        add_comment(maker, COMMENT_AFTER);
    }
    while (one_in(maker, 6)) {
        const uint8_t nag = (uint8_t)random_below(&maker->random, one_in(maker, 2) ? 7 : 256);
        assert_ok(tree_add_nag(&record->tree, record_node(record), nag, &maker->fault),
                  &maker->fault);
    }
    if (record->ply > 0 && one_in(maker, 3)) {
        record->tree.nodes[record_node(record)].clock_ms = random_below(&maker->random, 9000000);
    }
}

static bool play_something(struct maker *maker)
{
    struct record *record = &maker->record;
    assert_ok(position_moves(record_position(record), &maker->legal, &maker->fault), &maker->fault);
    if (maker->legal.count == 0) {
        return false;
    }
    if (!one_in(maker, 30) || record_append(record, NULL_MOVE, NULL) != DMK_OK) {
        const struct move move =
            maker->legal.moves[random_below(&maker->random, (int)maker->legal.count)];
        assert_ok(record_append(record, move, &maker->fault), &maker->fault);
    }
    annotate(maker);
    return true;
}

static void play_line(struct maker *maker, int plies, int depth)
{
    struct record *record = &maker->record;
    for (int i = 0; i < plies && play_something(maker); i++) {
        const int node = record_node(record);
        const int ply = record->ply;
        if (i == 0 && depth > 0 && one_in(maker, 3)) {
            add_comment(maker, COMMENT_BEFORE);
        }
        while (depth < MOST_DEPTH && one_in(maker, 10)) {
            record_rewind(record, ply - 1);
            play_line(maker, 1 + random_below(&maker->random, 6), depth + 1);
            assert_ok(record_go_to(record, node, &maker->fault), &maker->fault);
        }
    }
}

static void add_tags(struct maker *maker)
{
    static const char *const names[] = {"White",     "Black",    "Event",
                                        "Annotator", "WhiteElo", "My_tag2"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        struct buffer value = {0};
        add_awkward_words(maker, 4, &value);
        if (one_in(maker, 2)) {
            assert_ok(tags_set(&maker->record.tags, span_of(names[i]), span_of_buffer(&value),
                               &maker->fault),
                      &maker->fault);
        }
        buffer_free(&value);
    }
}

static void declare_result(struct maker *maker)
{
    static const struct ending *const endings[] = {&ending_resignation, &ending_timeout,
                                                   &ending_forfeit, &ending_adjudication,
                                                   &ending_recorded};
    struct record *record = &maker->record;
    const int choice = random_below(&maker->random, 2 * COUNT_OF(endings));
    if (record_board_outcome(record).ending != NULL || record_game(record)->seats == 1) {
        return;
    }
    if (choice < COUNT_OF(endings)) {
        record->declared =
            outcome_win((dmk_colour)random_below(&maker->random, 2), endings[choice]);
    } else if (choice == COUNT_OF(endings)) {
        record->declared = outcome_draw(&ending_agreement);
    }
}

static void make_game(struct maker *maker, struct settings settings)
{
    struct record *record = &maker->record;
    struct position start;
    settings.seed = random_next(&maker->random);
    assert_ok(position_start(&start, &settings, &maker->fault), &maker->fault);
    assert_ok(record_start(record, &start, &maker->fault), &maker->fault);
    if (settings.game->seats == 2 && one_in(maker, 3)) {
        play_line(maker, 1 + random_below(&maker->random, 12), MOST_DEPTH);
        start = *record_position(record);
        assert_ok(record_start(record, &start, &maker->fault), &maker->fault);
    }
    add_tags(maker);
    annotate(maker);
    play_line(maker, random_below(&maker->random, MOST_PLIES), 0);
    declare_result(maker);
}

static void check_game(struct settings settings, enum format format)
{
    struct maker maker = {.random = {format}, .annotated = format != FORMAT_PSQ};
    for (int i = 0; i < GAMES_EACH && format_holds(format, settings.game); i++) {
        make_game(&maker, settings);
        struct buffer ignored = {0};
        /* PSQ refuses a game with a pass. */
        if (format != FORMAT_PSQ ||
            writer_add_game(&ignored, &maker.record, format, NULL, NULL) == DMK_OK) {
            assert_round_trip(&maker.record, format);
        }
        buffer_free(&ignored);
    }
    record_free(&maker.record);
    move_list_free(&maker.legal);
}

static void check_format(enum format format)
{
    static const char *const with_options[] = {
        "gomoku size=9 opening=swap2", "renju opening=soosorv8", "renju opening=taraguchi10",
        "caro size=20 five=exact"};
    for (int i = 0; i < catalogue_count(); i++) {
        check_game(settings_preset(catalogue_game(i), 0), format);
    }
    for (int i = 0; i < COUNT_OF(with_options) && format != FORMAT_PSQ; i++) {
        check_game(test_settings(with_options[i]), format);
    }
}

static void pgn_keeps_everything(void **state)
{
    (void)state;
    check_format(FORMAT_PGN);
}

static void pdn_keeps_everything(void **state)
{
    (void)state;
    check_format(FORMAT_PDN);
}

static void sgf_keeps_everything(void **state)
{
    (void)state;
    check_format(FORMAT_SGF);
}

static void psq_keeps_the_moves(void **state)
{
    (void)state;
    check_format(FORMAT_PSQ);
}

static void move_lists_keep_everything(void **state)
{
    (void)state;
    check_format(FORMAT_MOVES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pgn_keeps_everything),       cmocka_unit_test(pdn_keeps_everything),
        cmocka_unit_test(sgf_keeps_everything),       cmocka_unit_test(psq_keeps_the_moves),
        cmocka_unit_test(move_lists_keep_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
