#include "terminal/screen.h"

#include <stdlib.h>

#include "terminal/display.h"

enum { LEAST_WIDTH = 30, LEAST_HEIGHT = 10 };

void *screen_open(struct desk *desk, const struct screen_kind *kind)
{
    struct screen *screen = calloc(1, kind->size);
    if (screen == NULL) {
        desk->status = fault_no_memory(desk->fault);
        return NULL;
    }
    *screen = (struct screen){.kind = kind, .desk = desk, .below = desk->top};
    desk->top = screen;
    return screen;
}

static bool is_running(const struct desk *desk)
{
    return !desk->quit && desk->status == DMK_OK && desk->top != NULL;
}

static void close_finished(struct desk *desk)
{
    for (struct screen **link = &desk->top; *link != NULL;) {
        struct screen *screen = *link;
        if (!screen->done && is_running(desk)) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->kind->close != NULL) {
            screen->kind->close(screen);
        }
        free(screen);
    }
}

static void draw(struct desk *desk, struct canvas *canvas)
{
    if (!is_running(desk)) {
        return;
    }
    canvas->language = desk->language;
    if (!display_prepare(canvas)) {
        desk->status = fault_no_memory(desk->fault);
        return;
    }
    if (canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT) {
        canvas_paragraph(canvas, (struct area){0, 0, canvas->width, canvas->height},
                         style_of(INK_TEXT),
                         span_of(canvas_phrase(canvas, PHRASE("The window is too small"))));
    } else {
        desk->top->kind->draw(desk->top, canvas);
    }
    display_show(canvas);
}

static int tick(struct desk *desk)
{
    int timeout_ms = FOR_EVER;
    for (struct screen *screen = desk->top; screen != NULL && is_running(desk);
         screen = screen->below) {
        if (!screen->done && screen->kind->tick != NULL) {
            timeout_ms = events_sooner(timeout_ms, screen->kind->tick(screen));
        }
    }
    return timeout_ms;
}

/* One input at a time, since what a click means depends on what the last one drew. */
static void take_turn(struct desk *desk, struct canvas *canvas, int timeout_ms)
{
    const struct screen_kind *kind = desk->top->kind;
    const bool has_input = desk->waiting.kind != INPUT_NONE || input_read(canvas, &desk->waiting);
    const struct input input = desk->waiting;
    const bool is_deferred =
        input.kind != INPUT_NONE && kind->defers != NULL && kind->defers(desk->top, input);
    if (input.kind != INPUT_NONE && !is_deferred) {
        desk->waiting.kind = INPUT_NONE;
        kind->handle(desk->top, input);
    }
    const struct events events =
        events_wait(!is_deferred, has_input && !is_deferred ? 0 : timeout_ms);
    desk->quit |= events.quit;
    if (events.suspend && !events.quit) {
        display_suspend();
    } else if (events.resize) {
        display_resize();
    }
    close_finished(desk);
}

dmk_status screens_run(const struct launch *launch, struct words *farewell, struct fault *fault)
{
    const struct language *chosen = launch->language_is_given ? NULL : language_screen_recall();
    struct desk desk = {.language = chosen != NULL ? chosen : launch->language,
                        .launch = launch,
                        .host = launch->host,
                        .plan = launch->plan,
                        .fault = fault};
    struct canvas canvas = {0};
    display_adopt_locale(desk.language);
    menu_screen_open(&desk);
    if (origin_is_given(&launch->origin) && is_running(&desk)) {
        game_screen_open(&desk, &launch->origin);
    } else if (launch->drills != NULL && is_running(&desk)) {
        game_screen_open_drills(&desk, launch->drills);
    }
    /* The first board does not wait for the first tick, which starts the computer. */
    draw(&desk, &canvas);
    while (is_running(&desk)) {
        const int timeout_ms = tick(&desk);
        draw(&desk, &canvas);
        if (is_running(&desk)) {
            take_turn(&desk, &canvas, timeout_ms);
        }
    }
    close_finished(&desk);
    canvas_free(&canvas);
    *farewell = message_words(&desk.farewell, desk.language);
    return desk.status;
}
