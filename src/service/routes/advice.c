/* The coach during a game: hints, threats, and a warning before a blunder. */
#include "session/advice.h"

#include "service/game_state.h"
#include "service/line.h"
#include "service/routes.h"
#include "json/coach.h"

static json_t *describe_chances(const struct advice *advice)
{
    if (!advice->has_chances) {
        return json_null();
    }
    json_t *figures = json_array();
    for (int cell = 0; cell < setup_cell_count(&record_position(&advice->record)->setup); cell++) {
        figures = json_with_item(figures, json_of_index(advice->chances.per_mille[cell]));
    }
    return OBJECT({"exact", json_boolean(advice->chances.exact)}, {"per_mille", figures});
}

static json_t *describe_hint(const struct advice *advice, const struct language *language)
{
    const struct record *record = &advice->record;
    const struct hint *hint = &advice->hint;
    json_t *described =
        record_game(record)->seats == 2
            ? json_of_hint(record, hint, language)
            : OBJECT({"move", json_of_move(record, record->ply, hint->move, language)},
                     {"text", json_of_message(&hint->stages[HINT_MOVE], language)},
                     {"stages", json_null()}, {"reason", json_null()});
    return json_with(described, "chances", describe_chances(advice));
}

static json_t *describe_threat(const struct threat *threat, const struct language *language)
{
    return OBJECT(
        {"text", json_of_message(&threat->text, language)},
        {"reason", threat->exists ? json_of_reason(&threat->explanation, language) : json_null()});
}

static json_t *describe_warning(struct advice *advice, const struct language *language)
{
    const struct blunder_warning *warning = &advice->warning;
    const struct move move = advice->question.move;
    if (!warning->is_due) {
        return json_null();
    }
    json_t *frame = json_of_frame(&advice->record, move, language);
    return OBJECT(
        {"text", json_of_message(&warning->text, language)}, {"move", frame},
        {"reason", json_of_fault(&advice->record, move, &warning->explanation, language)});
}

static json_t *describe(struct advice *advice, const struct language *language)
{
    switch (advice->question.kind) {
    case ADVICE_HINT:
        return describe_hint(advice, language);
    case ADVICE_THREAT:
        return describe_threat(&advice->threat, language);
    default:
        return OBJECT({"warning", describe_warning(advice, language)});
    }
}

static void on_done(void *context)
{
    struct request *request = context;
    struct advice *advice = request->state;
    if (advice->job.status == DMK_OK) {
        json_t *described = describe(advice, request->language);
        json_write(json_with(described, "stamp", json_string(stamp_of(&advice->record).text)), 0,
                   &request->reply.body);
    }
    request_finish(request, advice->job.status, &advice->job.fault);
}

static void release(void *advice)
{
    advice_free(advice);
}

static dmk_status ask(struct request *request, enum advice_kind kind, struct fault *fault)
{
    struct advice_question question = {.kind = kind, .on_done = on_done, .context = request};
    TRY(open_game_enter(request, AS_LAST_SHOWN, fault));
    struct game_session *session = &request->game->session;
    TRY(advice_check(session, request->role, fault));
    if (kind == ADVICE_WARNING) {
        TRY(read_required_move(request->json, record_position(&session->game.live.record),
                               request->language, &question.move, fault));
    }
    struct advice *advice = request_keep(request, sizeof *advice, release);
    TRY(advice != NULL ? advice_ask(advice, session, request->role, question, fault)
                       : fault_no_memory(fault));
    return STATUS_LATER;
}

dmk_status advice_post_hint(struct request *request, struct fault *fault)
{
    return ask(request, ADVICE_HINT, fault);
}

dmk_status advice_post_threat(struct request *request, struct fault *fault)
{
    return ask(request, ADVICE_THREAT, fault);
}

dmk_status advice_post_warning(struct request *request, struct fault *fault)
{
    return ask(request, ADVICE_WARNING, fault);
}
