/* The choice of what to drill, with how much is waiting. */
#include <time.h>

#include "terminal/draw/widgets.h"
#include "terminal/play/drill_report.h"
#include "terminal/screens/screen.h"

enum { LIST_WIDTH = 56, INTRODUCTION_ROWS = 3 };
enum { ROW_ALL, ROW_OWN, FIRST_GAME_ROW };
enum { SPOT_CHOOSE, SPOT_PROGRESS, SPOT_BACK, SPOT_ROWS };

struct drill_menu {
    struct screen screen;
    struct drill_progress progress;
    bool is_fresh; /* nothing was drilled since it was read */
    int focus;
};

static int row_count(const struct drill_menu *menu)
{
    return FIRST_GAME_ROW + menu->progress.game_count;
}

static const struct game *game_of_row(const struct drill_menu *menu, int row)
{
    return row >= FIRST_GAME_ROW ? menu->progress.games[row - FIRST_GAME_ROW].game : NULL;
}

static void draw_row(const struct drill_menu *menu, int index, struct canvas *canvas,
                     struct area row)
{
    const struct drill_progress *progress = &menu->progress;
    const struct style style = index == menu->focus ? FOCUS_STYLE : style_of(INK_TEXT);
    const char *title = index == ROW_ALL ? PHRASE("Whatever is due") : PHRASE("Your own mistakes");
    struct message stock =
        index == ROW_ALL
            ? drill_report_stock(&progress->total)
            : MESSAGE("{0}", as_count(progress->total.own, "{0} puzzle", "{0} puzzles"));
    if (index >= FIRST_GAME_ROW) {
        title = game_of_row(menu, index)->title;
        stock = drill_report_stock(&progress->games[index - FIRST_GAME_ROW].tally);
    }
    canvas_fill(canvas, row, style.back);
    canvas_spot(canvas, row, SPOT_ROWS + index);
    const int taken = canvas_text_before(canvas, row.x + row.width - 1, row.y, style,
                                         canvas_words(canvas, stock).text);
    canvas_text(canvas, row.x + 1, row.y, row.width - taken - 3, style,
                canvas_phrase(canvas, title));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    static const char introduction[] =
        PHRASE("Review a game, and your mistakes become puzzles. Each returns until you know it.");
    const struct drill_menu *menu = (struct drill_menu *)screen;
    struct area area = widget_frame(canvas, canvas_phrase(canvas, PHRASE("Drills")));
    area.width = min_int(area.width, LIST_WIDTH);
    canvas_paragraph(canvas, (struct area){area.x, area.y, area.width, INTRODUCTION_ROWS},
                     style_of(INK_DIM), span_of(canvas_phrase(canvas, introduction)));
    area = area_below(area, INTRODUCTION_ROWS);
    const int first = scroll_to_show(0, menu->focus, area.height, row_count(menu));
    for (int i = first; i < row_count(menu) && i < first + area.height; i++) {
        draw_row(menu, i, canvas, (struct area){area.x, area.y + i - first, area.width, 1});
    }
    widget_scroll_marks(canvas, area, first, row_count(menu));
    const struct key_hint hints[] = {{"Esc", PHRASE("Back"), SPOT_BACK},
                                     {"Enter", PHRASE("Drill"), SPOT_CHOOSE},
                                     {"P", PHRASE("Progress"), SPOT_PROGRESS}};
    widget_key_bar(canvas, hints, COUNT_OF(hints));
}

static void show_progress(struct screen_stack *stack, const struct game *game)
{
    struct buffer text = {0};
    struct fault fault;
    struct store *store = NULL;
    if (host_store(stack->host, &store, &fault) == DMK_OK &&
        drill_report_write(store, game, stack->language, &text, &fault) == DMK_OK) {
        page_screen_open(stack, buffer_text(&text));
    } else {
        page_screen_open_message(stack, fault.cause);
    }
    buffer_free(&text);
}

static void handle(struct screen *screen, struct input input)
{
    static const struct key_binding keys[] = {{{INPUT_ENTER, 0}, SPOT_CHOOSE},
                                              {{INPUT_CHARACTER, 'p'}, SPOT_PROGRESS},
                                              {{INPUT_CHARACTER, 'q'}, SPOT_BACK},
                                              {{INPUT_ESCAPE, 0}, SPOT_BACK}};
    struct drill_menu *menu = (struct drill_menu *)screen;
    const int spot = widget_spot_of(input, keys, COUNT_OF(keys));
    const int wanted = spot >= SPOT_ROWS ? spot - SPOT_ROWS
                                         : menu->focus + widget_scroll_step(input, row_count(menu));
    menu->focus = clamp_int(wanted, 0, row_count(menu) - 1);
    const struct game *game = game_of_row(menu, menu->focus);
    screen->done = spot == SPOT_BACK;
    if (spot == SPOT_PROGRESS) {
        show_progress(screen->stack, game);
    } else if (spot == SPOT_CHOOSE || spot >= SPOT_ROWS) {
        menu->is_fresh = false;
        game_screen_open_drills(
            screen->stack,
            &(struct drill_filter){.game = game, .only_own = menu->focus == ROW_OWN});
    }
}

static int tick(struct screen *screen)
{
    struct drill_menu *menu = (struct drill_menu *)screen;
    struct store *store = NULL;
    struct fault fault;
    if (menu->is_fresh || screen->stack->top != screen) {
        return FOR_EVER;
    }
    menu->is_fresh = true;
    if (host_store(screen->stack->host, &store, &fault) != DMK_OK ||
        store_drill_progress(store, NULL, time(NULL), &menu->progress, &fault) != DMK_OK) {
        screen->done = true;
        page_screen_open_message(screen->stack, fault.cause);
    }
    menu->focus = min_int(menu->focus, row_count(menu) - 1);
    return FOR_EVER;
}

void drill_menu_screen_open(struct screen_stack *stack)
{
    static const struct screen_kind kind = {
        .size = sizeof(struct drill_menu), .draw = draw, .handle = handle, .tick = tick};
    screen_open(stack, &kind);
}
