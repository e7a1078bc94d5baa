/* A review: the board, and beside it the scores, the graph and the move in focus. */
#include <stdio.h>

#include "base/wrap.h"
#include "coach/chances.h"
#include "coach/review/report.h"
#include "terminal/draw/board.h"
#include "terminal/draw/chances_graph.h"
#include "terminal/draw/widgets.h"
#include "terminal/screens/review_screen.h"

enum { SUMMARY_ROWS = 3, DETAIL_ROWS = 12, LEAST_GRAPH_ROWS = 3, MOST_GRAPH_ROWS = 9 };

static void draw_progress(const struct review_screen *review, struct canvas *canvas)
{
    enum { BAR_WIDTH = 40 };
    const struct area area = widget_frame(canvas, canvas_phrase(canvas, PHRASE("Review")));
    const int width = min_int(area.width, BAR_WIDTH);
    const int x = (canvas->width - width) / 2;
    const int y = canvas->height / 2;
    const int done = width * review->session.percent / 100;
    canvas_text(canvas, x, y - 2, canvas->width - x, bold_style_of(INK_TEXT),
                canvas_words(canvas, reviewing_describe_progress(&review->session)).text);
    for (int i = 0; i < width; i++) {
        canvas_text(canvas, x + i, y, 1, style_of(i < done ? INK_ACCENT : INK_DIM),
                    i < done ? canvas_symbol(canvas, "█", "#") : canvas_symbol(canvas, "░", "."));
    }
    widget_key_bar(canvas, &(struct key_hint){"Esc", PHRASE("Cancel"), REVIEW_LEAVE}, 1);
}

static void draw_summary(const struct review *review, const struct game *game,
                         struct canvas *canvas, struct area area)
{
    enum { COUNT_WIDTH = 4, COUNTS = LABEL_COUNT - LABEL_INACCURACY };
    const int counts_x = area.x + area.width - COUNTS * COUNT_WIDTH - 1;
    char figure[16];
    canvas_fill(canvas, (struct area){area.x, area.y, area.width, SUMMARY_ROWS}, INK_PANEL);
    canvas_text_before(canvas, counts_x, area.y, style_of(INK_ACCENT),
                       canvas_phrase(canvas, PHRASE("Accuracy")));
    for (int row = 1; row < SUMMARY_ROWS; row++) {
        const dmk_colour colour = row == 1 ? game->first : opposite(game->first);
        const struct side_summary *side = &review->sides[colour];
        canvas_text(canvas, area.x + 1, area.y + row, area.width, style_of(INK_TEXT),
                    canvas_phrase(canvas, side_name(game, colour)));
        snprintf(figure, sizeof figure, "%d%%", whole_percent(side->accuracy));
        canvas_text_before(canvas, counts_x, area.y + row, bold_style_of(INK_TEXT),
                           side->accuracy != NO_ACCURACY ? figure : "-");
        for (int i = 0; i < COUNTS; i++) {
            const int end = counts_x + (i + 1) * COUNT_WIDTH;
            snprintf(figure, sizeof figure, "%d", side->labels[LABEL_INACCURACY + i]);
            canvas_text_before(canvas, end, area.y, style_of(INK_ACCENT),
                               label_sign(LABEL_INACCURACY + i));
            canvas_text_before(canvas, end, area.y + row, style_of(INK_TEXT), figure);
        }
    }
}

static void add_paragraph(struct canvas *canvas, struct area *area, struct style style,
                          struct message message)
{
    const struct words words = canvas_words(canvas, message);
    *area = area_below(*area, canvas_paragraph(canvas, *area, style, span_of(words.text)));
}

