/* Live analysis: searches whichever position a socket sent last, and reports as it deepens. */
#include "players/user_endgames.h"
#include "search/score_text.h"
#include "server/limits.h"
#include "server/request_line.h"
#include "server/routes.h"
#include "server/socket.h"
#include "json/board.h"

enum { MAX_ANALYSIS_LINES = 5 };

#define LARGEST_TAG ((INT64_C(1) << 53) - 1) /* that JavaScript holds exactly */

struct analysis {
    struct exchange *exchange;
    struct socket *socket;
    struct player *analyst;  /* kept between positions, which often follow one another */
    const struct game *game; /* the analyst's */
    int64_t tag;
    struct record record;
    struct record scratch; /* where lines are played out, since the search reads `record` */
};

static json_t *describe_line(struct analysis *analysis, const struct scored_line *scored)
{
    const struct record *root = &analysis->record;
    struct record *scratch = &analysis->scratch;
    record_rewind(scratch, root->ply);
    for (int i = 0; i < scored->line.length; i++) {
        if (record_play(scratch, scored->line.moves[i], NULL) != DMK_OK) {
            break;
        }
    }
    const struct turn turn = position_turn(record_position(root));
    const bool for_white = turn_seat_colour(turn, turn.seat) == DMK_WHITE;
    const int score = for_white ? scored->score : -scored->score;
    return OBJECT({"score", json_of_score(score)}, {"text", json_string(score_text(score).text)},
                  {"moves", json_of_moves(scratch, root->ply, analysis->exchange->language)});
}

static void send_json(struct analysis *analysis, json_t *json)
{
    socket_send_json(analysis->socket, json_with(json, "tag", json_integer(analysis->tag)));
}

static void send_report(struct analysis *analysis, const struct report *report, bool done)
{
    /* A search that was stopped is no longer wanted. */
    if (socket_signals(analysis->socket)->stop) {
        return;
    }
    json_t *lines = json_array();
    for (int i = 0; i < report->line_count; i++) {
        lines = json_with_item(lines, describe_line(analysis, &report->lines[i]));
    }
    send_json(analysis, OBJECT({"depth", json_integer(report->depth)},
                               {"nodes", json_integer((json_int_t)report->nodes)},
                               {"time_ms", json_integer(report->elapsed_ms)},
                               {"done", json_boolean(done)}, {"lines", lines}));
}

static void on_report(const struct report *report, void *context)
{
    send_report(context, report, false);
}

static dmk_status prepare_analyst(struct analysis *analysis, struct fault *fault)
{
    const struct game *game = record_game(&analysis->record);
    if (game == analysis->game) {
        return DMK_OK;
    }
    struct player *analyst = NULL;
    TRY(open_with_endgames(&analyst, "damoku", game, NULL, fault));
    player_close(analysis->analyst);
    analysis->analyst = analyst;
    analysis->game = game;
    return player_new_game(analyst, 0, fault);
}

static dmk_status search(struct analysis *analysis, int lines, struct fault *fault)
{
    struct site *site = analysis->exchange->site;
    const struct question question = {.record = &analysis->record,
                                      .limits.move_time_ms = MAX_ANALYSIS_MS,
                                      .lines = lines,
                                      .signals = socket_signals(analysis->socket),
                                      .on_report = on_report,
                                      .context = analysis};
    struct answer answer;
    TRY(prepare_analyst(analysis, fault));
    TRY(site_reserve_search(site, fault));
    const dmk_status status = player_ask(analysis->analyst, &question, &answer, fault);
    quota_return(&site->searches);
    if (status == DMK_OK) {
        send_report(analysis, &answer.report, true);
    }
    return status;
}

static dmk_status analyse(struct analysis *analysis, const json_t *request, struct fault *fault)
{
    struct settings settings;
    int64_t lines = 1;
    TRY(request_number(request, "tag", -LARGEST_TAG, LARGEST_TAG, &analysis->tag, fault));
    if (request_field(request, "game") == NULL) {
        return DMK_OK;
    }
    TRY(request_number(request, "lines", 1, MAX_ANALYSIS_LINES, &lines, fault));
    TRY(request_line(request, &settings, &analysis->record, fault));
    if (settings.game->seats == 1) {
        return FAIL(fault, DMK_UNSUPPORTED, "only a game for two can be analysed");
    }
    TRY(record_copy(&analysis->scratch, &analysis->record, fault));
    return search(analysis, (int)lines, fault);
}

static void answer_message(struct analysis *analysis, struct span text)
{
    struct fault fault;
    json_t *request = NULL;
    analysis->tag = 0;
    dmk_status status = request_parse(text, &request, &fault);
    if (status == DMK_OK) {
        status = analyse(analysis, request, &fault);
    }
    if (status != DMK_OK) {
        send_json(analysis, refusal_json(status, &fault, analysis->exchange->language));
    }
    json_decref(request);
}

dmk_status analysis_serve(struct exchange *exchange, struct socket *socket, struct fault *fault)
{
    (void)fault;
    struct analysis analysis = {.exchange = exchange, .socket = socket};
    struct buffer message = {0};
    while (socket_wait(socket)) {
        if (socket_take_message(socket, &message)) {
            answer_message(&analysis, span_of_buffer(&message));
        }
    }
    buffer_free(&message);
    player_close(analysis.analyst);
    record_free(&analysis.record);
    record_free(&analysis.scratch);
    return DMK_OK;
}
