#include "terminal/drilling.h"

#include <stdlib.h>
#include <time.h>

#include "base/timer.h"
#include "coach/report.h"
#include "terminal/counsel.h"
#include "terminal/drill_report.h"
#include "terminal/events.h"
#include "terminal/narration.h"

/* A line is harder to follow than one reply. */
enum { PACES_FOR_A_STEP = 3 };

struct message drilling_title(const struct drilling *drilling)
{
    const struct stored_puzzle *stored = &drilling->stored;
    const struct argument game = as_phrase(position_game(&stored->puzzle.start)->title);
    if (stored->origin == ORIGIN_OWN) {
        return MESSAGE("{0}: your mistake in game {1}", game, as_number(stored->game_id));
    }
    if (stored->origin == ORIGIN_SHIPPED) {
        return MESSAGE("{0}: a puzzle of grade {1} of {2}", game,
                       as_number(puzzle_grade(&stored->puzzle)), as_number(GRADES));
    }
    return stored->puzzle.rating != UNRATED
               ? MESSAGE("{0}: a puzzle rated {1}", game, as_number(stored->puzzle.rating))
               : MESSAGE("{0}: an imported puzzle", game);
}

struct message drilling_tally(const struct drilling *drilling)
{
    if (drilling->tried == 0) {
        return (struct message){0};
    }
    return MESSAGE("Solved without help: {0} of {1}", as_number(drilling->solved),
                   as_number(drilling->tried));
}

static bool is_plain(const struct play *play)
{
    return play->listener.show_board != NULL;
}

static void add_note(struct play *play, struct message note)
{
    struct drilling *drilling = play->drilling;
    drilling->notes[drilling->note_count++] = note;
    play_say(play, TONE_STATE, note);
}

/* Shows the drill at this ply, with its later moves to come. */
static dmk_status show_from(struct play *play, int ply, struct fault *fault)
{
    struct drilling *drilling = play->drilling;
    const struct record *record = &drilling->drill.record;
    play->entered.count = 0;
    play->marks = (struct marks){0};
    drilling->shows_refutation = false;
    drilling->shown = 0;
    drilling->coming.length = record->ply - ply;
    drilling->next_step_ms = 0;
    for (int i = ply; i < record->ply; i++) {
        drilling->coming.moves[i - ply] = record_move(record, i);
    }
    TRY(record_copy(&play->live.record, record, fault));
    record_rewind(&play->live.record, ply);
    return DMK_OK;
}

dmk_status drilling_tick(struct play *play, struct fault *fault)
{
    struct drilling *drilling = play->drilling;
    while (drilling_timeout_ms(play) == 0) {
        TRY(record_play(&play->live.record, drilling->coming.moves[drilling->shown++], fault));
        drilling->next_step_ms = timer_now_ms() + PACES_FOR_A_STEP * play->pace_ms;
    }
    return DMK_OK;
}

int drilling_timeout_ms(const struct play *play)
{
    const struct drilling *drilling = play->drilling;
    if (drilling->shown == drilling->coming.length) {
        return FOR_EVER;
    }
    return (int)max_int64(drilling->next_step_ms - timer_now_ms(), 0);
}

bool drilling_awaits_answer(const struct drilling *drilling)
{
    return !drilling->drill.is_over && !drilling->shows_refutation &&
           drilling->shown == drilling->coming.length;
}

dmk_status drilling_resume(struct play *play, struct fault *fault)
{
    struct drilling *drilling = play->drilling;
    if (drilling->drill.is_over || drilling_awaits_answer(drilling)) {
        return play_check_open(play, fault);
    }
    drilling->note_count = 0;
    return show_from(play, drilling->drill.record.ply, fault);
}

static dmk_status pose(struct play *play, const struct stored_puzzle *stored, struct fault *fault)
{
    struct drilling *drilling = play->drilling;
    const struct puzzle *puzzle = &stored->puzzle;
    drilling->stored = *stored;
    play->counsel.hints_given = 0;
    drilling->is_noted = false;
    drilling->note_count = 0;
    TRY(drill_start(&drilling->drill, puzzle, fault));
    TRY(show_from(play, drilling->drill.record.ply, fault));
    live_adopt(&play->live, (struct time_control){0});
    play->flipped = game_has_armies(play_game(play)) && puzzle_solver(puzzle) == DMK_BLACK;
    if (play->listener.begin != NULL) {
        play->listener.begin(play->listener.context);
    }
    play_say(play, TONE_STATE, drilling_title(drilling));
    if (is_plain(play)) {
        play->listener.show_board(play->listener.context);
    }
    if (move_exists(puzzle->lead)) {
        const struct message last = narrate_last_move(play);
        play_say(play, TONE_STATE, MESSAGE("The last move was {0}", as_message(&last)));
    }
    play_say(play, TONE_STATE, puzzle_describe(puzzle));
    return DMK_OK;
}