/* Writes the label and then the moves, a word at a time, so that one of them can stand out. */
static void add_line(const struct review_screen *review, enum review_track track, const char *label,
                     struct canvas *canvas, struct area *area)
{
    const struct line *line = review_screen_line(review, track);
    struct position position = review->session.record.positions[review_screen_fork(review, track)];
    if (line->length == 0 || area->height == 0) {
        return;
    }
    int used = canvas_text(canvas, area->x, area->y, area->width, style_of(INK_ACCENT),
                           canvas_phrase(canvas, label));
    for (int i = 0; i < line->length; i++) {
        const struct move_text text =
            position_move_text(&position, line->moves[i], NOTATION_STANDARD);
        const struct words move = canvas_words(canvas, MESSAGE("{0}", as_moves(text.text)));
        const bool is_shown = review->track == track && review->step == i + 1;
        if (used + 1 + text_columns(span_of(move.text)) > area->width) {
            *area = area_below(*area, 1);
            used = 1;
        }
        if (area->height > 0) {
            used += 1 + canvas_text(canvas, area->x + used + 1, area->y, area->width - used - 1,
                                    is_shown ? FOCUS_STYLE : style_of(INK_TEXT), move.text);
        }
        position_play(&position, line->moves[i]);
    }
    *area = area_below(*area, 1);
}

static void add_fault(const struct review_screen *review, struct canvas *canvas, struct area *area)
{
    const struct reviewed_move *move = review_screen_move(review);
    const int before = whole_percent(move->judgement.best_chances);
    const int after = whole_percent(move->judgement.played_chances);
    if (before != after) {
        add_paragraph(canvas, area, style_of(INK_DIM),
                      MESSAGE("{0}: from {1}% to {2}%",
                              report_side(&review->session.review, move->side), as_number(before),
                              as_number(after)));
    }
    if (review->ply == review->session.review.turning_point) {
        add_paragraph(canvas, area, bold_style_of(INK_ACCENT),
                      MESSAGE("This is the turning point."));
    }
    add_paragraph(canvas, area, style_of(INK_TEXT), review->explanation.text);
    add_line(review, TRACK_REFUTATION, PHRASE("Line:"), canvas, area);
    add_line(review, TRACK_BETTER, PHRASE("Better:"), canvas, area);
}

static struct message describe_move(const struct reviewed_move *move)
{
    return MESSAGE("{0}  {1}", as_moves(report_numbered_move(move).text),
                   as_phrase(label_title(move->judgement.label)));
}

static void draw_details(const struct review_screen *review, struct canvas *canvas,
                         struct area area)
{
    const struct reviewed_move *move = review_screen_move(review);
    const struct review_session *session = &review->session;
    area = area_below(
        area, canvas_paragraph(canvas, area, style_of(INK_WARNING), span_of(review->notice.text)));
    if (move == NULL) {
        add_paragraph(canvas, &area, bold_style_of(INK_TEXT), MESSAGE("The start of the game"));
        return;
    }
    const bool is_fault = review_screen_is_at_fault(review);
    add_paragraph(canvas, &area, bold_style_of(is_fault ? INK_WARNING : INK_TEXT),
                  describe_move(move));
    if (is_fault) {
        add_fault(review, canvas, &area);
    } else {
        add_paragraph(canvas, &area, style_of(INK_DIM),
                      MESSAGE("Winning chances of {0}: {1}%",
                              report_side(&session->review, DMK_WHITE),
                              as_number(whole_percent(move->white_chances))));
    }
    const struct outcome outcome = record_outcome(&session->record);
    if (review->ply == session->review.count && outcome.ending != NULL) {
        add_paragraph(canvas, &area, bold_style_of(INK_ACCENT),
                      outcome_describe(record_game(&session->record), outcome));
    }
}

/* In a low window, the words come first. */
static void draw_panel(const struct review_screen *review, struct canvas *canvas, struct area area)
{
    const struct review *found = &review->session.review;
    if (area.height >= DETAIL_ROWS + SUMMARY_ROWS) {
        draw_summary(found, record_game(&review->session.record), canvas, area);
        area = area_below(area, SUMMARY_ROWS);
    }
    const int rows = min_int(area.height - DETAIL_ROWS - 2, MOST_GRAPH_ROWS);
    if (rows >= LEAST_GRAPH_ROWS) {
        const struct message caption =
            MESSAGE("Winning chances of {0}:", report_side(found, DMK_WHITE));
        canvas_text(canvas, area.x, area.y, area.width, style_of(INK_DIM),
                    canvas_words(canvas, caption).text);
        area = area_below(area, 1);
        chances_graph_draw(canvas, found, review->ply, REVIEW_PLIES,
                           (struct area){area.x, area.y, area.width, rows});
        area = area_below(area, rows + (rows == MOST_GRAPH_ROWS));
    }
    draw_details(review, canvas, area);
}

