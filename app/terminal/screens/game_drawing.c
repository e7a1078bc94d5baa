/* Shares the window between the board and the panel. */
#include "terminal/screens/game_screen.h"

enum {
    LEAST_PANEL_WIDTH = 23,
    PANEL_WIDTH = 38,
    LEAST_PANEL_HEIGHT = 15,
    PANEL_HEIGHT = 23,
    WIDE_PANEL_WIDTH = 78,
    WIDE_PANEL_HEIGHT = 4,
    SCROLL_MARGIN = 2,
};

static void add_cells(struct cell_set *set, const struct route *route)
{
    for (int i = 0; i < route->count; i++) {
        if (step_is_cell(route->steps[i])) {
            cell_set_add(set, route->steps[i]);
        }
    }
}

static void make_scene(const struct game_screen *game, struct board_scene *scene)
{
    const struct play *play = &game->play;
    *scene = (struct board_scene){.flipped = play->flipped,
                                  .marks = play->marks,
                                  .cursor = game->shows_cursor ? game->cursor : DMK_NO_CELL,
                                  .chances = play->shows_chances ? &play->chances : NULL};
    record_view(&play_live(play)->record, &scene->view);
    add_cells(&scene->selected, &play->entered);
    if (cell_set_count(&scene->selected) > 0) {
        scene->targets = entry_next(play).cells;
    }
}

static int follow(int first, int focus, int room, int count, int margin)
{
    first = scroll_to_show(first, focus - margin, room, count);
    first = scroll_to_show(first, focus + margin, room, count);
    return scroll_to_show(first, focus, room, count);
}

static void follow_cursor(struct game_screen *game, const struct setup *setup,
                          struct board_layout *layout)
{
    const int shown = board_turned(setup, game->cursor, game->play.flipped);
    game->first_row =
        follow(game->first_row, shown / setup->columns, layout->rows, setup->rows, SCROLL_MARGIN);
    game->first_column = follow(game->first_column, shown % setup->columns, layout->columns,
                                setup->columns, SCROLL_MARGIN);
    layout->first_row = game->first_row;
    layout->first_column = game->first_column;
}

/* A panel under the board shows less, so it has to earn its place. */
static bool prefers_wide_panel(const struct board_layout *beside, const struct board_layout *above,
                               struct area window)
{
    if (window.height < LEAST_PANEL_HEIGHT || window.width < beside->width + LEAST_PANEL_WIDTH) {
        return true;
    }
    return above->rows * above->columns > beside->rows * beside->columns;
}

void game_screen_draw(struct screen *screen, struct canvas *canvas)
{
    struct game_screen *game = (struct game_screen *)screen;
    const struct setup *setup = &play_position(&game->play)->setup;
    const struct area window = {0, 0, canvas->width, canvas->height - 1};
    const struct board_layout beside =
        board_fit(canvas, setup, window.width - LEAST_PANEL_WIDTH - 1, window.height);
    const struct board_layout above =
        board_fit(canvas, setup, window.width, window.height - WIDE_PANEL_HEIGHT);
    const bool wide = prefers_wide_panel(&beside, &above, window);
    struct board_layout layout = wide ? above : beside;
    game->board_scrolls = !board_is_whole(&layout, setup);
    follow_cursor(game, setup, &layout);

    struct board_scene scene;
    make_scene(game, &scene);
    if (wide) {
        const int height = min_int(window.height - layout.height, WIDE_PANEL_HEIGHT + 1);
        const int width = min_int(window.width - 2, WIDE_PANEL_WIDTH);
        const int y = (window.height - layout.height - height) / 2;
        board_draw(canvas, &scene, &layout, (window.width - layout.width) / 2, y);
        panel_draw_wide(
            game, &scene.view, canvas,
            (struct area){(window.width - width) / 2, y + layout.height, width, height});
    } else {
        const int spare = window.width - layout.width;
        const int gap = spare > LEAST_PANEL_WIDTH + 8 ? 2 : 1;
        const int width = clamp_int(spare - gap - 1, LEAST_PANEL_WIDTH, PANEL_WIDTH);
        const int height = min_int(window.height, max_int(layout.height, PANEL_HEIGHT));
        const int x = (spare - gap - width) / 2;
        board_draw(canvas, &scene, &layout, x, (window.height - layout.height) / 2);
        panel_draw_tall(
            game, &scene.view, canvas,
            (struct area){x + layout.width + gap, (window.height - height) / 2, width, height});
    }
    struct key_hint hints[MAX_BUTTONS];
    widget_key_bar(canvas, hints, game_screen_buttons(game, hints));
}
