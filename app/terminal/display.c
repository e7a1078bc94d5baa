#include "terminal/display.h"

#include <langinfo.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#include "terminal/events.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum { ESCAPE = 27, DELETE = 127, CONTROL_L = 12, ESCAPE_DELAY_MS = 40, FUNCTION_KEYS = 12 };
enum palette { NO_COLOURS, EIGHT_COLOURS, ALL_COLOURS };

static SCREEN *terminal;
static enum palette palette;
static mbstate_t partial_character;

static const char *capability(const char *name)
{
    const char *sequence = tigetstr(name);
    return sequence != NULL && (intptr_t)sequence != -1 ? sequence : "";
}

static void prepare_rescue(void)
{
    static const char *const undoings[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    static const char mouse_off[] = "\033[?1006l\033[?1000l";
    char sequence[200];
    struct buffer out = buffer_over(sequence, sizeof sequence);
    buffer_add(&out, has_mouse() ? mouse_off : "");
    for (int i = 0; i < COUNT_OF(undoings); i++) {
        const struct span text = span_of(capability(undoings[i]));
        buffer_add_bytes(&out, text.start, span_find(text, "$<")); /* less its padding */
    }
    events_set_rescue(sequence);
}

static enum palette choose_palette(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour != NULL && no_colour[0] != '\0') || !has_colors() || start_color() == ERR ||
        COLORS < 8) {
        return NO_COLOURS;
    }
    /* With more, the numbers mean red, green and blue, and not the usual table. */
    return COLORS == 256 ? ALL_COLOURS : EIGHT_COLOURS;
}

bool display_open(void)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return false;
    }
    /* LINES and COLUMNS in the environment may be stale, and would outlast a resize. */
    use_tioctl(TRUE);
    terminal = newterm(NULL, stdout, stdin);
    if (terminal == NULL) {
        return false;
    }
    if (capability("cup")[0] == '\0') {
        display_close();
        return false;
    }
    palette = choose_palette();
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                  BUTTON4_PRESSED | BUTTON5_PRESSED,
              NULL);
    mouseinterval(0);
    prepare_rescue();
    cbreak();
    noecho();
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    typeahead(-1);
    return true;
}

void display_close(void)
{
    endwin();
    events_set_rescue("");
    delscreen(terminal);
}

void display_resize(void)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
        resize_term(window.ws_row, window.ws_col);
    }
    clearok(curscr, TRUE);
}

void display_suspend(void)
{
    endwin();
    events_suspend();
    refresh();
    display_resize();
}

bool display_prepare(struct canvas *canvas)
{
    canvas->unicode =
        strcmp(nl_langinfo(CODESET), "UTF-8") == 0 && !span_starts_with(span_of(termname()), "vt");
    canvas->colours = palette != NO_COLOURS;
    canvas->pixels = canvas->unicode && palette == ALL_COLOURS;
    return canvas_reset(canvas, COLS, LINES);
}

static void show_cell(int x, int y, struct canvas_cell cell)
{
    const struct ink_recipe fore = ink_recipes[cell.style.fore];
    const struct ink_recipe back = ink_recipes[cell.style.back];
    attr_t attributes = cell.style.bold ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (palette == ALL_COLOURS) {
        pair = alloc_pair(fore.of_256, back.of_256);
    } else if (palette == EIGHT_COLOURS) {
        pair = alloc_pair(fore.of_8, back.of_8);
        /* Of eight colours, bold makes white whiter, but black grey. */
        attributes = fore.of_8 == COLOR_BLACK ? A_NORMAL : attributes;
    } else if (back.reversed) {
        attributes |= A_REVERSE;
    }
    cchar_t character;
    setcchar(&character, (const wchar_t[]){cell.character, 0}, attributes, (short)max_int(pair, 0),
             NULL);
    mvadd_wch(y, x, &character);
}

void display_show(const struct canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0; x < canvas->width; x++) {
            const struct canvas_cell *cell = canvas_at(canvas, x, y);
            if (cell->character != 0) {
                show_cell(x, y, *cell);
            }
        }
    }
    curs_set(canvas->caret_x >= 0);
    if (canvas->caret_x >= 0) {
        move(canvas->caret_y, canvas->caret_x);
    }
    refresh();
}

static struct input read_mouse(const struct canvas *canvas)
{
    static const struct {
        mmask_t button;
        enum input_kind kind;
    } buttons[] = {{BUTTON1_PRESSED, INPUT_CLICK},
                   {BUTTON1_RELEASED, INPUT_RELEASE},
                   {BUTTON3_PRESSED, INPUT_RIGHT_CLICK},
                   {BUTTON4_PRESSED, INPUT_WHEEL_UP},
                   {BUTTON5_PRESSED, INPUT_WHEEL_DOWN}};
    MEVENT event;
    const bool known = getmouse(&event) == OK;
    for (int i = 0; known && i < COUNT_OF(buttons); i++) {
        if (event.bstate & buttons[i].button) {
            const struct canvas_cell *cell = canvas_at(canvas, event.x, event.y);
            return (struct input){buttons[i].kind, cell != NULL ? cell->spot : NO_SPOT};
        }
    }
    return (struct input){0};
}

/* A sequence that the terminal's description lacks must not be taken for Esc and some text. */
static struct input read_after_escape(void)
{
    int next = getch();
    if (next != '[' && next != 'O') {
        if (next != ERR) {
            ungetch(next);
        }
        return (struct input){.kind = INPUT_ESCAPE};
    }
    do {
        next = getch();
    } while (next >= ' ' && next < '@');
    static const enum input_kind arrows[] = {INPUT_UP, INPUT_DOWN, INPUT_RIGHT, INPUT_LEFT};
    return (struct input){.kind = next >= 'A' && next <= 'D' ? arrows[next - 'A'] : INPUT_NONE};
}

static struct input read_character(int byte)
{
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
    if (key == KEY_MOUSE) {
        return read_mouse(canvas);
    }
    if (key == CONTROL_L) {
        display_resize();
    }
    if (key == ESCAPE) {
        return read_after_escape();
    }
    return key < KEY_MIN ? read_character(key) : (struct input){0};
}

bool display_read(const struct canvas *canvas, struct input *input)
{
    const int key = getch();
    if (key != ERR) {
        *input = translate(canvas, key);
    }
    return key != ERR;
}
