#include "terminal/draw/display.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "languages/languages.h"
#include "terminal/events.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>

enum { ESCAPE_DELAY_MS = 40 };
enum palette { NO_COLOURS, EIGHT_COLOURS, ALL_COLOURS };

static SCREEN *terminal;
static enum palette palette;

static const char *capability(const char *name)
{
    const char *sequence = tigetstr(name);
    return sequence != NULL && (intptr_t)sequence != -1 ? sequence : "";
}

static const char *mouse_sequence(bool on)
{
    if (capability("kmous")[0] == '\0') {
        return "";
    }
    return on ? "\033[?1000h\033[?1006h" : "\033[?1006l\033[?1000l";
}

static void report_mouse(bool on)
{
    fputs(mouse_sequence(on), stdout);
    fflush(stdout);
}

static void prepare_rescue(void)
{
    static const char *const undoings[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
    char sequence[200];
    struct buffer out = buffer_over(sequence, sizeof sequence);
    buffer_add(&out, mouse_sequence(false));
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

static bool names_utf8(const char *locale)
{
    struct span rest = span_of(locale);
    span_take_until(&rest, '.');
    const struct span charset = span_take_until(&rest, '@');
    return span_is(charset, "UTF-8") || span_is(charset, "utf8");
}

/* A locale that is not generated leaves the system in "C", which has ASCII alone. */
void display_adopt_locale(const struct language *language)
{
    const char *adopted = setlocale(LC_CTYPE, "");
    const bool is_ascii = adopted == NULL || strcmp(adopted, "C") == 0;
    const bool is_english = language == NULL || language == languages_english();
    if (is_ascii && (!is_english || names_utf8(languages_locale("LC_CTYPE")))) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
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
    keypad(stdscr, TRUE);
    /* ncurses merges or drops a press and a release that come together, as from a touchpad. */
    keyok(KEY_MOUSE, FALSE);
    report_mouse(true);
    prepare_rescue();
    cbreak();
    noecho();
    nodelay(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    typeahead(-1);
    return true;
}

void display_close(void)
{
    report_mouse(false);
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
    report_mouse(false);
    endwin();
    events_suspend();
    refresh();
    report_mouse(true);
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