dmk_status drilling_start(struct play *play, const struct drill_filter *filter, struct fault *fault)
{
    struct stored_puzzle first;
    TRY(keeper_open(play->keeper, fault));
    TRY(store_next_drill(play->keeper->store, filter, time(NULL), &first, fault));
    if (first.id == 0) {
        const struct message why = drill_report_none_left(play->keeper->store, filter);
        return FAIL(fault, DMK_REFUSED, "{0}", as_message(&why));
    }
    struct drilling *drilling = calloc(1, sizeof *drilling);
    if (drilling == NULL) {
        return fault_no_memory(fault);
    }
    drilling->filter = *filter;
    play_free(play);
    play->live = (struct live_game){0};
    play->sitting = (struct sitting){0};
    play->drilling = drilling;
    play->is_borrowed = true;
    play->is_unsaved = false;
    const dmk_status status = pose(play, &first, fault);
    play->is_under_way = status == DMK_OK;
    play->leaving = status == DMK_OK ? STAYING : LEAVING_FOR_MENU;
    return status;
}

/* Gives when the puzzle returns. A library that cannot be written is only warned of. */
static struct message note_result(struct play *play)
{
    struct drilling *drilling = play->drilling;
    const enum drill_result result = drill_result(&drilling->drill);
    const int64_t now = time(NULL);
    struct spacing spacing;
    struct fault fault;
    drilling->is_noted = true;
    drilling->tried += result != DRILL_SKIPPED;
    drilling->solved += result == DRILL_SOLVED;
    if (store_note_drill(play->keeper->store, drilling->stored.id, result, now, &spacing, &fault) !=
        DMK_OK) {
        return MESSAGE("This result cannot be kept: {0}", as_message(&fault.cause));
    }
    return spacing_describe(spacing, now);
}

void drilling_leave(struct play *play)
{
    struct drilling *drilling = play->drilling;
    if (!drilling->is_noted && drill_result(&drilling->drill) == DRILL_FAILED) {
        note_result(play);
    }
    play_say(play, TONE_FAREWELL, drilling_tally(drilling));
    drill_free(&drilling->drill);
    free(drilling);
    play->drilling = NULL;
}

dmk_status drilling_next(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    struct drilling *drilling = play->drilling;
    struct stored_puzzle next;
    if (drilling->has_ended) {
        play->leaving = LEAVING_FOR_MENU;
        return DMK_OK;
    }
    if (!drilling->is_noted) {
        note_result(play);
    }
    TRY(store_next_drill(play->keeper->store, &drilling->filter, time(NULL), &next, fault));
    if (is_plain(play)) {
        play->listener.show(play->listener.context, "\n");
    }
    if (next.id != 0) {
        return pose(play, &next, fault);
    }
    drilling->has_ended = true;
    drilling->drill.is_over = true;
    drilling->note_count = 0;
    play->leaving = is_plain(play) ? LEAVING_FOR_MENU : STAYING;
    play_say(play, TONE_NOTE, drill_report_none_left(play->keeper->store, &drilling->filter));
    return DMK_OK;
}

/* Lines of text stay in sight, so there the next puzzle need not be asked for. */
static dmk_status conclude(struct play *play, struct fault *fault)
{
    struct explanation explanation;
    TRY(drill_explain(&play->drilling->drill, &explanation, fault));
    if (explanation_has_motif(&explanation)) {
        add_note(play, explanation.text);
    }
    add_note(play, note_result(play));
    return is_plain(play) ? drilling_next(play, span_of(""), fault) : DMK_OK;
}

static void refute(struct play *play, struct move answer, const struct explanation *explanation)
{
    struct drilling *drilling = play->drilling;
    const struct line *refutation = &explanation->refutation;
    struct line line = {.length = min_int(refutation->length + 1, MAX_PLY), .moves = {answer}};
    memcpy(line.moves + 1, refutation->moves, (size_t)(line.length - 1) * sizeof answer);
    if (line.length > 2) {
        add_note(play, MESSAGE("Line: {0}", as_moves(line_words(play_position(play), &line).text)));
    }
    if (is_plain(play)) {
        play_say(play, TONE_NOTE, MESSAGE("Try again, or type hint, solution or next."));
    } else {
        drilling->coming = line;
        drilling->shows_refutation = true;
    }
}

dmk_status drilling_answer(struct play *play, struct move move, struct fault *fault)
{
    struct drilling *drilling = play->drilling;
    const int ply = drilling->drill.record.ply;
    struct analyst analyst;
    struct feedback feedback;
    TRY(counsel_analyst(play, &analyst, fault));
    TRY(drill_answer(&drilling->drill, &analyst, move, &feedback, fault));
    TRY(show_from(play, ply, fault));
    drilling->note_count = 0;
    if (drilling->drill.record.ply != ply) {
        play->counsel.hints_given = 0;
    }
    if (feedback.kind == FEEDBACK_WRONG) {
        play_say(play, TONE_QUESTION, MESSAGE("That is not it. {0}", as_message(&feedback.text)));
        refute(play, move, &feedback.explanation);
        return DMK_OK;
    }
    play_say(play, TONE_NOTE, feedback.text);
    return feedback.kind == FEEDBACK_SOLVED ? conclude(play, fault) : drilling_tick(play, fault);
}

dmk_status drilling_give_up(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    struct drilling *drilling = play->drilling;
    const int ply = drilling->drill.record.ply;
    TRY(drilling_resume(play, fault));
    TRY(drill_give_up(&drilling->drill, fault));
    TRY(show_from(play, ply, fault));
    drilling->note_count = 0;
    drilling->next_step_ms = timer_now_ms() + play->pace_ms;
    play_say(play, TONE_NOTE,
             MESSAGE("The solution: {0}",
                     as_moves(line_words(play_position(play), &drilling->coming).text)));
    return conclude(play, fault);
}
