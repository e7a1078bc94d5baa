/* The choices before a game: opponent, level, side, clock and the game's own options. */
#include "base/random.h"
#include "base/wrap.h"
#include "terminal/draw/board.h"
#include "terminal/draw/widgets.h"
#include "terminal/screens/screen.h"
#include "terminal/screens/setup_fields.h"

enum { LEAST_LABEL_WIDTH = 14, FORM_WIDTH = 49, HEADING_ROWS = 3 };

/* From SPOT_FIELDS on, each field has two: to turn it back, and on. */
enum { SPOT_START, SPOT_RULES, SPOT_BACK, SPOT_FIELDS };

struct setup_screen {
    struct screen screen;
    struct play_options options;
    struct record opening; /* the moves to play on from; zeroed for a new game */
    int focus;
    int typed; /* the digits so far in the field in focus */
};

static bool plays_on(const struct setup_screen *form)
{
    return form->opening.positions != NULL;
}

static struct fields fields_of_form(const struct setup_screen *form)
{
    return plays_on(form) ? fields_of_players(&form->options) : fields_of(&form->options);
}

static dmk_status find_start(const struct setup_screen *form, struct position *start,
                             struct fault *fault)
{
    if (plays_on(form)) {
        *start = *record_position(&form->opening);
        return DMK_OK;
    }
    return position_start(start, &form->options.settings, fault);
}

static int label_width(const struct setup_screen *form, const struct canvas *canvas)
{
    const struct fields fields = fields_of_form(form);
    int width = LEAST_LABEL_WIDTH;
    for (int i = 0; i < fields.count; i++) {
        const char *label = canvas_phrase(canvas, fields.items[i].label);
        width = max_int(width, text_columns(span_of(label)) + 1);
    }
    return width;
}

static void draw_field(const struct setup_screen *form, struct canvas *canvas,
                       const struct field *field, int index, struct area row)
{
    const bool in_focus = index == form->focus;
    const int indent = label_width(form, canvas);
    const struct area box = {row.x + indent, row.y, row.width - indent, 1};
    const struct style style = in_focus ? FOCUS_STYLE : (struct style){INK_TEXT, INK_PANEL, false};
    const struct words value = canvas_words(canvas, field->describe(&form->options, field->option));
    canvas_text(canvas, row.x, row.y, indent - 1, style_of(in_focus ? INK_ACCENT : INK_DIM),
                canvas_phrase(canvas, field->label));
    canvas_fill(canvas, box, style.back);
    canvas_text(canvas, box.x, box.y, 1, style, canvas_symbol(canvas, "‹", "<"));
    canvas_text(canvas, box.x + 2, box.y, box.width - 4, style, value.text);
    canvas_text_before(canvas, box.x + box.width, box.y, style, canvas_symbol(canvas, "›", ">"));
    canvas_spot(canvas, box, SPOT_FIELDS + 2 * index + 1);
    canvas_spot(canvas, (struct area){box.x - 1, box.y, 3, 1}, SPOT_FIELDS + 2 * index);
}

static void draw_start(const struct setup_screen *form, struct canvas *canvas, struct area area)
{
    const char *label = canvas_phrase(canvas, PHRASE("Start the game (Enter)"));
    const int margin = label_width(form, canvas);
    const struct area button = {area.x + margin, area.y, area.width - margin, 1};
    const int indent = max_int((button.width - text_columns(span_of(label))) / 2, 0);
    canvas_fill(canvas, button, INK_BUTTON);
    canvas_text(canvas, button.x + indent, button.y, button.width, bold_style_of(INK_ACCENT),
                label);
    canvas_spot(canvas, button, SPOT_START);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct setup_screen *form = (struct setup_screen *)screen;
    const struct game *game = form->options.settings.game;
    const struct fields fields = fields_of_form(form);
    const struct area frame = widget_frame(canvas, canvas_phrase(canvas, game->title));
    struct area area = {frame.x, frame.y, min_int(frame.width, FORM_WIDTH), frame.height};
    if (area.height > HEADING_ROWS + fields.count) {
        canvas_paragraph(canvas, area, style_of(INK_TEXT),
                         span_of(canvas_phrase(canvas, game->summary)));
        area = area_below(area, HEADING_ROWS);
    }
    const int spacing = area.height > 2 * fields.count + 2 ? 2 : 1;
    for (int i = 0; i < fields.count; i++) {
        draw_field(form, canvas, &fields.items[i], i, area);
        area = area_below(area, spacing);
    }

    struct position start;
    struct fault fault;
    if (find_start(form, &start, &fault) == DMK_OK) {
        const int x = FORM_WIDTH + 2;
        draw_start(form, canvas, area);
        board_draw_preview(canvas, &start.setup,
                           (struct area){frame.x + x, frame.y, frame.width - x, frame.height});
    } else {
        canvas_paragraph(canvas, area, style_of(INK_WARNING),
                         span_of(canvas_words(canvas, fault.cause).text));
    }
    const struct key_hint hints[] = {{"Enter", PHRASE("Start"), SPOT_START},
                                     {"Esc", PHRASE("Back"), SPOT_BACK},
                                     {"?", PHRASE("Rules"), SPOT_RULES},
                                     {canvas_symbol(canvas, "↑↓←→", PHRASE_IN("key", "Arrows")),
                                      PHRASE("Choose and change"), NO_SPOT}};
    widget_key_bar(canvas, hints, COUNT_OF(hints));
}

