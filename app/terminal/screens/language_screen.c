/* The choice of a language, which the full screen remembers in the data folder. */
#include <errno.h>
#include <stdio.h>

#include "languages/languages.h"
#include "terminal/draw/display.h"
#include "terminal/draw/widgets.h"
#include "terminal/screens/screen.h"

enum { LIST_WIDTH = 28 };

/* The first row leaves the choice to the environment. The languages follow. */
enum { AUTOMATIC = 0, SPOT_CHOOSE = 0, SPOT_BACK, SPOT_ROWS };

struct language_screen {
    struct screen screen;
    int focus;
};

static dmk_status find_file(struct buffer *path, struct fault *fault)
{
    TRY(store_make_folder(path, fault));
    buffer_add(path, "/language");
    return path->failed ? fault_no_memory(fault) : DMK_OK;
}

const struct language *language_screen_recall(void)
{
    struct buffer path = {0};
    FILE *file = find_file(&path, NULL) == DMK_OK ? fopen(buffer_text(&path), "r") : NULL;
    buffer_free(&path);
    if (file == NULL) {
        return NULL;
    }
    char code[32];
    const bool has_line = fgets(code, sizeof code, file) != NULL;
    fclose(file);
    return has_line ? languages_first_of(span_of(code), '\n') : NULL;
}

static dmk_status write_code(const char *path, const char *code, struct fault *fault)
{
    FILE *file = fopen(path, "w");
    const bool written = file != NULL && fprintf(file, "%s\n", code) > 0;
    if (file == NULL || fclose(file) != 0 || !written) {
        return FAIL(fault, DMK_SYSTEM, "cannot write {0}: {1}", as_text(path),
                    as_system_error(errno));
    }
    return DMK_OK;
}

static dmk_status remember(const char *code, struct fault *fault)
{
    struct buffer path = {0};
    dmk_status status = find_file(&path, fault);
    if (status == DMK_OK) {
        status = write_code(buffer_text(&path), code, fault);
    }
    buffer_free(&path);
    return status;
}

static void choose(struct screen *screen, int row)
{
    struct screen_stack *stack = screen->stack;
    struct fault fault;
    stack->language = row == AUTOMATIC ? languages_of_environment() : languages_at(row - 1);
    display_adopt_locale(stack->language);
    screen->done = true;
    if (remember(row == AUTOMATIC ? "" : stack->language->code, &fault) != DMK_OK) {
        page_screen_open_message(
            stack, MESSAGE("The language will not be remembered: {0}", as_message(&fault.cause)));
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct language_screen *list = (struct language_screen *)screen;
    const struct area area = widget_frame(canvas, canvas_phrase(canvas, PHRASE("Language")));
    const int count = 1 + languages_count();
    const int first = scroll_to_show(0, list->focus, area.height, count);
    for (int i = first; i < count && i < first + area.height; i++) {
        const struct area row = {area.x, area.y + i - first, min_int(area.width, LIST_WIDTH), 1};
        const struct style style = i == list->focus ? FOCUS_STYLE : style_of(INK_TEXT);
        canvas_fill(canvas, row, style.back);
        canvas_spot(canvas, row, SPOT_ROWS + i);
        canvas_text(canvas, row.x + 1, row.y, row.width - 1, style,
                    i == AUTOMATIC ? canvas_phrase(canvas, PHRASE("Automatic"))
                                   : languages_at(i - 1)->name);
        canvas_text_before(canvas, row.x + row.width - 1, row.y, style,
                           i == AUTOMATIC ? "" : languages_at(i - 1)->code);
    }
    const struct key_hint hints[] = {{"Enter", PHRASE("Choose"), SPOT_CHOOSE},
                                     {"Esc", PHRASE("Back"), SPOT_BACK}};
    widget_key_bar(canvas, hints, COUNT_OF(hints));
}

static void handle(struct screen *screen, struct input input)
{
    struct language_screen *list = (struct language_screen *)screen;
    const int spot = input.kind == INPUT_CLICK ? input.value : NO_SPOT;
    list->focus =
        clamp_int(list->focus + widget_scroll_step(input, languages_count()), 0, languages_count());
    if (spot >= SPOT_ROWS) {
        choose(screen, spot - SPOT_ROWS);
    } else if (input.kind == INPUT_ENTER || spot == SPOT_CHOOSE) {
        choose(screen, list->focus);
    } else if (input.kind == INPUT_ESCAPE || spot == SPOT_BACK) {
        screen->done = true;
    }
}

void language_screen_open(struct screen_stack *stack)
{
    static const struct screen_kind kind = {
        .size = sizeof(struct language_screen), .draw = draw, .handle = handle};
    struct language_screen *list = screen_open(stack, &kind);
    for (int i = 0; list != NULL && i < languages_count(); i++) {
        if (languages_at(i) == stack->language) {
            list->focus = i + 1;
        }
    }
}
