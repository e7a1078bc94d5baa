/* The vocabulary of each protocol, against lines as its description gives them. */
#include "engines/dxp/text.h"
#include "engines/gomocup/text.h"
#include "engines/hub/text.h"
#include "engines/uci/text.h"
#include "support/testing.h"

static struct fault fault;
static struct record record;
static struct buffer out;

static int free_shared(void **state)
{
    (void)state;
    record_free(&record);
    buffer_free(&out);
    return 0;
}

static const struct position *play(const char *game, const char *position, const char *moves)
{
    const struct position start = test_position(game, position);
    assert_ok(record_start(&record, &start, &fault), &fault);
    assert_ok(record_play_text(&record, span_of(moves), &fault), &fault);
    return record_position(&record);
}

static void assert_written(const char *expected)
{
    assert_string_equal(buffer_text(&out), expected);
    buffer_clear(&out);
}

static void uci_positions_go_both_ways(void **state)
{
    (void)state;
    const uint64_t key = position_key(play("chess960", "4k3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O"));
    uci_write_position(&record, &out);
    assert_contains(buffer_text(&out), " moves e1h1\n");
    const struct settings settings = test_settings("chess960");
    const struct span arguments = span_after(span_of_buffer(&out), strlen("position"));
    assert_ok(uci_read_position(&record, &settings, arguments, &fault), &fault);
    assert_int_equal(position_key(record_position(&record)), key);
    buffer_clear(&out);

    play("tictactoe", NULL, "b2 a1");
    uci_write_position(&record, &out);
    assert_written("position fen 3/3/3 b moves b2 a1\n");

    const struct settings chess = test_settings("chess");
    assert_int_not_equal(uci_read_position(&record, &chess, span_of("startpos moves e2e5"), &fault),
                         DMK_OK);
    assert_message_contains(&fault.cause, "e2e5");
}

static void uci_clocks_follow_the_side_to_move(void **state)
{
    (void)state;
    const struct position *position = play("chess", NULL, "e4");
    struct uci_go go = uci_read_go(
        position, span_of("wtime 900 btime -5 what winc 1 binc 20 searchmoves e7e5  c7c5 depth 3"));
    assert_int_equal(go.limits.time_left_ms, 1);
    assert_int_equal(go.limits.increment_ms, 20);
    uci_write_go(position, &go, &out);
    assert_written("go wtime 900 btime 1 winc 20 binc 20 depth 3 searchmoves e7e5  c7c5\n");
}

static void uci_info_is_read_however_untidy(void **state)
{
    (void)state;
    struct progress progress = uci_read_info(span_of("depth 3  score cp 15 lowerbound"));
    assert_int_equal(progress.depth, 3);
    assert_int_equal(progress.score, 15);
    assert_true(progress.is_bound);

    progress = uci_read_info(span_of("multipv 2 score mate -2 pv e2e4 e7e5 nodes 77"));
    assert_int_equal(progress.rank, 1);
    assert_int_equal(progress.score, score_loss_at(4));
    assert_int_equal(progress.nodes, 77);
    struct line line;
    move_format_read_line(&uci_move_format, play("chess", NULL, ""), progress.line, MAX_PLY, &line);
    assert_int_equal(line.length, 2);

    assert_int_equal(uci_read_info(span_of("string score cp 9")).score, SCORE_NONE);
    assert_int_equal(uci_read_info(span_of("score cp 99999999999")).score, SCORE_EVALUATION_LIMIT);
    assert_true(score_is_mate(uci_read_info(span_of("score mate 99999999999")).score));
}

static void hub_captures_list_their_victims_in_any_order(void **state)
{
    (void)state;
    const struct position *position = play("international", "W:W47:B41,31", "");
    struct move one;
    struct move other;
    assert_ok(hub_move_format.read(position, span_of("47x27x31x41"), &one, &fault), &fault);
    assert_ok(hub_move_format.read(position, span_of("47x27x41x31"), &other, &fault), &fault);
    assert_true(move_equals(one, other));
    assert_int_not_equal(hub_move_format.read(position, span_of("47x36x27"), &one, &fault), DMK_OK);
    assert_int_equal(hub_move_format.read(position, span_of("47x"), &one, &fault),
                     DMK_BAD_NOTATION);
}

