#include "coach/judgement.h"

#include "coach/chances.h"
#include "core/steps.h"

enum { QUICK_WIN_MOVES = 4, SUDDEN_LOSS_MOVES = 2 };

static const struct {
    const char *code;
    const char *title;
    const char *sign;
} labels[LABEL_COUNT] = {
    [LABEL_FORCED] = {"forced", PHRASE("Forced"), ""},
    [LABEL_BEST] = {"best", PHRASE("Best"), ""},
    [LABEL_GOOD] = {"good", PHRASE("Good"), ""},
    [LABEL_INACCURACY] = {"inaccuracy", PHRASE("Inaccuracy"), "?!"},
    [LABEL_MISTAKE] = {"mistake", PHRASE("Mistake"), "?"},
    [LABEL_BLUNDER] = {"blunder", PHRASE("Blunder"), "??"},
};

const char *label_code(enum label label)
{
    return labels[label].code;
}

const char *label_title(enum label label)
{
    return labels[label].title;
}

const char *label_sign(enum label label)
{
    return labels[label].sign;
}

dmk_status check_can_coach(const struct game *game, struct fault *fault)
{
    if (game->seats != 2) {
        return FAIL(fault, DMK_UNSUPPORTED, "the coach knows only games of two players");
    }
    return DMK_OK;
}

static dmk_status has_other_move(const struct position *position, struct move move, bool *has_other,
                                 struct fault *fault)
{
    struct move_list legal = {0};
    const dmk_status status = position_moves(position, &legal, fault);
    *has_other = legal.count > (move_list_has(&legal, move) ? 1U : 0U);
    move_list_free(&legal);
    return status;
}

dmk_status judgement_open(struct judgement *judgement, struct scene scene, struct move move,
                          bool is_last, struct fault *fault)
{
    *judgement = (struct judgement){
        .before = *scene.position, .move = move, .outcome = outcome_open(), .label = LABEL_FORCED};
    if (move_is_null(move)) {
        return DMK_OK;
    }
    struct position after = *scene.position;
    position_play(&after, move);
    const struct history past = {scene.history.keys, scene.history.count + 1};
    const struct outcome outcome =
        position_outcome(&after, history_occurrences(past, position_key(&after)));
    if (is_last || outcome.winner != DMK_NOBODY) {
        judgement->outcome = outcome;
    }

    bool has_choice = false;
    TRY(has_other_move(scene.position, move, &has_choice, fault));
    /* Of several stones that one seat puts down, the last can still make up for the others. */
    const bool is_partial = outcome.ending == NULL &&
                            position_turn(&after).seat == position_turn(scene.position).seat &&
                            step_is_cell(steps_of_move(scene.position, move).steps[0]);
    judgement->weighed = has_choice && !is_partial;
    judgement->label = has_choice ? LABEL_GOOD : LABEL_FORCED;
    return DMK_OK;
}

bool allows_forced_loss(int played_score, int rival_score)
{
    return played_score <= -SCORE_MATE_BOUND && rival_score > -SCORE_DECISIVE;
}

bool hastens_loss(int played_score, int rival_score)
{
    return played_score <= -SCORE_MATE_BOUND && rival_score <= -SCORE_DECISIVE &&
           rival_score > played_score && score_mate_plies(played_score) <= 2 * SUDDEN_LOSS_MOVES;
}

/* Whether `rival` wins within a few moves, and `played` lets that go. */
static bool misses_quick_win(int played_score, int rival_score)
{
    if (rival_score < SCORE_MATE_BOUND || score_mate_moves(rival_score) > QUICK_WIN_MOVES) {
        return false;
    }
    /* A slower win is as good, unless the game could have been ended at once. */
    return played_score < (rival_score == score_win_at(1) ? rival_score : SCORE_DECISIVE);
}

static enum label label_of(const struct judgement *judgement)
{
    const int drop = judgement_drop(judgement);
    const int played = judgement->played.score;
    const int best = judgement->best.score;
    if (drop >= BLUNDER_DROP) {
        return LABEL_BLUNDER;
    }
    if (drop >= MISTAKE_DROP || allows_forced_loss(played, best) || hastens_loss(played, best)) {
        return LABEL_MISTAKE;
    }
    if (drop >= INACCURACY_DROP || misses_quick_win(played, best)) {
        return LABEL_INACCURACY;
    }
    return played == best ? LABEL_BEST : LABEL_GOOD;
}

void judgement_close(struct judgement *judgement, const struct scored_line *rival)
{
    const struct game *game = position_game(&judgement->before);
    const bool is_beaten = judgement->weighed && rival->score > judgement->played.score &&
                           !move_equals(rival->line.moves[0], judgement->move);
    judgement->best = is_beaten ? *rival : judgement->played;
    judgement->best_chances = chances_of_score(game, judgement->best.score);
    judgement->played_chances = chances_of_score(game, judgement->played.score);
    if (judgement->weighed) {
        judgement->label = label_of(judgement);
    }
}

dmk_status judge_move(const struct analyst *analyst, const struct record *record, struct move move,
                      struct judgement *judgement, struct fault *fault)
{
    const struct scene scene = scene_of_ply(record, record->ply);
    TRY(check_can_coach(record_game(record), fault));
    if (move_is_null(move)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a null move cannot be judged");
    }
    TRY(judgement_open(judgement, scene, move, true, fault));
    TRY(analyst_score_move(analyst, scene, move, CLOSE_LOOK, &judgement->played, fault));
    struct scored_line rival = judgement->played;
    if (judgement->weighed) {
        TRY(analyst_score_rival(analyst, scene, move, CLOSE_LOOK, &rival, fault));
    }
    judgement_close(judgement, &rival);
    return DMK_OK;
}
