/* Drills of one's own mistakes and of imported puzzles, and their progress. */
#include <zlib.h>

#include "coaching.h"

/* After ...Rc8, Re8+ Rxe8 Rxe8 is mate. */
#define HEADER "FEN,Moves,Rating,Themes\n"
#define BACK_RANK "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1,d8c8 e2e8 c8e8 e1e8,1300,mateIn2\n"

static json_t *next_drill(const char *query)
{
    return at(get(text_of("/drills/next?%s", query)), "drill");
}

static json_t *act_on(json_t *drill, const char *fields)
{
    return post(text_of("/drills/%s", text_from(at(drill, "id"))),
                text_of("{'attempt':%s,%s}", text_from(at(drill, "attempt")), fields));
}

static json_t *answer(json_t *drill, const char *move)
{
    return act_on(drill, text_of("'action':'answer','text':'%s'", move));
}

static json_t *import_back_rank(void)
{
    assert_at(post("/drills/import", HEADER BACK_RANK), "added", "1");
    json_t *drill = next_drill("game=chess");
    for (int skipped = 0; strcmp(text_at(drill, "origin"), "imported") != 0; skipped++) {
        assert_true(skipped < 1000);
        assert_at(act_on(drill, "'action':'skip'"), "result.code", "'skipped'");
        drill = next_drill("game=chess");
    }
    return drill;
}

static void a_lost_game_becomes_a_drill_that_is_solved(void **state)
{
    (void)state;
    play_moves(start_game("{'game':'tictactoe'}"), "b2 a3 a1 b3 c3");
    assert_at(get("/drills/next?own=1"), "drill", "null");
    assert_at(review_of(1), "drills", "1");
    assert_at(review_of(1), "drills", "1");
    assert_at(get("/drills/progress"), "tally.due", "1");

    json_t *drill = next_drill("from=1");
    assert_at(drill, "source", "{'id':1,'ply':4}");
    assert_contains(text_at(drill, "question"), "O to move. In the game you played b3");
    json_t *solved = answer(drill, "c3");
    assert_at(solved, "feedback.kind", "'solved'");
    assert_at(solved, "solution.line.0.move", "'c3'");
    assert_at(solved, "result", "{'code':'solved','text':'It comes back in 1 day.'}");

    fixture_restart(true);
    assert_at(get("/drills/next?from=1"), "drill", "null");
    assert_true(json_equal(next_drill("from=1&since=99999999999"), drill));
    json_t *progress = get("/drills/progress?game=tictactoe");
    assert_at(progress, "tally.due", "0");
    assert_true(json_is_string(at(progress, "wait")));
    assert_at(progress, "motifs.0.tally.mistakes", "1");
    assert_at(progress, "motifs.0.tally.solved", "1");
}