static void hub_positions_and_levels_go_both_ways(void **state)
{
    (void)state;
    const char *line =
        "pos pos=BeeeWWeeeeeeeeeeeeeeeeeeeweeeeeeeeewweBeeeeeeeeeBee moves=\"38-15 5-41\"\n";
    const struct game *game = test_settings("international").game;
    assert_ok(hub_read_position(&record, game, span_after(span_of(line), 3), &fault), &fault);
    hub_write_position(&record, &out);
    assert_written(line);
    assert_int_equal(hub_read_position(&record, game, span_of("pos=Wbb"), &fault),
                     DMK_BAD_POSITION);

    struct limits limits = {0};
    hub_read_level(span_of("moves=9 time=291.587 inc=2"), &limits);
    assert_int_equal(limits.time_left_ms, 293587);
    hub_write_level(&limits, &out);
    assert_written("level moves=9 time=291.587 inc=2.000\n");
    assert_int_equal(hub_read_info(span_of("depth=21 score=-0.01 pv=\"32-28\"")).score, -1);
    assert_int_equal(hub_read_info(span_of("score=99.95")).score, score_win_at(5));
}

static void dxp_fields_have_fixed_widths(void **state)
{
    (void)state;
    const struct position *position = play("international", "W:W47:B41,31", "");
    struct move move = test_move(position, "47x27");
    dxp_write_move(position, move, 12500, &out);
    assert_written("M00124727023141");
    assert_ok(dxp_read_move(position, span_of("M00004727024131"), &move, &fault), &fault);
    assert_int_equal(dxp_read_move(position, span_of("M0000472702"), &move, &fault),
                     DMK_BAD_NOTATION);

    const char *text = "R01Ana                             Z005075B"
                       "Weeeeeeeeeeeeeeeeeeeeeeeeeeeeeezeeeeeeeeezeeeeeweee";
    struct dxp_request request;
    assert_ok(dxp_read_request(span_of(text), position_game(position), &request, &fault), &fault);
    assert_int_equal(request.follower, DMK_BLACK);
    assert_int_equal(request.moves, 75);
    assert_int_equal(position_key(&request.start), position_key(position));
    dxp_write_request(&request, &out);
    assert_written(text);
}

static void gomocup_boards_say_whose_stones_they_are(void **state)
{
    (void)state;
    play("gomoku", "x4/5/1o3/5/4x w", "c1 d5");
    gomocup_write_board(&record, GOMOCUP_BOARD, &out);
    assert_written("BOARD\n0,0,2\n1,2,1\n4,4,2\n2,4,1\n3,0,2\nDONE\n");

    static const struct {
        const char *game;
        int rule;
    } rules[] = {
        {"gomoku", 0}, {"gomoku-standard", 1}, {"renju", 4}, {"caro", 8}, {"caro five=exact", 9}};
    for (int i = 0; i < COUNT_OF(rules); i++) {
        const struct position *position = play(rules[i].game, NULL, "");
        struct settings settings;
        struct position named;
        assert_int_equal(gomocup_rule_of(position), rules[i].rule);
        assert_ok(gomocup_read_rule(rules[i].rule, &settings, &fault), &fault);
        assert_ok(position_start(&named, &settings, &fault), &fault);
        assert_int_equal(position_key(&named), position_key(position));
    }
}

static void gomocup_messages_give_scores(void **state)
{
    (void)state;
    const struct progress progress =
        gomocup_read_progress(span_of("Speed 500K | Depth 10-20 | Eval -M6 | Node 50K"));
    assert_int_equal(progress.depth, 10);
    assert_int_equal(progress.score, score_loss_at(6));
    assert_int_equal(progress.nodes, 50000);
    assert_true(
        span_is(gomocup_about_value(span_of("name=\"A, b\", version=\"2\""), "version"), "2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uci_positions_go_both_ways),
        cmocka_unit_test(uci_clocks_follow_the_side_to_move),
        cmocka_unit_test(uci_info_is_read_however_untidy),
        cmocka_unit_test(hub_captures_list_their_victims_in_any_order),
        cmocka_unit_test(hub_positions_and_levels_go_both_ways),
        cmocka_unit_test(dxp_fields_have_fixed_widths),
        cmocka_unit_test(gomocup_boards_say_whose_stones_they_are),
        cmocka_unit_test(gomocup_messages_give_scores),
    };
    return cmocka_run_group_tests(tests, NULL, free_shared);
}
