#include "picture/worksheet.h"

#include <math.h>

#include "picture/board.h"
#include "picture/lettering.h"

#define RULE_COLOUR 0x9A9A9AFF
#define RULE_THICKNESS 0.6

enum { COLUMNS = 2, ROWS_ON_PAPER = 3, SHEET_PIXELS = 1190 };

/* Lengths in points. */
enum {
    MARGIN = 36,
    HEADER_HEIGHT = 36,
    NAME_WIDTH = 170,
    ROLL_ROW_HEIGHT = 280,
    HEADING_HEIGHT = 12,
    CAPTION_HEIGHT = 11,
    ANSWER_HEIGHT = 16,
    ROW_GAP = 16,
    TITLE_SIZE = 17,
    TEXT_SIZE = 10,
    SMALL_SIZE = 8
};

struct page {
    double width;
    double height;
    int capacity; /* in diagrams */
    double row_height;
};

static struct page page_of(const struct worksheet *worksheet)
{
    static const struct point sizes[] = {
        [PAPER_A4] = {595.276, 841.89}, [PAPER_LETTER] = {612, 792}};
    const double outside_rows = 2 * MARGIN + HEADER_HEIGHT - ROW_GAP;
    if (worksheet->paper == PAPER_ROLL) {
        const int rows = (worksheet->count + COLUMNS - 1) / COLUMNS;
        return (struct page){sizes[PAPER_A4].x, outside_rows + rows * ROLL_ROW_HEIGHT,
                             worksheet->count, ROLL_ROW_HEIGHT};
    }
    const struct point size = sizes[worksheet->paper];
    return (struct page){size.x, size.y, COLUMNS * ROWS_ON_PAPER,
                         (size.y - outside_rows) / ROWS_ON_PAPER};
}

static int page_count(const struct worksheet *worksheet)
{
    const int capacity = page_of(worksheet).capacity;
    return (worksheet->count + capacity - 1) / capacity;
}

static bool has_captions(const struct worksheet *worksheet)
{
    for (int i = 0; i < worksheet->count; i++) {
        if (worksheet->diagrams[i].caption[0] != '\0') {
            return true;
        }
    }
    return false;
}

/* A prompt, and a line to write on after it. */
static void draw_blank(struct canvas *canvas, struct words prompt, struct point at, double size,
                       double width)
{
    const struct label label = {
        .text = prompt.text, .at = at, .size = size, .colour = FAINT_TEXT_COLOUR};
    canvas->label(canvas, &label);
    const double indent = (lettering_width(prompt.text) + 0.3) * size;
    const struct box rule = {at.x + indent, at.y, fmax(width - indent, 0), RULE_THICKNESS};
    canvas_fill_box(canvas, rule, RULE_COLOUR);
}

static void draw_header(const struct worksheet *worksheet, struct canvas *canvas, double page_width)
{
    const double baseline = MARGIN + TITLE_SIZE;
    const double name_x = page_width - MARGIN - NAME_WIDTH;
    const double title_width = name_x - MARGIN - TEXT_SIZE;
    struct label label = {
        .text = worksheet->title, .at = {MARGIN, baseline}, .bold = true, .colour = TEXT_COLOUR};
    const double fitting_size = 0.9 * title_width / fmax(lettering_width(worksheet->title), 1);
    label.size = fmax(fmin(fitting_size, TITLE_SIZE), TEXT_SIZE);
    lettering_draw(canvas, label, title_width);

    const struct message name = MESSAGE("Name:");
    draw_blank(canvas, message_words(&name, worksheet->language), (struct point){name_x, baseline},
               TEXT_SIZE, NAME_WIDTH);

    const struct box rule = {MARGIN, baseline + SMALL_SIZE, page_width - 2 * MARGIN,
                             2 * RULE_THICKNESS};
    canvas_fill_box(canvas, rule, TEXT_COLOUR);
}

