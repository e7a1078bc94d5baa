/* The stored games as a list, which narrows as a search is typed. */
#include "base/wrap.h"
#include "games/catalogue.h"
#include "terminal/draw/widgets.h"
#include "terminal/play/game_list.h"
#include "terminal/screens/screen.h"

enum { FIRST_BATCH = 200, HEADING_ROWS = 3 };

/* From SPOT_ROWS on, each game has one. */
enum { SPOT_REPLAY, SPOT_RESUME, SPOT_REVIEW, SPOT_BACK, SPOT_ROWS };

struct library_screen {
    struct screen screen;
    char search[128];
    struct game_list list;
    int most;               /* games to fetch; it grows as the focus nears the end */
    bool is_stale;          /* the list must be filled again */
    struct message trouble; /* why it could not be filled, or empty */
    int focus;
    int first;
    int rows_shown;
};

enum { ID, GAME, DATE, PLAYERS, RESULT, COLUMNS };

static int result_width(const struct canvas *canvas)
{
    const struct game *contest = catalogue_game(0);
    int widest = 0;
    for (enum stored_result result = STORED_RESULT_WHITE; result < STORED_RESULT_KINDS; result++) {
        const char *name = canvas_phrase(canvas, stored_result_name(contest, result));
        widest = max_int(widest, text_columns(span_of(name)));
    }
    return widest + 1;
}

static void draw_row(struct canvas *canvas, struct area row, struct style style,
                     const struct message cells[COLUMNS])
{
    enum { ID_WIDTH = 7, DATE_WIDTH = 11, ROOMY_WIDTH = 64 };
    const int date = row.width >= ROOMY_WIDTH ? DATE_WIDTH : 0;
    const int result = result_width(canvas);
    const int rest = row.width - ID_WIDTH - date - result;
    const int widths[COLUMNS] = {ID_WIDTH, rest / 3, date, rest - rest / 3, result};
    row.height = 1;
    canvas_fill(canvas, row, style.back);
    for (int i = 0, x = row.x + 1; i < COLUMNS; x += widths[i++]) {
        canvas_text(canvas, x, row.y, widths[i] - 1, style, canvas_words(canvas, cells[i]).text);
    }
}

static void draw_games(struct library_screen *library, struct canvas *canvas, struct area area)
{
    const struct game_list *list = &library->list;
    library->rows_shown = area.height;
    library->first = scroll_to_show(library->first, library->focus, area.height, list->count);
    for (int i = library->first; i < list->count && i < library->first + area.height; i++) {
        const struct game_list_item *game = &list->games[i];
        const struct area row = {area.x, area.y + i - library->first, area.width, 1};
        const struct message cells[COLUMNS] = {
            MESSAGE("{0}", as_number(game->id)), MESSAGE("{0}", as_text(game->game->name)),
            MESSAGE("{0}", as_text(game->date)), game_list_players(game),
            MESSAGE("{0}", as_phrase(stored_result_name(game->game, game->result)))};
        draw_row(canvas, row, i == library->focus ? FOCUS_STYLE : style_of(INK_TEXT), cells);
        canvas_spot(canvas, row, SPOT_ROWS + i);
    }
    widget_scroll_marks(canvas, area, library->first, list->count);
}

