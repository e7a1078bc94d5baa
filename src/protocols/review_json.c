#include "protocols/review_json.h"

#include "coach/chances.h"

static const char *const question_codes[] = {[QUESTION_ALLOWED] = "allowed",
                                             [QUESTION_MISSED] = "missed",
                                             [QUESTION_HINT] = "hint",
                                             [QUESTION_THREAT] = "threat"};

static const char *const emphasis_codes[] = {
    [EMPHASIS_MOVE] = "move", [EMPHASIS_REPLY] = "reply", [EMPHASIS_TARGET] = "target"};

/* Whole numbers, since a real such as 91.3 would be printed with seventeen digits. */
static json_t *json_of_percent(int thousandths)
{
    return thousandths == NO_ACCURACY ? json_null() : json_integer(whole_percent(thousandths));
}

static json_t *json_of_arrows(const struct setup *setup, const struct reason *reason)
{
    json_t *arrows = json_array();
    for (int i = 0; i < reason->arrow_count; i++) {
        const struct reason_arrow *arrow = &reason->arrows[i];
        arrows = json_with_item(arrows,
                                json_pack("{ss ss ss}", "from", cell_name(setup, arrow->from).text,
                                          "to", cell_name(setup, arrow->to).text, "emphasis",
                                          emphasis_codes[arrow->emphasis]));
    }
    return arrows;
}

static json_t *json_of_spots(const struct setup *setup, const struct reason *reason)
{
    json_t *spots = json_array();
    for (int i = 0; i < reason->spot_count; i++) {
        const struct reason_spot *spot = &reason->spots[i];
        json_t *order = spot->order != 0 ? json_integer(spot->order) : json_null();
        spots = json_with_item(spots, json_pack("{ss ss so}", "cell",
                                                cell_name(setup, spot->cell).text, "emphasis",
                                                emphasis_codes[spot->emphasis], "order", order));
    }
    return spots;
}

static json_t *json_of_motifs(const struct game *game, const struct reason *reason)
{
    json_t *codes = json_array();
    for (int i = 0; i < coach_motif_count(game); i++) {
        const char *code = coach_motif(game, i)->code;
        if (reason_has_motif(game, reason, code)) {
            codes = json_with_item(codes, json_string(code));
        }
    }
    return codes;
}

json_t *json_of_explanation(const struct explanation *explanation, const struct language *language)
{
    const struct setup *setup = &explanation->position.setup;
    const struct reason *reason = &explanation->reason;
    const struct json_field fields[] = {
        {"kind", json_string(reason->motif->code)},
        {"text", json_string(message_words(&explanation->text, language).text)},
        {"about", json_string(question_codes[explanation->question])},
        {"motifs", json_of_motifs(setup->game, reason)},
        {"arrows", json_of_arrows(setup, reason)},
        {"spots", json_of_spots(setup, reason)},
    };
    return json_with_fields(json_object(), fields, COUNT_OF(fields));
}

static json_t *json_of_reason(const struct judgement *judgement, const struct language *language)
{
    struct explanation explanation;
    if (explain_move(judgement, &explanation, NULL) != DMK_OK) {
        return NULL;
    }
    struct position after = judgement->before;
    position_play(&after, judgement->move);
    const struct line *refutation = &explanation.refutation;
    const struct line *better = &explanation.better;
    const struct json_field fields[] = {
        {"line", json_of_line(&after, refutation->moves, (size_t)refutation->length)},
        {"better", json_of_line(&judgement->before, better->moves, (size_t)better->length)},
    };
    return json_with_fields(json_of_explanation(&explanation, language), fields, COUNT_OF(fields));
}

static json_t *json_of_reviewed_move(const struct reviewed_move *move, int ply,
                                     const struct language *language)
{
    const struct judgement *judgement = &move->judgement;
    const struct json_field fields[] = {
        {"ply", json_integer(ply)},
        {"side", json_string(colour_code(move->side))},
        {"move", json_of_move(&judgement->before, judgement->move)},
        {"best", json_of_move(&judgement->before, judgement->best.line.moves[0])},
        {"label", json_string(label_code(judgement->label))},
        {"score", json_of_score(judgement->played.score)},
        {"best_score", json_of_score(judgement->best.score)},
        {"chances", json_of_percent(move->white_chances)},
    };
    json_t *object = json_with_fields(json_object(), fields, COUNT_OF(fields));
    return label_is_fault(judgement->label)
               ? json_with(object, "reason", json_of_reason(judgement, language))
               : object;
}

json_t *json_of_review(const struct review *review, const struct language *language)
{
    json_t *accuracy = json_object();
    for (dmk_colour side = DMK_WHITE; side <= DMK_BLACK; side++) {
        accuracy =
            json_with(accuracy, colour_code(side), json_of_percent(review->sides[side].accuracy));
    }
    json_t *moves = json_array();
    for (int i = 0; i < review->count; i++) {
        moves = json_with_item(moves, json_of_reviewed_move(&review->moves[i], i + 1, language));
    }
    const int turn = review->turning_point;
    const struct json_field fields[] = {
        {"accuracy", accuracy},
        {"turning_point", turn != 0 ? json_integer(turn) : json_null()},
        {"chances", json_of_percent(review->start_chances)},
        {"moves", moves},
    };
    return json_with_fields(json_object(), fields, COUNT_OF(fields));
}

json_t *json_of_drill_tally(const struct drill_tally *tally)
{
    return json_pack("{si si si si si si si si}", "mistakes", tally->mistakes, "puzzles",
                     tally->puzzles, "own", tally->own, "unseen", tally->unseen, "due", tally->due,
                     "learnt", tally->learnt, "attempts", tally->attempts, "solved", tally->solved);
}
