#include "server/shapes_coach.h"

#include "coach/chances.h"
#include "protocols/review_json.h"

static json_t *last_frame(const struct record *record, const struct language *language)
{
    const int ply = record->ply - 1;
    struct view view;
    record_view(record, &view);
    return SHAPE_WITH(shape_move(record, ply, record_move(record, ply), language),
                      {"cells", shape_cells(&view)}, {"marks", shape_marks(&view)});
}

json_t *shape_frame(struct record *record, struct move move, const struct language *language)
{
    const int start = record->ply;
    json_t *frame = record_play(record, move, NULL) == DMK_OK ? last_frame(record, language) : NULL;
    record_rewind(record, start);
    return frame;
}

json_t *shape_frames(struct record *record, const struct move *moves, int count,
                     const struct language *language)
{
    const int start = record->ply;
    json_t *frames = json_array();
    for (int i = 0; i < count && frames != NULL; i++) {
        const bool is_played = record_play(record, moves[i], NULL) == DMK_OK;
        frames = json_with_item(frames, is_played ? last_frame(record, language) : NULL);
    }
    record_rewind(record, start);
    return frames;
}

json_t *shape_reason(const struct explanation *explanation, const struct language *language)
{
    return json_with(json_of_explanation(explanation, language), "title",
                     shape_phrase(explanation->reason.motif->title, language));
}

json_t *shape_fault(struct record *record, struct move move, const struct explanation *explanation,
                    const struct language *language)
{
    const int ply = record->ply;
    const struct line *refutation = &explanation->refutation;
    const struct line *better = &explanation->better;
    if (record_play(record, move, NULL) != DMK_OK) {
        return NULL;
    }
    json_t *line = shape_frames(record, refutation->moves, refutation->length, language);
    record_rewind(record, ply);
    return SHAPE_WITH(shape_reason(explanation, language), {"line", line},
                      {"better", shape_frames(record, better->moves, better->length, language)});
}

json_t *shape_hint(const struct record *record, const struct hint *hint,
                   const struct language *language)
{
    json_t *cells = json_array();
    for (int cell = 0; cell < setup_cell_count(&record_position(record)->setup); cell++) {
        if (cell_set_has(&hint->cells, cell)) {
            cells = json_with_item(cells, json_integer(cell));
        }
    }
    json_t *stages =
        SHAPE({"idea", shape_message(&hint->stages[HINT_IDEA], language)},
              {"piece", shape_message(&hint->stages[HINT_PIECE], language)}, {"cells", cells});
    return SHAPE({"move", shape_move(record, record->ply, hint->move, language)},
                 {"text", shape_message(&hint->stages[HINT_MOVE], language)}, {"stages", stages},
                 {"reason", shape_reason(&hint->explanation, language)});
}

/* Reviews */

static json_t *reason_for(struct record *record, const struct judgement *judgement,
                          const struct language *language)
{
    struct explanation explanation;
    if (!label_is_fault(judgement->label)) {
        return json_null();
    }
    return explain_move(judgement, &explanation, NULL) == DMK_OK
               ? shape_fault(record, judgement->move, &explanation, language)
               : NULL;
}

/* Takes the cursor one move along the main line. */
static json_t *next_reviewed_move(struct record *record, const struct reviewed_move *move,
                                  const struct language *language)
{
    const int node = record_next_node(record);
    json_t *reason = reason_for(record, &move->judgement, language);
    const bool has_entered = record_enter(record, node, NULL) == DMK_OK;
    return SHAPE_WITH(
        has_entered ? last_frame(record, language) : NULL, {"side", shape_colour(move->side)},
        {"label", json_string(label_code(move->judgement.label))},
        {"chances", json_integer(whole_percent(move->white_chances))}, {"reason", reason});
}

static json_t *list_labels(const struct language *language)
{
    json_t *labels = json_object();
    for (enum label label = 0; label < LABEL_COUNT; label++) {
        labels = json_with(labels, label_code(label),
                           SHAPE({"title", shape_phrase(label_title(label), language)},
                                 {"sign", json_string(label_sign(label))}));
    }
    return labels;
}

static json_t *accuracy_of(const struct side_summary *side)
{
    return side->accuracy == NO_ACCURACY ? json_null()
                                         : json_integer(whole_percent(side->accuracy));
}

json_t *shape_review(struct record *record, const struct review *review,
                     const struct language *language)
{
    if (record_go_to_end(record, NULL) != DMK_OK) {
        return NULL;
    }
    const struct game *game = record_game(record);
    json_t *outcome = shape_outcome(game, record_outcome(record), language);
    record_rewind(record, 0);
    json_t *start = shape_record_view(record, language);
    json_t *moves = json_array();
    for (int i = 0; i < review->count && moves != NULL; i++) {
        moves = json_with_item(moves, next_reviewed_move(record, &review->moves[i], language));
    }
    json_t *accuracy = SHAPE({"white", accuracy_of(&review->sides[DMK_WHITE])},
                             {"black", accuracy_of(&review->sides[DMK_BLACK])});
    const int turn = review->turning_point;
    return SHAPE({"game", json_string(game->name)}, {"tags", json_of_tags(&record->tags)},
                 {"outcome", outcome}, {"view", start},
                 {"chances", json_integer(whole_percent(review->start_chances))},
                 {"accuracy", accuracy},
                 {"turning_point", turn != 0 ? json_integer(turn) : json_null()},
                 {"labels", list_labels(language)}, {"moves", moves});
}