static const struct game_list_item *game_in_focus(const struct library_screen *library)
{
    return library->list.count > 0 ? &library->list.games[library->focus] : NULL;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct library_screen *library = (struct library_screen *)screen;
    const struct area area = widget_frame(canvas, canvas_phrase(canvas, PHRASE("Your library")));
    const struct game_list_item *game = game_in_focus(library);
    widget_typed_line(canvas, area, library->search);
    if (library->search[0] == '\0') {
        canvas_text(
            canvas, area.x + 3, area.y, area.width - 3, style_of(INK_DIM),
            canvas_phrase(canvas, PHRASE("Type to search: a game, then a name, event or date")));
    }
    if (game != NULL) {
        const struct message headings[COLUMNS] = {MESSAGE("Id"), MESSAGE("Game"), MESSAGE("Date"),
                                                  MESSAGE("Players"), MESSAGE("Result")};
        draw_row(canvas, area_below(area, HEADING_ROWS - 1), style_of(INK_ACCENT), headings);
        draw_games(library, canvas, area_below(area, HEADING_ROWS));
    } else {
        const struct message why =
            message_is_empty(&library->trouble) ? MESSAGE("No games were found") : library->trouble;
        canvas_paragraph(canvas, area_below(area, HEADING_ROWS - 1), style_of(INK_WARNING),
                         span_of(canvas_words(canvas, why).text));
    }
    const struct key_hint hints[] = {{"Esc", PHRASE("Back"), SPOT_BACK},
                                     {"Enter", PHRASE("Replay"), SPOT_REPLAY},
                                     {"F6", PHRASE("Review"), SPOT_REVIEW},
                                     {"F2", PHRASE("Resume"), SPOT_RESUME}};
    widget_key_bar(canvas, hints, game == NULL ? 1 : 3 + game->resumable);
}

static int tick(struct screen *screen)
{
    struct library_screen *library = (struct library_screen *)screen;
    if (library->is_stale) {
        struct fault fault = {0};
        if (game_list_search(&library->list, screen->stack->host, span_of(library->search),
                             library->most, &fault) != DMK_OK) {
            library->list.count = 0;
        }
        library->trouble = fault.cause;
        library->is_stale = false;
        library->focus = max_int(min_int(library->focus, library->list.count - 1), 0);
    }
    return FOR_EVER;
}

static void move_focus(struct library_screen *library, int focus)
{
    library->focus = max_int(min_int(focus, library->list.count - 1), 0);
    if (library->list.count == library->most && library->most < INT32_MAX / 2 &&
        library->focus + library->rows_shown >= library->most) {
        library->most *= 2;
        library->is_stale = true;
    }
}

static const struct key_binding keys[] = {{{INPUT_ENTER, 0}, SPOT_REPLAY},
                                          {{INPUT_FUNCTION_KEY, 2}, SPOT_RESUME},
                                          {{INPUT_FUNCTION_KEY, 6}, SPOT_REVIEW},
                                          {{INPUT_ESCAPE, 0}, SPOT_BACK}};

static void handle(struct screen *screen, struct input input)
{
    struct library_screen *library = (struct library_screen *)screen;
    if (widget_edit_text(library->search, sizeof library->search, input)) {
        library->focus = 0;
        library->most = FIRST_BATCH;
        library->is_stale = true;
        return;
    }
    const int spot = widget_spot_of(input, keys, COUNT_OF(keys));
    move_focus(library, spot >= SPOT_ROWS
                            ? spot - SPOT_ROWS
                            : library->focus + widget_scroll_step(input, library->rows_shown));
    const struct game_list_item *game = game_in_focus(library);
    if (spot == SPOT_BACK) {
        screen->done = true;
    } else if (game != NULL && spot == SPOT_RESUME && game->resumable) {
        game_screen_open(screen->stack, &(struct game_source){.id = game->id});
    } else if (game != NULL && spot == SPOT_REVIEW) {
        review_screen_open(screen->stack, &(struct review_request){.order.id = game->id});
    } else if (game != NULL && (spot == SPOT_REPLAY || spot >= SPOT_ROWS)) {
        replay_screen_open(screen->stack, game);
    }
}

static void close_library(struct screen *screen)
{
    game_list_free(&((struct library_screen *)screen)->list);
}

void library_screen_open(struct screen_stack *stack)
{
    static const struct screen_kind kind = {.size = sizeof(struct library_screen),
                                            .draw = draw,
                                            .handle = handle,
                                            .tick = tick,
                                            .close = close_library};
    struct library_screen *library = screen_open(stack, &kind);
    if (library != NULL) {
        library->most = FIRST_BATCH;
        library->is_stale = true;
    }
}
