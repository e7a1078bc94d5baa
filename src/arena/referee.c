#include "arena/referee.h"

#include "base/random.h"
#include "base/timer.h"
#include "protocols/outside_players.h"
#include "search/score_text.h"

/* What our own engine keeps in hand on each move under a clock, as others do. */
enum { CLOCK_OVERHEAD_MS = 10 };

/* A start that fails after this long was a hang, and not a crash. */
enum { LATE_START_MS = 5000 };

struct referee {
    struct refereed_game *refereed;
    const struct terms *terms;
    struct adjudicator adjudicator;
    int64_t now_ms; /* passes only while a player thinks, so that our own work costs it nothing */
};

dmk_status entrant_open(struct entrant *entrant, const struct game *game, struct fault *fault)
{
    return entrant->player != NULL
               ? DMK_OK
               : player_open(&entrant->player, entrant->text, game, outside_players, fault);
}

bool entrant_is_to_blame(const struct entrant *entrant, dmk_status status)
{
    return status == DMK_REFUSED || (status == DMK_BAD_FILE && entrant->forfeits_if_missing);
}

void entrant_close(struct entrant *entrant)
{
    player_close(entrant->player);
    entrant->player = NULL;
}

static bool is_stopped(const struct refereed_game *refereed)
{
    return refereed->signals != NULL && atomic_load(&refereed->signals->stop);
}

/* Turns a player's failure into its forfeit, unless the fault lies with us or with the match. */
static dmk_status blame(struct referee *referee, int seat, dmk_status status, struct fault *fault)
{
    struct refereed_game *refereed = referee->refereed;
    if (is_stopped(refereed)) {
        return DMK_OK;
    }
    const struct entrant *entrant = refereed->entrants[seat];
    const struct player *player = entrant->player;
    const bool server_is_gone = status == DMK_SYSTEM && player != NULL && player_is_server(player);
    if (!entrant_is_to_blame(entrant, status) && !server_is_gone) {
        return status;
    }
    refereed->forfeiter = seat;
    refereed->offence = fault->cause;
    if (live_is_over(&refereed->live) || live_check_flag(&refereed->live, referee->now_ms)) {
        return DMK_OK;
    }
    return live_end(&refereed->live, seat, &ending_forfeit, referee->now_ms, fault);
}

static struct question question_for(const struct referee *referee, int seat)
{
    const struct live_game *live = &referee->refereed->live;
    struct question question = {.record = &live->record,
                                .settings = referee->refereed->settings,
                                .limits = referee->terms->limits,
                                .signals = referee->refereed->signals};
    question.limits.hurry = true;
    if (time_control_is_set(referee->terms->clock)) {
        question.limits.time_left_ms = live->clock.left_ms[seat];
        question.limits.increment_ms = live->clock.control.increment_ms;
        question.limits.overhead_ms = CLOCK_OVERHEAD_MS;
        question.opponent_time_left_ms = live->clock.left_ms[1 - seat];
    }
    return question;
}

/* Gets a move in good time, or fails with what the player did wrong. */
static dmk_status hear_move(struct referee *referee, int seat, struct answer *answer,
                            struct fault *fault)
{
    struct refereed_game *refereed = referee->refereed;
    struct player *player = refereed->entrants[seat]->player;
    struct question question = question_for(referee, seat);
    refereed->was_late = false;
    TRY(player_prepare(player, &question, fault));

    const int64_t clock_ms = question.limits.time_left_ms;
    const bool is_on_our_clock = clock_ms > 0 && !player_is_server(player);
    const int64_t allowed_ms = player_time_allowed(player, &question.limits);
    question.patience_ms = max_int64(allowed_ms + referee->terms->margin_ms, 1);
    if (is_on_our_clock) {
        question.patience_ms = min_int64(question.patience_ms, clock_ms);
    }