static void draw_page_number(const struct worksheet *worksheet, struct canvas *canvas, int index)
{
    const struct page page = page_of(worksheet);
    const struct message message =
        MESSAGE("Page {0} of {1}", as_number(index + 1), as_number(page_count(worksheet)));
    const struct words words = message_words(&message, worksheet->language);
    const struct label label = {.text = words.text,
                                .at = {page.width / 2, page.height - MARGIN + 2 * SMALL_SIZE},
                                .anchor = ANCHOR_MIDDLE,
                                .size = SMALL_SIZE,
                                .colour = FAINT_TEXT_COLOUR};
    canvas->label(canvas, &label);
}

/* The number and the status, and on the next line the caption. */
static void draw_heading(const struct diagram *diagram, int number, struct canvas *canvas,
                         struct point at, double width)
{
    char digits[16];
    struct buffer text = buffer_over(digits, sizeof digits);
    buffer_printf(&text, "%d.", number);
    const double middle = at.y + TEXT_SIZE / 2.0;
    struct label label = {.text = digits,
                          .at = {at.x, lettering_baseline(middle, TEXT_SIZE)},
                          .size = TEXT_SIZE,
                          .bold = true,
                          .colour = TEXT_COLOUR};
    canvas->label(canvas, &label);
    const double indent = (lettering_width(digits) + 0.6) * TEXT_SIZE;
    diagram_draw_status(diagram, canvas, (struct point){at.x + indent, middle}, TEXT_SIZE,
                        width - indent);

    label = (struct label){.text = diagram->caption,
                           .at = {at.x, label.at.y + CAPTION_HEIGHT},
                           .size = SMALL_SIZE,
                           .colour = FAINT_TEXT_COLOUR};
    lettering_draw(canvas, label, width);
}

static void draw_exercise(const struct diagram *diagram, int number, struct canvas *canvas,
                          struct box slot, double heading_height)
{
    const struct board board = diagram_board_of(diagram, &diagram_board_print_theme);
    /* The heading takes the place of the board's top margin, unless that holds numbers. */
    const double top_margin = board.setup->game->numbered ? 0 : board.margin - board.unit / 8;
    const double room = slot.height - heading_height - ANSWER_HEIGHT;
    const double scale = fmin(slot.width / board.width, room / (board.height - top_margin));
    const double left = slot.x + (slot.width - scale * board.width) / 2;
    const double cells_left = left + scale * board.margin;

    draw_heading(diagram, number, canvas, (struct point){cells_left, slot.y},
                 slot.x + slot.width - cells_left);
    canvas->enter(canvas, (struct point){left, slot.y + heading_height - scale * top_margin},
                  scale);
    diagram_board_draw(&board, canvas);
    canvas->leave(canvas);

    const struct message answer = MESSAGE("Answer:");
    draw_blank(canvas, message_words(&answer, diagram->style.language),
               (struct point){cells_left, slot.y + slot.height}, SMALL_SIZE,
               scale * (board.width - 2 * board.margin));
}

static void draw(const void *subject, int index, struct canvas *canvas)
{
    const struct worksheet *worksheet = subject;
    const struct page page = page_of(worksheet);
    canvas_fill_box(canvas, (struct box){0, 0, page.width, page.height}, PAPER_COLOUR);
    draw_header(worksheet, canvas, page.width);

    const double slot_width = (page.width - 2 * MARGIN) / COLUMNS;
    const double heading_height = HEADING_HEIGHT + (has_captions(worksheet) ? CAPTION_HEIGHT : 0);
    const int first = index * page.capacity;
    for (int i = 0; i < page.capacity && first + i < worksheet->count; i++) {
        const int row = i / COLUMNS;
        const struct box slot = {MARGIN + i % COLUMNS * slot_width,
                                 MARGIN + HEADER_HEIGHT + row * page.row_height, slot_width,
                                 page.row_height - ROW_GAP};
        draw_exercise(&worksheet->diagrams[first + i], first + i + 1, canvas, slot, heading_height);
    }
    if (page_count(worksheet) > 1) {
        draw_page_number(worksheet, canvas, index);
    }
}

struct picture worksheet_picture(const struct worksheet *worksheet)
{
    const struct page page = page_of(worksheet);
    return (struct picture){
        .width = page.width,
        .height = page.height,
        .in_points = true,
        .pixels = SHEET_PIXELS,
        .page_count = page_count(worksheet),
        .title = worksheet->title,
        .subject = worksheet,
        .draw = draw,
    };
}
