#include "coach/explanation.h"

#include "coach/chances.h"
#include "coach/general_reasons.h"

_Static_assert((int)MAX_PROOF == (int)MAX_PLY, "a proof and a line must hold each other");

static int family_motif_count(const struct game *game)
{
    return game->motifs != NULL ? game->motifs->count : 0;
}

int coach_motif_count(const struct game *game)
{
    return family_motif_count(game) + GENERAL_MOTIF_COUNT;
}

const struct motif *coach_motif(const struct game *game, int index)
{
    const int own = family_motif_count(game);
    return index < own ? &game->motifs->list[index] : &general_motifs[index - own];
}

const struct motif *coach_find_motif(const struct game *game, const char *code)
{
    for (int i = 0; i < coach_motif_count(game); i++) {
        if (strcmp(coach_motif(game, i)->code, code) == 0) {
            return coach_motif(game, i);
        }
    }
    return NULL;
}

bool reason_has_motif(const struct game *game, const struct reason *reason, const char *code)
{
    for (int i = 0; i < family_motif_count(game); i++) {
        if (bits_have(reason->also, i) && strcmp(coach_motif(game, i)->code, code) == 0) {
            return true;
        }
    }
    return strcmp(reason->motif->code, code) == 0;
}

bool explanation_has_motif(const struct explanation *explanation)
{
    return explanation->reason.motif != &general_motifs[GENERAL_LINE];
}

struct forecast forecast_of(const struct scored_line *line, int first, int sign)
{
    int score = sign * line->score;
    if (score_is_decisive(score)) {
        score += score > 0 ? first : -first;
    }
    return (struct forecast){line->line.moves + first, line->line.length - first, score};
}

static bool gainer_acts(const struct evidence *evidence)
{
    const struct turn turn = position_turn(evidence->position);
    return turn.colour == evidence->gainer && turn_seat_colour(turn, turn.seat) == evidence->gainer;
}

static bool material_counts(const struct evidence *evidence)
{
    const struct game *game = position_game(evidence->position);
    return game_has_armies(game) && !game->gives_away;
}

/* How much better the gainer does in the line than in the other future. */
static int score_gap(const struct evidence *evidence)
{
    return evidence->line.score - evidence->otherwise.score;
}

/* What is won late in a line is often an accident of it, unless the scores say the same. */
static bool is_far_fetched(const struct evidence *evidence, const struct reason *reason)
{
    enum { SHORT_PROOF = 4, HALF_A_PAWN = 50 };
    return evidence->before != NULL && !reason->wins && reason->length > SHORT_PROOF &&
           score_gap(evidence) < HALF_A_PAWN;
}

/* Where the game is as good as decided either way, only the forced win makes the move a fault. */
static bool only_the_win_matters(const struct evidence *evidence)
{
    const struct game *game = position_game(evidence->position);
    return evidence->before != NULL && evidence->line.score >= SCORE_MATE_BOUND &&
           chances_of_score(game, evidence->otherwise.score) > ALL_CHANCES - INACCURACY_DROP;
}

static dmk_status find_family_reason(const struct evidence *evidence, struct reason *reason,
                                     struct fault *fault)
{
    const struct motifs *motifs = position_game(evidence->position)->motifs;
    reason_clear(reason);
    if (motifs != NULL && (gainer_acts(evidence) || evidence->line.length == 0) &&
        !motifs->find(evidence, reason)) {
        return fault_no_memory(fault);
    }
    if (reason->motif == NULL || is_far_fetched(evidence, reason)) {
        reason_clear(reason);
    }
    return DMK_OK;
}

