#include "terminal/draw/chances_graph.h"

#include "coach/chances.h"

enum { EIGHTHS = 8 };

/* Where several plies share a column, it shows the one in focus, or else the worst. */
static int ply_of_column(const struct review *review, int column, int width, int focus)
{
    const int first = column * review->count / width + 1;
    const int last = max_int((column + 1) * review->count / width, first);
    int chosen = last;
    for (int ply = first; ply < last; ply++) {
        const enum label label = review->moves[ply - 1].judgement.label;
        if (label_is_fault(label) && label > review->moves[chosen - 1].judgement.label) {
            chosen = ply;
        }
    }
    return focus >= first && focus <= last ? focus : chosen;
}

static void draw_bar(struct canvas *canvas, struct area bar, int chances, bool has_focus)
{
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    static const char *const letters[] = {" ", " ", "_", "_", "=", "=", "=", "#", "#"};
    const struct style style = {has_focus ? INK_ACCENT : INK_WHITE_SHADE,
                                has_focus ? INK_BUTTON : INK_BLACK, false};
    const int height = (chances * bar.height * EIGHTHS + EVEN_CHANCES) / ALL_CHANCES;
    for (int row = 0; row < bar.height; row++) {
        const int filled = clamp_int(height - row * EIGHTHS, 0, EIGHTHS);
        canvas_text(canvas, bar.x, bar.y + bar.height - 1 - row, 1, style,
                    canvas_symbol(canvas, blocks[filled], letters[filled]));
    }
}

static const char *mark_of(const struct canvas *canvas, enum label label, bool has_focus)
{
    if (has_focus) {
        return canvas_symbol(canvas, "▲", "^");
    }
    if (label == LABEL_INACCURACY) {
        return canvas_symbol(canvas, "·", ".");
    }
    return label_is_fault(label) ? "?" : " ";
}

void chances_graph_draw(struct canvas *canvas, const struct review *review, int focus,
                        int first_spot, struct area area)
{
    int previous = 0;
    for (int column = 0; column < area.width; column++) {
        const int ply = ply_of_column(review, column, area.width, focus);
        const struct reviewed_move *move = &review->moves[ply - 1];
        const struct area whole = {area.x + column, area.y, 1, area.height};
        struct area bar = whole;
        const struct area mark = area_take_bottom(&bar, 1);
        draw_bar(canvas, bar, move->white_chances, ply == focus);
        if (ply != previous) {
            canvas_text(canvas, mark.x, mark.y, 1,
                        bold_style_of(ply == focus ? INK_ACCENT : INK_WARNING),
                        mark_of(canvas, move->judgement.label, ply == focus));
        }
        canvas_spot(canvas, whole, first_spot + ply);
        previous = ply;
    }
}