static void view_side_line(const struct review_screen *review, struct view *view)
{
    const struct line *line = review_screen_line(review, review->track);
    struct position before =
        review->session.record.positions[review_screen_fork(review, review->track)];
    for (int i = 0; i < review->step - 1; i++) {
        position_play(&before, line->moves[i]);
    }
    struct position after = before;
    position_play(&after, line->moves[review->step - 1]);
    view_of_position(view, &after);
    view_mark_move(view, &before, line->moves[review->step - 1]);
}

/* The reason's marks go on the position from which its proof starts. */
static void make_scene(const struct review_screen *review, struct board_scene *scene)
{
    const struct explanation *explanation = &review->explanation;
    *scene = (struct board_scene){.flipped = review->flipped, .cursor = DMK_NO_CELL};
    if (review->track != TRACK_GAME && review->step > 0) {
        view_side_line(review, &scene->view);
        return;
    }
    struct record here = review->session.record;
    here.ply = review_screen_fork(review, review->track);
    record_view(&here, &scene->view);
    if (!review_screen_is_at_fault(review)) {
        return;
    }
    if (position_key(&explanation->position) == position_key(record_position(&here))) {
        scene->marks = marks_of_reason(&explanation->position, &explanation->reason);
    } else {
        scene->marks = marks_of_move(&review_screen_move(review)->judgement.before,
                                     explanation->better.moves[0]);
    }
}

static void draw_keys(const struct review_screen *review, struct canvas *canvas)
{
    struct key_hint hints[REVIEW_PLIES - REVIEW_LEAVE];
    const char *sideways = canvas_symbol(canvas, "←→", "<>");
    int count = 0;
    hints[count++] = (struct key_hint){"Esc", PHRASE("Back"), REVIEW_LEAVE};
    hints[count++] = (struct key_hint){sideways, PHRASE("Moves"), REVIEW_ON};
    hints[count++] =
        (struct key_hint){canvas_symbol(canvas, "↑↓", "^v"), PHRASE("Mistakes"), REVIEW_NEXT_FAULT};
    hints[count++] = (struct key_hint){"D", PHRASE("Drill"), REVIEW_DRILL};
    if (review_screen_is_at_fault(review)) {
        hints[count++] = (struct key_hint){"Enter", PHRASE("Line"), REVIEW_REFUTATION};
        hints[count++] = (struct key_hint){"B", PHRASE("Better"), REVIEW_BETTER};
    } else if (review->session.review.turning_point != 0) {
        hints[count++] = (struct key_hint){"T", PHRASE("Turning point"), REVIEW_TURNING_POINT};
    }
    hints[count++] = (struct key_hint){"S", PHRASE("Save"), REVIEW_SAVE};
    hints[count++] = (struct key_hint){"F1", PHRASE("Help"), REVIEW_HELP};
    hints[count++] = (struct key_hint){"F3", PHRASE("Report"), REVIEW_REPORT};
    hints[count++] = (struct key_hint){"F5", PHRASE("Flip"), REVIEW_FLIP};
    widget_key_bar(canvas, hints, count);
}

void review_screen_draw(struct screen *screen, struct canvas *canvas)
{
    const struct review_screen *review = (struct review_screen *)screen;
    const struct review_session *session = &review->session;
    if (!review->is_ready) {
        draw_progress(review, canvas);
        return;
    }
    struct board_scene scene;
    make_scene(review, &scene);
    const struct area panel = board_draw_beside_panel(canvas, &scene);
    const struct words heading =
        canvas_words(canvas, report_heading(&session->record, session->order.id));
    widget_frame(canvas, panel.width > 0 ? heading.text : "");
    if (panel.width > 0) {
        draw_panel(review, canvas, panel);
    } else if (review->ply > 0) {
        /* The title row is all the room there is, so the reasons are left to the report. */
        const struct message move = describe_move(review_screen_move(review));
        canvas_text(canvas, 1, 0, canvas->width, bold_style_of(INK_ACCENT),
                    canvas_words(canvas, move).text);
        canvas_text_before(canvas, canvas->width - 1, 0, style_of(INK_TEXT),
                           canvas_phrase(canvas, PHRASE("F3: reasons")));
    }
    draw_keys(review, canvas);
}