/* Leaves the reason without a motif if there is nothing to show but the line. */
static dmk_status find_reason(const struct evidence *evidence, struct reason *reason,
                              struct fault *fault)
{
    struct reason general;
    reason_clear(&general);
    TRY(find_family_reason(evidence, reason, fault));
    const bool has_none = reason->motif == NULL;
    const bool lacks_win = !reason->wins && only_the_win_matters(evidence);
    if (((has_none || lacks_win) && find_forced_win(evidence, &general)) ||
        (has_none && material_counts(evidence) && find_material_gain(evidence, &general) &&
         !is_far_fetched(evidence, &general))) {
        *reason = general;
    }
    return DMK_OK;
}

static struct move_text mistake_text(const struct evidence *evidence)
{
    return position_move_text(evidence->before, evidence->played, NOTATION_STANDARD);
}

static struct message sentence_of(const struct evidence *evidence, const struct reason *reason)
{
    const struct argument clause = as_message(&reason->text);
    if (reason->whole) {
        return reason->text;
    }
    switch (evidence->question) {
    case QUESTION_ALLOWED:
        if (reason->wins && evidence->otherwise.score >= SCORE_DECISIVE) {
            return MESSAGE("{0} hastens the end of a lost game: {1}.",
                           as_moves(mistake_text(evidence).text), clause);
        }
        return MESSAGE("After {0}, {1}.", as_moves(mistake_text(evidence).text), clause);
    case QUESTION_MISSED:
        return MESSAGE("{0} misses a chance: {1}.", as_moves(mistake_text(evidence).text), clause);
    case QUESTION_THREAT:
        return MESSAGE("{0} has a threat: {1}.", name_side(evidence, evidence->gainer), clause);
    default:
        return MESSAGE(PHRASE_IN("sentence", "{0}."), clause);
    }
}

static void conclude(struct explanation *explanation, const struct evidence *evidence)
{
    explanation->question = evidence->question;
    explanation->position = *evidence->position;
    explanation->text = sentence_of(evidence, &explanation->reason);
}

dmk_status explain_evidence(const struct evidence *evidence, struct explanation *explanation,
                            struct fault *fault)
{
    struct reason *reason = &explanation->reason;
    explanation->refutation.length = 0;
    explanation->better.length = 0;
    TRY(find_reason(evidence, reason, fault));
    if (reason->motif == NULL) {
        give_line(evidence, reason);
        const struct move_text first = reason_move_text(reason, evidence, 0);
        reason->whole = true;
        reason->text = evidence->question == QUESTION_HINT
                           ? MESSAGE("The best move is {0}.", as_moves(first.text))
                           : MESSAGE("{0} threatens to play {1}.",
                                     name_side(evidence, evidence->gainer), as_moves(first.text));
    }
    conclude(explanation, evidence);
    return DMK_OK;
}

static dmk_colour colour_of_seat(const struct position *position, int seat)
{
    return turn_seat_colour(position_turn(position), seat);
}

static bool is_drawn(const struct judgement *judgement)
{
    const struct outcome *outcome = &judgement->outcome;
    return judgement->played.score == SCORE_DRAW &&
           (outcome->ending != NULL || outcome->claim != NULL);
}

static void give_draw(const struct judgement *judgement, const struct evidence *allowed,
                      struct reason *reason)
{
    const struct outcome *outcome = &judgement->outcome;
    const struct move_text move = mistake_text(allowed);
    reason_clear(reason);
    reason_set_line(reason, allowed->line.moves, min_int(allowed->line.length, 1));
    reason->motif = &general_motifs[GENERAL_DRAW_ALLOWED];
    reason->whole = true;
    reason->text =
        outcome->ending != NULL
            ? MESSAGE("{0} ends the game in a draw: {1}.", as_moves(move.text),
                      as_phrase(outcome->ending->reason))
            : MESSAGE("{0} lets {1} claim a draw: {2}.", as_moves(move.text),
                      name_side(allowed, allowed->gainer), as_phrase(outcome->claim->reason));
}

