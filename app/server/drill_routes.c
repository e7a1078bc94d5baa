/* Hands out puzzles, and judges answers. The server keeps no attempt: the client sends it back. */
#include <time.h>

#include "coach/drill.h"
#include "server/consultation.h"
#include "server/request_line.h"
#include "server/routes.h"
#include "store/drills/drills.h"
#include "json/coach.h"

enum { MOST_TRIES = 1000 * 1000 };

struct lesson {
    struct exchange *exchange;
    struct store *store;
    struct stored_puzzle stored;
    struct drill drill;
    json_t *news; /* what the action adds to the Drill */
};

typedef dmk_status lesson_part(struct lesson *lesson, struct fault *fault);

static dmk_status with_lesson(struct exchange *exchange, lesson_part *part, struct fault *fault)
{
    struct lesson lesson = {.exchange = exchange};
    TRY(exchange_open_library(exchange, &lesson.store, fault));
    const dmk_status status = part(&lesson, fault);
    json_decref(lesson.news);
    drill_free(&lesson.drill);
    store_close(lesson.store);
    return status;
}

/* The Drill */

static int first_answer_ply(const struct drill *drill)
{
    return move_exists(drill->puzzle.lead) ? 1 : 0;
}

static json_t *describe_attempt(const struct drill *drill)
{
    const struct record *record = &drill->record;
    json_t *answers = json_array();
    for (int ply = first_answer_ply(drill); ply < record->ply; ply += 2) {
        answers = json_with_item(
            answers, json_of_move_text(&record->positions[ply], record_move(record, ply)));
    }
    return OBJECT({"answers", answers}, {"slips", json_integer(drill->slips)},
                  {"hints", json_integer(drill->hints)});
}

static json_t *describe_source(const struct stored_puzzle *stored)
{
    if (stored->game_id == 0) {
        return json_null();
    }
    return OBJECT({"id", json_integer(stored->game_id)}, {"ply", json_integer(stored->ply)});
}

static json_t *describe_drill(const struct lesson *lesson)
{
    const struct language *language = lesson->exchange->language;
    const struct drill *drill = &lesson->drill;
    const struct message question = puzzle_describe(&drill->puzzle);
    const int grade = puzzle_grade(&drill->puzzle);
    return OBJECT_WITH(json_of_board(&drill->record, MOVES_GO_ON, language),
                       {"id", json_integer(lesson->stored.id)},
                       {"origin", json_string(origin_code(lesson->stored.origin))},
                       {"source", describe_source(&lesson->stored)},
                       {"grade", grade != 0 ? json_integer(grade) : json_null()},
                       {"solver", json_of_colour(puzzle_solver(&drill->puzzle))},
                       {"question", json_of_message(&question, language)},
                       {"start", json_of_start(&drill->record, NULL, FOR_PLAYERS)},
                       {"moves", json_of_moves(&drill->record, 0, language)},
                       {"attempt", describe_attempt(drill)});
}

/* The next puzzle */

static dmk_status find_next(struct lesson *lesson, struct fault *fault)
{
    const struct exchange *exchange = lesson->exchange;
    struct drill_filter filter = {0};
    struct parameter motif;
    int only_own = 0;
    TRY(exchange_game(exchange, &filter.game, fault));
    TRY(exchange_parameter(exchange, "motif", &motif, fault));
    TRY(exchange_number(exchange, "own", 0, 1, &only_own, fault));
    TRY(exchange_large_number(exchange, "from", &filter.game_id, fault));
    TRY(exchange_large_number(exchange, "since", &filter.again_before, fault));
    filter.motif = motif.text[0] != '\0' ? motif.text : NULL;
    filter.only_own = only_own;
    return store_next_drill(lesson->store, &filter, time(NULL), &lesson->stored, fault);
}

static dmk_status show_next(struct lesson *lesson, struct fault *fault)
{
    TRY(find_next(lesson, fault));
    const bool exists = lesson->stored.id != 0;
    TRY(exists ? drill_start(&lesson->drill, &lesson->stored.puzzle, fault) : DMK_OK);
    return exchange_reply(lesson->exchange,
                          OBJECT({"drill", exists ? describe_drill(lesson) : json_null()}), fault);
}

dmk_status drill_answer_next(struct exchange *exchange, struct fault *fault)
{
    return with_lesson(exchange, show_next, fault);
}

/* Actions */

static dmk_status judge(struct lesson *lesson, struct move move, struct feedback *feedback,
                        struct fault *fault)
{
    struct consultation consultation;
    TRY(consultation_begin(&consultation, lesson->exchange->site, fault));
    const dmk_status status =
        drill_answer(&lesson->drill, consultation.analyst, move, feedback, fault);
    consultation_end(&consultation);
    return status;
}

static dmk_status answer_again(struct lesson *lesson, const char *text, struct fault *fault)
{
    struct move move;
    struct feedback feedback;
    TRY(position_read_move(record_position(&lesson->drill.record), span_of(text), NULL, &move,
                           fault));
    TRY(judge(lesson, move, &feedback, fault));
    if (feedback.kind == FEEDBACK_SOLVED) {
        return FAIL(fault, DMK_GAME_OVER, "this drill is over");
    }
    if (feedback.kind != FEEDBACK_RIGHT) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "{0} is not an answer that was accepted",
                    as_text(text));
    }
    return DMK_OK;
}

