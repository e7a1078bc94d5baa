/* A page of text to read: the help, the rules, a long answer. */
#include "base/wrap.h"
#include "terminal/draw/widgets.h"
#include "terminal/play/narration.h"
#include "terminal/screens/screen.h"

enum { WIDEST_LINE = 76, SPOT_BACK = 0 };

struct page_screen {
    struct screen screen;
    struct buffer text;
    int first_line;
    int lines_shown;
};

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct page_screen *page = (struct page_screen *)screen;
    struct area area = widget_frame(canvas, "Damoku");
    area.width = min_int(area.width - 1, WIDEST_LINE);
    area.x = (canvas->width - area.width) / 2;

    struct span text = span_of_buffer(&page->text);
    const int lines = canvas_count_lines(text, area.width);
    page->first_line = clamp_int(page->first_line, 0, max_int(lines - area.height, 0));
    page->lines_shown = area.height;
    for (int i = 0; i < page->first_line; i++) {
        wrap_take_line(&text, area.width);
    }
    canvas_paragraph(canvas, area, style_of(INK_TEXT), text);
    widget_scroll_marks(canvas, area, page->first_line, lines);

    const struct key_hint hints[] = {
        {"Esc", PHRASE("Back"), SPOT_BACK},
        {canvas_symbol(canvas, "↑↓", PHRASE_IN("key", "Arrows")), PHRASE("Scroll"), NO_SPOT}};
    widget_key_bar(canvas, hints, lines > area.height ? 2 : 1);
}

static void handle(struct screen *screen, struct input input)
{
    struct page_screen *page = (struct page_screen *)screen;
    if (input.kind == INPUT_CHARACTER && input.value == ' ') {
        input.kind = INPUT_PAGE_DOWN;
    }
    page->first_line += widget_scroll_step(input, page->lines_shown - 1);
    screen->done = input.kind == INPUT_ESCAPE || input.kind == INPUT_ENTER ||
                   input.kind == INPUT_FUNCTION_KEY ||
                   (input.kind == INPUT_CHARACTER && input.value == 'q') ||
                   (input.kind == INPUT_CLICK && input.value == SPOT_BACK);
}

static void close_page(struct screen *screen)
{
    buffer_free(&((struct page_screen *)screen)->text);
}

static const struct screen_kind kind = {
    .size = sizeof(struct page_screen), .draw = draw, .handle = handle, .close = close_page};

/* Takes the text over. */
static void open_with(struct screen_stack *stack, struct buffer text)
{
    struct page_screen *page = text.failed ? NULL : screen_open(stack, &kind);
    if (page != NULL) {
        page->text = text;
    } else {
        buffer_free(&text);
        stack->status = fault_no_memory(stack->fault);
    }
}

void page_screen_open(struct screen_stack *stack, const char *text)
{
    struct buffer copy = {0};
    buffer_add(&copy, text);
    open_with(stack, copy);
}

void page_screen_open_message(struct screen_stack *stack, struct message message)
{
    page_screen_open(stack, message_words(&message, stack->language).text);
}

void page_screen_open_rules(struct screen_stack *stack, const struct game *game)
{
    struct buffer text = {0};
    narrate_rules(game, stack->language, &text);
    open_with(stack, text);
}