static void only_the_hosts_mistakes_become_drills(void **state)
{
    (void)state;
    start_game("{'game':'tictactoe','moves':['b2','a3','a1','b3'],'players':[{},{'kind':'guest'}],"
               "'order':'black'}");
    assert_at(review_of(1), "drills", "0");
    post("/library/import", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    assert_at(review_of(2), "drills", "0");
    assert_at(get("/drills/progress"), "tally.mistakes", "0");
    assert_at(review_ending("/library/2/review?side=black"), "review.drills", "1");
    assert_refused(review_ending("/library/2/review?side=red"), "bad-request", "black");
}

static void a_wrong_answer_is_refuted_and_counts(void **state)
{
    (void)state;
    json_t *drill = import_back_rank();
    json_t *wrong = answer(drill, "Re6");
    assert_at(wrong, "feedback.kind", "'wrong'");
    assert_at(wrong, "feedback.reason.line.0.notation", "'fxe6'");
    assert_at(wrong, "feedback.reason.better", "[]");
    assert_at(wrong, "solution", "null");
    assert_true(json_equal(at(wrong, "drill.view"), at(drill, "view")));

    json_t *right = answer(at(wrong, "drill"), "Re8+");
    assert_at(right, "feedback.kind", "'right'");
    assert_at(right, "drill.moves.2.notation", "'Rxe8'");
    json_t *solved = answer(at(right, "drill"), "Rxe8#");
    assert_at(solved, "result", "{'code':'failed','text':'It comes back in 10 minutes.'}");
    assert_true(json_equal(at(solved, "solution.view"), at(drill, "view")));
    assert_refused(act_on(at(solved, "drill"), "'action':'skip'"), "game-over", "over");
    assert_at(get("/drills/progress"), "tally.attempts", "1");
}

static void a_hint_and_the_solution_have_their_price(void **state)
{
    (void)state;
    json_t *drill = import_back_rank();
    json_t *hinted = act_on(drill, "'action':'hint'");
    assert_at(hinted, "hint.stages.piece", "'Move the rook on e2.'");
    json_t *right = answer(at(hinted, "drill"), "Re8+");
    assert_at(answer(at(right, "drill"), "Rxe8#"), "result.code", "'helped'");
    json_t *shown = act_on(drill, "'action':'give-up'");
    assert_at(shown, "solution.line.2.notation", "'Rxe8#'");
    assert_at(shown, "result.code", "'failed'");
}

static void bad_requests_change_nothing(void **state)
{
    (void)state;
    json_t *drill = import_back_rank();
    const char *path = text_of("/drills/%s", text_from(at(drill, "id")));
    assert_refused(answer(drill, "Kg3"), "illegal-move", "");
    assert_refused(post(path, NULL), "bad-request", "action");
    assert_refused(post(path, "{'action':'skip','attempt':{'slips':-1}}"), "bad-request", "slips");
    assert_refused(post(path, "{'action':'skip','attempt':{'answers':['e2e6']}}"), "bad-request",
                   "e2e6");
    assert_refused(post("/drills/999999", "{'action':'skip'}"), "not-found", "999999");
    assert_refused(get("/drills/next?from=1x"), "bad-request", "from");
    assert_refused(get("/drills/progress?game=chesss"), "bad-request", "chess");
    assert_at(get("/drills/progress"), "tally.attempts", "0");
}

static json_t *post_packed(const char *path, const char *text)
{
    enum { GZIP_WINDOW_BITS = 16 + MAX_WBITS, MEMORY_LEVEL = 8 };
    Bytef packed[1024];
    z_stream stream = {.next_in = (Bytef *)text,
                       .avail_in = (uInt)strlen(text),
                       .next_out = packed,
                       .avail_out = sizeof packed};
    assert_int_equal(deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW_BITS, MEMORY_LEVEL,
                                  Z_DEFAULT_STRATEGY),
                     Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    const char *reply = fetch((struct browser_request){.method = "POST",
                                                       .path = text_of("/api/v1%s", path),
                                                       .body = (const char *)packed,
                                                       .body_length = stream.total_out});
    return json_from(strstr(reply, "\r\n\r\n"));
}

static void an_import_unpacks_its_file_and_names_bad_rows(void **state)
{
    (void)state;
    json_t *summary = post_packed("/drills/import", HEADER BACK_RANK "8/8 w,e2e4,900,\n" BACK_RANK);
    assert_at(summary, "added", "1");
    assert_at(summary, "present", "1");
    assert_at(summary, "errors.0.line", "3");
    assert_at(post_packed("/library/import", "1. e4 c5 0-1"), "added", "1");
    assert_contains(text_at(post("/drills/import", "PK\3\4"), "errors.0.message"), "zip");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SERVER_TEST(a_lost_game_becomes_a_drill_that_is_solved),
        SERVER_TEST(only_the_hosts_mistakes_become_drills),
        SERVER_TEST(a_wrong_answer_is_refuted_and_counts),
        SERVER_TEST(a_hint_and_the_solution_have_their_price),
        SERVER_TEST(bad_requests_change_nothing),
        SERVER_TEST(an_import_unpacks_its_file_and_names_bad_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
