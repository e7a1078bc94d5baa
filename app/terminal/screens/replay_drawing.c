/* A stored game: its board, and beside that its moves, its comments and the ways on. */
#include <stdio.h>

#include "terminal/draw/board.h"
#include "terminal/draw/score_sheet.h"
#include "terminal/draw/widgets.h"
#include "terminal/screens/replay_screen.h"

enum { BRANCH_ROWS = 4 };
enum { SHARE_WIDTH = 5, SHARES = 3 };

static const enum stored_result shares[SHARES] = {STORED_RESULT_WHITE, STORED_RESULT_DRAW,
                                                  STORED_RESULT_BLACK};

static int figures_start(struct area row)
{
    return row.x + row.width - 1 - SHARES * SHARE_WIDTH;
}

static void draw_branch(const struct replay_screen *replay, int index, struct canvas *canvas,
                        struct area row)
{
    const struct branch *branch = &replay->path.branches[index];
    const struct position *position = &replay->path.line.positions[replay->path.ply];
    const struct style style = index == replay->branch
                                   ? FOCUS_STYLE
                                   : style_of(branch->node != NO_NODE ? INK_TEXT : INK_DIM);
    const struct move_text move = position_move_text(position, branch->move, NOTATION_STANDARD);
    const int x = figures_start(row);
    canvas_fill(canvas, row, style.back);
    canvas_spot(canvas, row, REPLAY_BRANCHES + index);
    canvas_text(canvas, row.x + 1, row.y, row.width - 1, style,
                canvas_words(canvas, MESSAGE("{0}", as_moves(move.text))).text);
    char figure[32];
    if (branch->tally.games > 0) {
        snprintf(figure, sizeof figure, " %lld", (long long)branch->tally.games);
        canvas_text_before(canvas, x, row.y, style, figure);
    }
    for (int i = 0; i < SHARES && branch->tally.games > 0; i++) {
        snprintf(figure, sizeof figure, "%*d%%", SHARE_WIDTH - 1,
                 tally_per_cent(&branch->tally, shares[i]));
        canvas_text(canvas, x + i * SHARE_WIDTH, row.y, SHARE_WIDTH, style, figure);
    }
}

static void draw_branches(const struct replay_screen *replay, struct canvas *canvas,
                          struct area area)
{
    const int count = replay->path.branch_count;
    if (count == 0 || area.height == 0) {
        return;
    }
    const struct style heading = style_of(INK_ACCENT);
    const int label = canvas_text(canvas, area.x + 1, area.y, area.width, heading,
                                  canvas_phrase(canvas, PHRASE("Next")));
    if (count > 1) {
        canvas_text(canvas, area.x + label + 2, area.y, 2, heading,
                    canvas_symbol(canvas, "↑↓", "^v"));
    }
    canvas_text_before(canvas, figures_start(area), area.y, heading,
                       canvas_phrase(canvas, PHRASE("Games")));
    canvas_text_before(canvas, area.x + area.width - 1, area.y, heading,
                       canvas_phrase(canvas, replay->game.game->seats == 2
                                                 ? PHRASE("White  = Black")
                                                 : PHRASE("Won      Lost")));
    area = area_below(area, 1);
    const int first = scroll_to_show(0, replay->branch, area.height, count);
    for (int i = first; i < count && i < first + area.height; i++) {
        draw_branch(replay, i, canvas, (struct area){area.x, area.y + i - first, area.width, 1});
    }
    widget_scroll_marks(canvas, area, first, count);
}

static struct message describe_place(const struct replay_path *path)
{
    const struct record here = replay_path_here(path);
    const struct outcome outcome = record_outcome(&here);
    if (!replay_path_is_on_main_line(path)) {
        return MESSAGE("A side line: go back to leave it");
    }
    return outcome.ending != NULL ? outcome_describe(record_game(&here), outcome)
                                  : (struct message){0};
}

static void draw_notes(const struct replay_screen *replay, struct canvas *canvas, struct area area)
{
    const struct words place = canvas_words(canvas, describe_place(&replay->path));
    area = area_below(
        area, canvas_paragraph(canvas, area, bold_style_of(INK_ACCENT), span_of(place.text)));
    struct buffer comments = {0};
    replay_screen_add_comments(replay, &comments);
    canvas_paragraph(canvas, area, style_of(INK_TEXT), span_of_buffer(&comments));
    widget_scroll_marks(canvas, area, 0, canvas_count_lines(span_of_buffer(&comments), area.width));
    buffer_free(&comments);
}

static void draw_panel(const struct replay_screen *replay, struct canvas *canvas, struct area area)
{
    const struct replay_path *path = &replay->path;
    const int branch_rows = 1 + max_int(BRANCH_ROWS, area.height / 5);
    draw_branches(replay, canvas, area_take_bottom(&area, branch_rows));
    draw_notes(replay, canvas, area_take_bottom(&area, 2 * area.height / 5));

    const int rows = score_sheet_rows(&path->line, path->line.ply);
    const int centred = score_sheet_rows(&path->line, path->ply) - (area.height + 1) / 2;
    canvas_fill(canvas, area, INK_PANEL);
    score_sheet_draw(canvas, &path->line, path->ply,
                     clamp_int(centred, 0, max_int(rows - area.height, 0)), area);
}

static void draw_keys(const struct replay_screen *replay, struct canvas *canvas)
{
    const struct key_hint hints[] = {
        {"Esc", PHRASE("List"), REPLAY_LEAVE},
        {canvas_symbol(canvas, "←", PHRASE_IN("key", "Left")), PHRASE("Back"), REPLAY_BACK},
        {canvas_symbol(canvas, "→", PHRASE_IN("key", "Right")), PHRASE("On"), REPLAY_ON},
        {"Enter", PHRASE("Play from here"), REPLAY_PLAY_ON},
        {"F6", PHRASE("Review"), REPLAY_REVIEW},
        {"F3", PHRASE("Notes"), REPLAY_NOTES},
        {"F5", PHRASE("Flip"), REPLAY_FLIP},
        {"F2", PHRASE("Resume"), REPLAY_RESUME}};
    widget_key_bar(canvas, hints, COUNT_OF(hints) - !replay->game.resumable);
}

void replay_screen_draw(struct screen *screen, struct canvas *canvas)
{
    const struct replay_screen *replay = (struct replay_screen *)screen;
    const struct record here = replay_path_here(&replay->path);
    const struct message summary = game_list_summary(&replay->game);
    const struct message title =
        MESSAGE("{0}: {1}", as_phrase(replay->game.game->title), as_message(&summary));
    widget_frame(canvas, canvas_words(canvas, title).text);

    struct board_scene scene = {.flipped = replay->flipped, .cursor = DMK_NO_CELL};
    record_view(&here, &scene.view);
    const struct area panel = board_draw_beside_panel(canvas, &scene);
    if (panel.width > 0) {
        draw_panel(replay, canvas, panel);
    }
    draw_keys(replay, canvas);
}
