#include "terminal/draw/input.h"

#include <wchar.h>

#include "terminal/draw/display.h"

/* Last, since its macros take names such as `move`. */
#include <curses.h>

enum { ESCAPE = 27, DELETE = 127, CONTROL_L = 12, FUNCTION_KEYS = 12, SEQUENCE_DELAY_MS = 200 };

/* As xterm numbers them, after which the other terminals do. */
enum { LEFT = 0, RIGHT = 2, ANY_RELEASE = 3, WHEEL_UP = 64, WHEEL_DOWN = 65, MODIFIER_BITS = 28 };

/* The rest of a sequence may still be on its way. */
static int await_byte(void)
{
    timeout(SEQUENCE_DELAY_MS);
    const int byte = getch();
    nodelay(stdscr, TRUE);
    return byte;
}

/* The column and the row count from 1. */
static struct input mouse_input(const struct canvas *canvas, int button, int column, int row)
{
    const struct canvas_cell *cell = canvas_at(canvas, column - 1, row - 1);
    const int spot = cell != NULL ? cell->spot : NO_SPOT;
    switch (button & ~MODIFIER_BITS) {
    case LEFT:
        return (struct input){INPUT_CLICK, spot};
    case RIGHT:
        return (struct input){INPUT_RIGHT_CLICK, spot};
    case ANY_RELEASE:
        return (struct input){INPUT_RELEASE, spot};
    case WHEEL_UP:
        return (struct input){INPUT_WHEEL_UP, spot};
    case WHEEL_DOWN:
        return (struct input){INPUT_WHEEL_DOWN, spot};
    default:
        return (struct input){0};
    }
}

/* The older report: three bytes, each a number plus 32. */
static struct input read_short_mouse(const struct canvas *canvas)
{
    const int button = await_byte() - ' ';
    const int column = await_byte() - ' ';
    return mouse_input(canvas, button, column, await_byte() - ' ');
}

/* Reads what follows "ESC [" or "ESC O": numbers with semicolons between, then a letter. */
static struct input read_sequence(const struct canvas *canvas)
{
    enum { LARGEST_NUMBER = 100000 };
    int numbers[3] = {0};
    int index = 0;
    int byte = await_byte();
    if (byte == 'M') {
        return read_short_mouse(canvas);
    }
    const bool is_mouse = byte == '<';
    for (; byte >= ' ' && byte < '@'; byte = await_byte()) {
        if (is_digit(byte)) {
            numbers[index] = min_int(10 * numbers[index] + byte - '0', LARGEST_NUMBER);
        }
        index = min_int(index + (byte == ';'), COUNT_OF(numbers) - 1);
    }
    if (is_mouse) {
        return mouse_input(canvas, byte == 'M' ? numbers[0] : ANY_RELEASE, numbers[1], numbers[2]);
    }
    static const enum input_kind arrows[] = {INPUT_UP, INPUT_DOWN, INPUT_RIGHT, INPUT_LEFT};
    return (struct input){.kind = byte >= 'A' && byte <= 'D' ? arrows[byte - 'A'] : INPUT_NONE};
}

/* A sequence that the terminal's description lacks must not be taken for Esc and some text. */
static struct input read_after_escape(const struct canvas *canvas)
{
    const int next = getch();
    if (next == '[' || next == 'O') {
        return read_sequence(canvas);
    }
    if (next != ERR) {
        ungetch(next);
    }
    return (struct input){.kind = INPUT_ESCAPE};
}

static struct input read_character(int byte)
{
    static mbstate_t partial_character;
    wchar_t character = 0;
    const size_t length = mbrtowc(&character, &(char){(char)byte}, 1, &partial_character);
    if (length == (size_t)-1) {
        partial_character = (mbstate_t){0};
    }
    const bool printable = length == 1 && wcwidth(character) > 0;
    return (struct input){printable ? INPUT_CHARACTER : INPUT_NONE, character};
}

static struct input translate(const struct canvas *canvas, int key)
{
    static const struct {
        int key;
        enum input_kind kind;
    } keys[] = {
        {KEY_UP, INPUT_UP},
        {KEY_DOWN, INPUT_DOWN},
        {KEY_LEFT, INPUT_LEFT},
        {KEY_RIGHT, INPUT_RIGHT},
        {KEY_PPAGE, INPUT_PAGE_UP},
        {KEY_NPAGE, INPUT_PAGE_DOWN},
        {KEY_HOME, INPUT_HOME},
        {KEY_END, INPUT_END},
        {KEY_ENTER, INPUT_ENTER},
        {'\n', INPUT_ENTER},
        {'\r', INPUT_ENTER},
        {'\t', INPUT_TAB},
        {KEY_BACKSPACE, INPUT_BACKSPACE},
        {'\b', INPUT_BACKSPACE},
        {DELETE, INPUT_BACKSPACE},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].key == key) {
            return (struct input){.kind = keys[i].kind};
        }
    }
    if (key > KEY_F0 && key <= KEY_F(FUNCTION_KEYS)) {
        return (struct input){INPUT_FUNCTION_KEY, key - KEY_F0};
    }
    if (key == CONTROL_L) {
        display_resize();
    }
    if (key == ESCAPE) {
        return read_after_escape(canvas);
    }
    return key < KEY_MIN ? read_character(key) : (struct input){0};
}

bool input_read(const struct canvas *canvas, struct input *input)
{
    const int key = getch();
    if (key != ERR) {
        *input = translate(canvas, key);
    }
    return key != ERR;
}