static void start_game(struct setup_screen *form)
{
    struct position start;
    if (find_start(form, &start, NULL) == DMK_OK) {
        form->screen.stack->options = form->options;
        const struct game_source source = {.record = &form->opening, .is_borrowed = true};
        game_screen_open(form->screen.stack, plays_on(form) ? &source : &(struct game_source){0});
    }
}

/* Digits add up to a number, and start another once they are past any value of the field. */
static void type_digit(struct setup_screen *form, const struct field *field, int digit)
{
    const int longer = 10 * form->typed + digit;
    if (field->set(&form->options, field->option, longer)) {
        form->typed = longer;
    } else {
        form->typed = digit;
        field->set(&form->options, field->option, digit);
    }
}

static int spot_of(const struct setup_screen *form, struct input input)
{
    switch (input.kind) {
    case INPUT_ENTER:
        return SPOT_START;
    case INPUT_ESCAPE:
        return SPOT_BACK;
    case INPUT_LEFT:
    case INPUT_RIGHT:
        return SPOT_FIELDS + 2 * form->focus + (input.kind == INPUT_RIGHT);
    case INPUT_CHARACTER:
        return input.value == '?' ? SPOT_RULES : NO_SPOT;
    default:
        return input.kind == INPUT_CLICK ? input.value : NO_SPOT;
    }
}

static void handle(struct screen *screen, struct input input)
{
    struct setup_screen *form = (struct setup_screen *)screen;
    const struct fields fields = fields_of_form(form);
    const int spot = spot_of(form, input);
    const int step = input.kind == INPUT_TAB ? 1 : widget_scroll_step(input, fields.count);
    const int focus = spot >= SPOT_FIELDS ? (spot - SPOT_FIELDS) / 2 : form->focus + step;
    form->focus = max_int(min_int(focus, fields.count - 1), 0);
    const struct field *field = &fields.items[form->focus];
    if (input.kind == INPUT_CHARACTER && is_digit(input.value) && field->set != NULL) {
        type_digit(form, field, input.value - '0');
        return;
    }
    form->typed = 0;
    if (spot == SPOT_START) {
        start_game(form);
    } else if (spot == SPOT_BACK) {
        screen->done = true;
    } else if (spot == SPOT_RULES) {
        page_screen_open_rules(screen->stack, form->options.settings.game);
    } else if (spot >= SPOT_FIELDS && field->turn != NULL) {
        field->turn(&form->options, field->option, (spot - SPOT_FIELDS) % 2 == 1 ? 1 : -1);
    }
}

static void close_form(struct screen *screen)
{
    record_free(&((struct setup_screen *)screen)->opening);
}

static struct setup_screen *open_form(struct screen_stack *stack, const struct game *game)
{
    static const struct screen_kind kind = {
        .size = sizeof(struct setup_screen), .draw = draw, .handle = handle, .close = close_form};
    struct setup_screen *form = screen_open(stack, &kind);
    if (form == NULL) {
        return NULL;
    }
    form->options = stack->options;
    if (game != stack->options.settings.game) {
        form->options.settings = settings_preset(game, 0);
    }
    form->options.settings.seed = random_derive(stack->options.settings.seed, 0);
    /* A lone player has no field for a clock, so must not inherit one. */
    if (game->seats == 1) {
        form->options.clock = (struct time_control){0};
    }
    return form;
}

void setup_screen_open(struct screen_stack *stack, const struct game *game)
{
    open_form(stack, game);
}

void setup_screen_open_at(struct screen_stack *stack, struct record *opening)
{
    struct setup_screen *form = open_form(stack, record_game(opening));
    if (form != NULL) {
        const struct turn turn = position_turn(record_position(opening));
        form->options.side =
            turn_seat_colour(turn, turn.seat) == DMK_WHITE ? SIDE_WHITE : SIDE_BLACK;
        form->opening = *opening;
        *opening = (struct record){0};
    }
}