static void give_cost(const struct judgement *judgement, const struct evidence *allowed,
                      struct reason *reason)
{
    const struct move_text move = mistake_text(allowed);
    const struct move_text best =
        position_move_text(&judgement->before, judgement->best.line.moves[0], NOTATION_STANDARD);
    give_line(allowed, reason);
    reason->whole = true;
    reason->text = MESSAGE("{0} leaves {1} with winning chances of {2}%, where {3} keeps {4}%.",
                           as_moves(move.text), name_side(allowed, opposite(allowed->gainer)),
                           as_number(whole_percent(judgement->played_chances)), as_moves(best.text),
                           as_number(whole_percent(judgement->best_chances)));
}

/* A forced win says more than any gain, and a motif more than a mere count of material. */
static int weight_of(const struct reason *reason, int taken_anyway)
{
    enum { WIN = 1000 };
    if (reason->motif == NULL) {
        return -WIN;
    }
    const bool is_general = reason->motif == &general_motifs[GENERAL_MATERIAL];
    return reason->wins ? WIN : 2 * (reason->gain - taken_anyway) - (is_general ? 3 : 0);
}

static void copy_line(struct line *line, const struct move *moves, int length)
{
    line->length = length;
    memcpy(line->moves, moves, (size_t)length * sizeof *moves);
}

/* The line that proves the reason is shown as far as it must be, and the other in brief. */
static void show_lines(struct explanation *explanation, const struct evidence *allowed)
{
    const struct reason *reason = &explanation->reason;
    copy_line(&explanation->refutation, allowed->line.moves,
              min_int(allowed->line.length, SHOWN_PLIES));
    copy_line(&explanation->better, allowed->otherwise.moves,
              min_int(allowed->otherwise.length, SHOWN_PLIES - 1));
    if (reason->length > 0) {
        copy_line(explanation->question == QUESTION_ALLOWED ? &explanation->refutation
                                                            : &explanation->better,
                  reason->line, reason->length);
    }
}

static dmk_status explain(const struct judgement *judgement, bool with_missed,
                          struct explanation *explanation, struct fault *fault)
{
    const struct position *before = &judgement->before;
    const int seat = position_turn(before).seat;
    struct position after = *before;
    position_play(&after, judgement->move);
    const struct evidence allowed = {.question = QUESTION_ALLOWED,
                                     .gainer = opposite(colour_of_seat(&after, seat)),
                                     .position = &after,
                                     .line = forecast_of(&judgement->played, 1, -1),
                                     .before = before,
                                     .played = judgement->move,
                                     .otherwise = forecast_of(&judgement->best, 0, -1)};
    const struct evidence missed = {.question = QUESTION_MISSED,
                                    .gainer = colour_of_seat(before, seat),
                                    .position = before,
                                    .line = forecast_of(&judgement->best, 0, 1),
                                    .before = before,
                                    .played = judgement->move,
                                    .otherwise = forecast_of(&judgement->played, 0, 1)};

    struct reason *reason = &explanation->reason;
    const struct evidence *told = &allowed;
    if (is_drawn(judgement)) {
        give_draw(judgement, &allowed, reason);
    } else {
        struct reason chance = {0};
        TRY(find_reason(&allowed, reason, fault));
        TRY(with_missed ? find_reason(&missed, &chance, fault) : DMK_OK);
        const int taken =
            material_lead(&after, missed.gainer) - material_lead(before, missed.gainer);
        if (weight_of(&chance, taken) > weight_of(reason, 0)) {
            *reason = chance;
            told = &missed;
        } else if (reason->motif == NULL) {
            give_cost(judgement, &allowed, reason);
        }
    }
    conclude(explanation, told);
    show_lines(explanation, &allowed);
    return DMK_OK;
}

dmk_status explain_move(const struct judgement *judgement, struct explanation *explanation,
                        struct fault *fault)
{
    return explain(judgement, true, explanation, fault);
}

dmk_status explain_punishment(const struct judgement *judgement, struct explanation *explanation,
                              struct fault *fault)
{
    return explain(judgement, false, explanation, fault);
}
