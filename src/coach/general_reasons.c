#include "coach/general_reasons.h"

#include "base/language.h"
#include "search/score.h"

/* Material that changes hands later than this is not the doing of the move in question. */
enum { MATERIAL_PLIES = 7, SETTLING_PLIES = 5 };

const struct motif general_motifs[GENERAL_MOTIF_COUNT] = {
    [GENERAL_WIN_ALLOWED] = {"win-allowed", PHRASE("Forced win allowed"),
                             PHRASE("There is a forced win.")},
    [GENERAL_WIN_MISSED] = {"win-missed", PHRASE("Forced win missed"),
                            PHRASE("There is a forced win.")},
    [GENERAL_DRAW_ALLOWED] = {"draw-allowed", PHRASE("Allowing a draw"),
                              PHRASE("Take care not to let the game be drawn.")},
    [GENERAL_MATERIAL] = {"gain", PHRASE("Material"), PHRASE("You can win material.")},
    [GENERAL_LINE] = {"line", PHRASE("Position"),
                      PHRASE("Look for the move that makes the most of your position.")},
};

static struct position position_after(const struct position *start, const struct move *moves,
                                      int count)
{
    struct position position = *start;
    for (int i = 0; i < count; i++) {
        position_play(&position, moves[i]);
    }
    return position;
}

struct argument name_side(const struct evidence *evidence, dmk_colour colour)
{
    return as_phrase(side_name(position_game(evidence->position), colour));
}

static struct message describe_win(const struct evidence *evidence, const struct reason *reason)
{
    const struct argument winner = name_side(evidence, evidence->gainer);
    if (reason->length == 0) {
        return MESSAGE("{0} has won", winner);
    }
    const struct move_text first = reason_move_text(reason, evidence, 0);
    if (reason->length == 1) {
        return MESSAGE("{0} wins at once", as_moves(first.text));
    }
    return MESSAGE("{0} forces a win in {1}, starting with {2}", winner,
                   as_count((reason->length + 1) / 2, "{0} move", "{0} moves"),
                   as_moves(first.text));
}

bool find_forced_win(const struct evidence *evidence, struct reason *reason)
{
    const struct forecast *line = &evidence->line;
    if (line->score < SCORE_MATE_BOUND) {
        return false;
    }
    const struct position end = position_after(evidence->position, line->moves, line->length);
    if (position_outcome(&end, 1).winner != evidence->gainer) {
        return false;
    }
    const bool is_against =
        evidence->question == QUESTION_ALLOWED || evidence->question == QUESTION_THREAT;
    reason->motif = &general_motifs[is_against ? GENERAL_WIN_ALLOWED : GENERAL_WIN_MISSED];
    reason->wins = true;
    reason_set_line(reason, line->moves, line->length);
    reason_draw_line(reason, evidence, SHOWN_PLIES);
    reason->text = describe_win(evidence, reason);
    return true;
}

struct leads {
    int length;
    int after[MATERIAL_PLIES + SETTLING_PLIES + 1]; /* so many moves of the line */
};

static struct leads leads_along(const struct position *start, const struct forecast *line,
                                dmk_colour colour)
{
    struct leads leads = {.length = min_int(line->length, COUNT_OF(leads.after) - 1)};
    struct position position = *start;
    leads.after[0] = material_lead(&position, colour);
    for (int i = 0; i < leads.length; i++) {
        position_play(&position, line->moves[i]);
        leads.after[i + 1] = material_lead(&position, colour);
    }
    return leads;
}

/* Whether the line goes on for a while after this ply, nothing is taken back at once, and whatever
 * is taken later is regained. */
static bool is_lasting(const struct leads *leads, int ply)
{
    if (ply + 2 > leads->length || leads->after[ply + 1] < leads->after[ply]) {
        return false;
    }
    for (int later = ply + 1; later <= leads->length; later++) {
        const bool is_regained =
            later < leads->length && leads->after[later + 1] >= leads->after[ply];
        if (leads->after[later] < leads->after[ply] && !is_regained) {
            return false;
        }
    }
    return true;
}

/* The greatest lead that outlasts the answer to the move that brought it. */
static int greatest_settled_lead(const struct leads *leads)
{
    int greatest = leads->after[0];
    for (int ply = 1; ply < leads->length; ply++) {
        const int later = leads->after[min_int(ply + 2, leads->length)];
        const int settled = min_int(leads->after[ply], min_int(leads->after[ply + 1], later));
        greatest = max_int(greatest, settled);
    }
    return greatest;
}

/* The lead that the gainer has anyway: now, before the mistake, or in the other future. */
static int lead_to_beat(const struct evidence *evidence)
{
    const int lead = material_lead(evidence->position, evidence->gainer);
    if (evidence->before == NULL) {
        return lead;
    }
    const struct leads other =
        leads_along(evidence->before, &evidence->otherwise, evidence->gainer);
    return max_int(lead, greatest_settled_lead(&other));
}

/* What the mistake itself took is set against it. */
static struct message describe_gain(const struct evidence *evidence, const struct reason *reason)
{
    const struct motifs *motifs = position_game(evidence->position)->motifs;
    const struct position end = position_after(evidence->position, reason->line, reason->length);
    const struct position *start = evidence->before != NULL ? evidence->before : evidence->position;
    const struct message gain = motifs != NULL && motifs->name_gain != NULL
                                    ? motifs->name_gain(start, &end, evidence->gainer)
                                    : MESSAGE("material");
    struct words moves;
    struct buffer text = buffer_over(moves.text, sizeof moves.text);
    position_write_line(evidence->position, reason->line, (size_t)reason->length, NOTATION_STANDARD,
                        &text);
    return MESSAGE("{0} gains {1} with {2}", name_side(evidence, evidence->gainer),
                   as_message(&gain), as_moves(moves.text));
}

bool find_material_gain(const struct evidence *evidence, struct reason *reason)
{
    const struct leads leads = leads_along(evidence->position, &evidence->line, evidence->gainer);
    const int least = lead_to_beat(evidence) + 1;
    for (int ply = 1; ply <= min_int(leads.length, MATERIAL_PLIES); ply++) {
        if (leads.after[ply] < least || !is_lasting(&leads, ply)) {
            continue;
        }
        reason->motif = &general_motifs[GENERAL_MATERIAL];
        reason->gain = leads.after[ply] - leads.after[0];
        reason_set_line(reason, evidence->line.moves, ply);
        reason_draw_line(reason, evidence, SHOWN_PLIES);
        reason->text = describe_gain(evidence, reason);
        return true;
    }
    return false;
}

void give_line(const struct evidence *evidence, struct reason *reason)
{
    reason->motif = &general_motifs[GENERAL_LINE];
    reason_set_line(reason, evidence->line.moves, min_int(evidence->line.length, SHOWN_PLIES));
    reason_draw_line(reason, evidence, 1);
}
