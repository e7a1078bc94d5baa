#include "json/coach.h"

json_t *json_of_last_frame(const struct record *record, const struct language *language)
{
    const int ply = record->ply - 1;
    struct view view;
    record_view(record, &view);
    return OBJECT_WITH(json_of_move(record, ply, record_move(record, ply), language),
                       {"cells", json_of_cells(&view)}, {"marks", json_of_marks(&view)});
}

json_t *json_of_frame(struct record *record, struct move move, const struct language *language)
{
    const int start = record->ply;
    json_t *frame =
        record_play(record, move, NULL) == DMK_OK ? json_of_last_frame(record, language) : NULL;
    record_rewind(record, start);
    return frame;
}

json_t *json_of_frames(struct record *record, const struct move *moves, int count,
                       const struct language *language)
{
    const int start = record->ply;
    json_t *frames = json_array();
    for (int i = 0; i < count && frames != NULL; i++) {
        const bool is_played = record_play(record, moves[i], NULL) == DMK_OK;
        frames = json_with_item(frames, is_played ? json_of_last_frame(record, language) : NULL);
    }
    record_rewind(record, start);
    return frames;
}

static const char *const question_codes[] = {[QUESTION_ALLOWED] = "allowed",
                                             [QUESTION_MISSED] = "missed",
                                             [QUESTION_HINT] = "hint",
                                             [QUESTION_THREAT] = "threat"};

static const char *const emphasis_codes[] = {
    [EMPHASIS_MOVE] = "move", [EMPHASIS_REPLY] = "reply", [EMPHASIS_TARGET] = "target"};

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

json_t *json_of_reason(const struct explanation *explanation, const struct language *language)
{
    const struct setup *setup = &explanation->position.setup;
    const struct reason *reason = &explanation->reason;
    return OBJECT({"kind", json_string(reason->motif->code)},
                  {"title", json_of_phrase(reason->motif->title, language)},
                  {"text", json_of_message(&explanation->text, language)},
                  {"about", json_string(question_codes[explanation->question])},
                  {"motifs", json_of_motifs(setup->game, reason)},
                  {"arrows", json_of_arrows(setup, reason)},
                  {"spots", json_of_spots(setup, reason)});
}

json_t *json_of_fault(struct record *record, struct move move,
                      const struct explanation *explanation, const struct language *language)
{
    const int ply = record->ply;
    const struct line *refutation = &explanation->refutation;
    const struct line *better = &explanation->better;
    if (record_play(record, move, NULL) != DMK_OK) {
        return NULL;
    }
    json_t *line = json_of_frames(record, refutation->moves, refutation->length, language);
    record_rewind(record, ply);
    return OBJECT_WITH(json_of_reason(explanation, language), {"line", line},
                       {"better", json_of_frames(record, better->moves, better->length, language)});
}

json_t *json_of_hint(const struct record *record, const struct hint *hint,
                     const struct language *language)
{
    json_t *cells = json_array();
    for (int cell = 0; cell < setup_cell_count(&record_position(record)->setup); cell++) {
        if (cell_set_has(&hint->cells, cell)) {
            cells = json_with_item(cells, json_integer(cell));
        }
    }
    json_t *stages =
        OBJECT({"idea", json_of_message(&hint->stages[HINT_IDEA], language)},
               {"piece", json_of_message(&hint->stages[HINT_PIECE], language)}, {"cells", cells});
    return OBJECT({"move", json_of_move(record, record->ply, hint->move, language)},
                  {"text", json_of_message(&hint->stages[HINT_MOVE], language)}, {"stages", stages},
                  {"reason", json_of_reason(&hint->explanation, language)});
}
