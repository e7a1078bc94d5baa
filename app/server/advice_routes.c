/* The coach during a game: hints, threats, and a warning before a blunder. */
#include "base/random.h"
#include "players/opponent.h"
#include "server/actions.h"
#include "server/consultation.h"
#include "server/request_line.h"
#include "server/routes.h"
#include "server/visit.h"
#include "json/coach.h"

/* The search is on a copy, as the game may go on meanwhile. */
struct moment {
    struct exchange *exchange;
    struct record record;
    struct stamp stamp;
};

typedef dmk_status adviser(struct moment *moment, const struct analyst *analyst,
                           struct fault *fault);

static dmk_status copy_moment(struct exchange *exchange, const struct stay *stay, void *context,
                              struct fault *fault)
{
    (void)exchange;
    struct moment *moment = context;
    TRY(action_check_hint(stay->room, stay->pass, fault));
    moment->stamp = room_stamp(stay->room);
    return record_copy(&moment->record, &stay->room->live.record, fault);
}

static dmk_status consult(struct moment *moment, adviser *advise, struct fault *fault)
{
    struct consultation consultation;
    TRY(visit_room(moment->exchange, copy_moment, moment, fault));
    TRY(consultation_begin(&consultation, moment->exchange->site, fault));
    const dmk_status status = advise(moment, consultation.analyst, fault);
    consultation_end(&consultation);
    return status;
}

static dmk_status answer(struct exchange *exchange, adviser *advise, struct fault *fault)
{
    struct moment moment = {.exchange = exchange};
    const dmk_status status = consult(&moment, advise, fault);
    record_free(&moment.record);
    return status;
}

static dmk_status reply(const struct moment *moment, json_t *advice, struct fault *fault)
{
    return exchange_reply(moment->exchange,
                          json_with(advice, "stamp", json_string(moment->stamp.text)), fault);
}

/* Hints */

static json_t *describe_chances(const struct position *position)
{
    struct chances chances;
    if (position_game(position)->rules->chances == NULL) {
        return json_null();
    }
    if (view_chances(&chances, position, NULL) != DMK_OK) {
        return NULL;
    }
    json_t *figures = json_array();
    for (int cell = 0; cell < setup_cell_count(&position->setup); cell++) {
        figures = json_with_item(figures, json_of_index(chances.per_mille[cell]));
    }
    return OBJECT({"exact", json_boolean(chances.exact)}, {"per_mille", figures});
}

/* The coach knows only games for two. A lone player's hint is the engine's own advice. */
static dmk_status hint_alone(const struct moment *moment, struct engine *engine,
                             struct fault *fault)
{
    const struct language *language = moment->exchange->language;
    const struct record *record = &moment->record;
    const struct position *position = record_position(record);
    const struct search_request request = {.position = position,
                                           .history = record_history(record),
                                           .limits = opponent_hint_question().limits,
                                           .seed = random_fresh_seed()};
    struct report report;
    TRY(engine_search(engine, &request, &report, fault));

    const struct move move = report_best_move(&report);
    const struct message text =
        message_is_empty(&report.advice) ? position_describe_move(position, move) : report.advice;
    json_t *hint = OBJECT({"move", json_of_move(record, record->ply, move, language)},
                          {"text", json_of_message(&text, language)}, {"stages", json_null()},
                          {"reason", json_null()}, {"chances", describe_chances(position)});
    return reply(moment, hint, fault);
}

static dmk_status give_hint(struct moment *moment, const struct analyst *analyst,
                            struct fault *fault)
{
    if (record_game(&moment->record)->seats == 1) {
        return hint_alone(moment, analyst->engine, fault);
    }
    struct hint hint;
    TRY(coach_hint(analyst, &moment->record, &hint, fault));
    json_t *described = json_of_hint(&moment->record, &hint, moment->exchange->language);
    return reply(moment, json_with(described, "chances", json_null()), fault);
}

dmk_status advice_answer_hint(struct exchange *exchange, struct fault *fault)
{
    return answer(exchange, give_hint, fault);
}

/* Threats and warnings */

static dmk_status tell_threat(struct moment *moment, const struct analyst *analyst,
                              struct fault *fault)
{
    const struct language *language = moment->exchange->language;
    struct threat threat;
    TRY(coach_threat(analyst, &moment->record, &threat, fault));
    json_t *reason = threat.exists ? json_of_reason(&threat.explanation, language) : json_null();
    return reply(moment,
                 OBJECT({"text", json_of_message(&threat.text, language)}, {"reason", reason}),
                 fault);
}

dmk_status advice_answer_threat(struct exchange *exchange, struct fault *fault)
{
    return answer(exchange, tell_threat, fault);
}

static json_t *describe_warning(struct record *record, struct move move,
                                const struct blunder_warning *warning,
                                const struct language *language)
{
    if (!warning->is_due) {
        return json_null();
    }
    json_t *frame = json_of_frame(record, move, language);
    return OBJECT({"text", json_of_message(&warning->text, language)}, {"move", frame},
                  {"reason", json_of_fault(record, move, &warning->explanation, language)});
}

static dmk_status warn(struct moment *moment, const struct analyst *analyst, struct fault *fault)
{
    const struct exchange *exchange = moment->exchange;
    struct record *record = &moment->record;
    struct blunder_warning warning;
    struct move move;
    TRY(request_required_move(exchange->json, record_position(record), exchange->language, &move,
                              fault));
    TRY(coach_warn(analyst, record, move, &warning, fault));
    return reply(moment,
                 OBJECT({"warning", describe_warning(record, move, &warning, exchange->language)}),
                 fault);
}

dmk_status advice_answer_warning(struct exchange *exchange, struct fault *fault)
{
    return answer(exchange, warn, fault);
}