    const int64_t asked_ms = timer_now_ms();
    const dmk_status status = player_ask(player, &question, answer, fault);
    const int64_t used_ms = timer_now_ms() - asked_ms;
    referee->now_ms +=
        clock_ms > 0 && !is_on_our_clock ? min_int64(used_ms, clock_ms - 1) : used_ms;
    refereed->was_late = used_ms >= question.patience_ms;
    TRY(status);
    refereed->time_used[seat].moves++;
    refereed->time_used[seat].time_ms += used_ms;
    if (live_check_flag(&refereed->live, referee->now_ms) ||
        (allowed_ms > 0 && used_ms > question.patience_ms)) {
        return FAIL(fault, DMK_REFUSED, "it took {0} ms over a move, and had {1} ms",
                    as_number(used_ms), as_number(question.patience_ms));
    }
    return DMK_OK;
}

/* "+0.35/12": the mover's score and depth, as tools for engine games expect them. */
static dmk_status note_score(struct record *record, int score, int depth, struct fault *fault)
{
    char text[32];
    struct buffer note = buffer_over(text, sizeof text);
    buffer_add(&note, score_text(score).text);
    buffer_add_char(&note, '/');
    buffer_add_number(&note, depth);
    return tree_add_comment(&record->tree, record_node(record), COMMENT_AFTER,
                            span_of_buffer(&note), fault);
}

static dmk_status end_if_due(struct referee *referee, int seat, int score, struct fault *fault)
{
    struct live_game *live = &referee->refereed->live;
    const struct outcome outcome = live_outcome(live);
    int loser = NO_SEAT;
    if (outcome.ending != NULL) {
        return DMK_OK;
    }
    if (outcome.claim != NULL) {
        return live_seek_draw(live, seat, referee->now_ms, fault);
    }
    if (adjudicator_note(&referee->adjudicator, &referee->terms->adjudication, seat, score,
                         live->record.ply, &loser)) {
        return live_end(live, loser, &ending_adjudication, referee->now_ms, fault);
    }
    return DMK_OK;
}

static dmk_status play_move(struct referee *referee, struct fault *fault)
{
    struct live_game *live = &referee->refereed->live;
    const int seat = live_turn(live).seat;
    struct answer answer;
    const dmk_status status = hear_move(referee, seat, &answer, fault);
    if (status != DMK_OK || is_stopped(referee->refereed)) {
        return blame(referee, seat, status, fault);
    }
    if (answer.has_resigned) {
        return live_end(live, seat, &ending_resignation, referee->now_ms, fault);
    }
    TRY(live_play(live, answer.move, referee->now_ms, fault));
    const int score = answer.report.line_count > 0 ? answer.report.lines[0].score : SCORE_NONE;
    if (score != SCORE_NONE) {
        TRY(note_score(&live->record, score, answer.report.depth, fault));
    }
    return end_if_due(referee, seat, score, fault);
}

static dmk_status seat_player(struct refereed_game *refereed, int seat, struct fault *fault)
{
    struct entrant *entrant = refereed->entrants[seat];
    const int64_t began_ms = timer_now_ms();
    dmk_status status = entrant_open(entrant, record_game(&refereed->live.record), fault);
    if (status == DMK_OK) {
        status =
            player_new_game(entrant->player, random_derive(refereed->seed, (uint64_t)seat), fault);
    }
    refereed->was_late = timer_now_ms() - began_ms >= LATE_START_MS;
    return status;
}

dmk_status referee_play(struct refereed_game *refereed, const struct terms *terms,
                        struct fault *fault)
{
    struct referee referee = {.refereed = refereed, .terms = terms};
    refereed->forfeiter = NO_SEAT;
    memset(refereed->time_used, 0, sizeof refereed->time_used);
    live_adopt(&refereed->live, terms->clock);
    live_resume(&refereed->live, referee.now_ms);
    for (int seat = 0; seat < 2; seat++) {
        if (refereed->bans[seat] != NULL) {
            refereed->was_late = false;
            return blame(&referee, seat,
                         FAIL(fault, DMK_REFUSED, "{0}", as_message(refereed->bans[seat])), fault);
        }
    }
    for (int seat = 0; seat < 2; seat++) {
        const dmk_status status = seat_player(refereed, seat, fault);
        if (status != DMK_OK) {
            return blame(&referee, seat, status, fault);
        }
    }
    while (!live_is_over(&refereed->live) && !is_stopped(refereed)) {
        TRY(play_move(&referee, fault));
    }
    return DMK_OK;
}