static dmk_status resume_attempt(struct lesson *lesson, struct fault *fault)
{
    json_t *attempt = NULL;
    json_t *answers = NULL;
    int64_t slips = 0;
    int64_t hints = 0;
    TRY(request_object(lesson->exchange->json, "attempt", &attempt, fault));
    TRY(request_list(attempt, "answers", JSON_STRING, &answers, fault));
    TRY(request_number(attempt, "slips", 0, MOST_TRIES, &slips, fault));
    TRY(request_number(attempt, "hints", 0, MOST_TRIES, &hints, fault));
    TRY(drill_start(&lesson->drill, &lesson->stored.puzzle, fault));
    for (size_t i = 0; i < json_array_size(answers); i++) {
        TRY(answer_again(lesson, json_string_value(json_array_get(answers, i)), fault));
    }
    lesson->drill.slips = (int)slips;
    lesson->drill.hints = (int)hints;
    return DMK_OK;
}

static void tell(struct lesson *lesson, const char *key, json_t *value)
{
    lesson->news = json_with(lesson->news, key, value);
}

static json_t *describe_refutation(struct record *record, struct move move,
                                   const struct feedback *feedback, const struct language *language)
{
    if (feedback->kind != FEEDBACK_WRONG) {
        return json_null();
    }
    return json_of_fault(record, move, &feedback->explanation, language);
}

static dmk_status answer(struct lesson *lesson, struct fault *fault)
{
    const struct language *language = lesson->exchange->language;
    struct record *record = &lesson->drill.record;
    struct move move;
    struct feedback feedback;
    TRY(request_required_move(lesson->exchange->json, record_position(record), language, &move,
                              fault));
    json_t *described = OBJECT({"move", json_of_frame(record, move, language)});
    const dmk_status status = judge(lesson, move, &feedback, fault);
    if (status == DMK_OK) {
        described = OBJECT_WITH(described, {"kind", json_string(feedback_code(feedback.kind))},
                                {"text", json_of_message(&feedback.text, language)},
                                {"reason", describe_refutation(record, move, &feedback, language)});
    }
    tell(lesson, "feedback", described);
    return status;
}

static dmk_status hint(struct lesson *lesson, struct fault *fault)
{
    struct hint found;
    TRY(drill_hint(&lesson->drill, &found, fault));
    tell(lesson, "hint", json_of_hint(&lesson->drill.record, &found, lesson->exchange->language));
    return DMK_OK;
}

static dmk_status give_up(struct lesson *lesson, struct fault *fault)
{
    return drill_give_up(&lesson->drill, fault);
}

static dmk_status note_result(struct lesson *lesson, struct fault *fault)
{
    const enum drill_result result = drill_result(&lesson->drill);
    const int64_t now = time(NULL);
    struct spacing spacing;
    TRY(refusal_of_lookup(
        store_note_drill(lesson->store, lesson->stored.id, result, now, &spacing, fault)));
    const struct message text = spacing_describe(spacing, now);
    tell(lesson, "result",
         OBJECT({"code", json_string(drill_result_code(result))},
                {"text", json_of_message(&text, lesson->exchange->language)}));
    return DMK_OK;
}

/* It takes the drill's record back to the puzzle's start. */
static dmk_status tell_solution(struct lesson *lesson, struct fault *fault)
{
    const struct language *language = lesson->exchange->language;
    struct drill *drill = &lesson->drill;
    const struct line *line = &drill->puzzle.solution.line;
    struct explanation explanation;
    TRY(drill_explain(drill, &explanation, fault));
    record_rewind(&drill->record, first_answer_ply(drill));
    json_t *view = json_of_record_view(&drill->record, language);
    tell(lesson, "solution",
         OBJECT({"view", view}, {"reason", json_of_reason(&explanation, language)},
                {"line", json_of_frames(&drill->record, line->moves, line->length, language)}));
    return DMK_OK;
}

static dmk_status act(struct lesson *lesson, struct fault *fault)
{
    static const char *const names[] = {"answer", "hint", "give-up", "skip", NULL};
    static lesson_part *const actions[] = {answer, hint, give_up, note_result};
    struct exchange *exchange = lesson->exchange;
    int action = 0;
    TRY(request_require(exchange->json, "action", fault));
    TRY(request_code(exchange->json, "action", names, &action, fault));
    TRY(refusal_of_lookup(
        store_load_drill(lesson->store, exchange->numbers[0], time(NULL), &lesson->stored, fault)));
    TRY(resume_attempt(lesson, fault));

    lesson->news = OBJECT({"feedback", json_null()}, {"hint", json_null()},
                          {"solution", json_null()}, {"result", json_null()});
    TRY(actions[action](lesson, fault));
    tell(lesson, "drill", describe_drill(lesson));
    if (lesson->drill.is_over) {
        TRY(tell_solution(lesson, fault));
        TRY(note_result(lesson, fault));
    }
    return exchange_reply(exchange, json_incref(lesson->news), fault);
}

dmk_status drill_answer_action(struct exchange *exchange, struct fault *fault)
{
    return with_lesson(exchange, act, fault);
}
