#include "terminal/plain/line_reader.h"

#include <errno.h>
#include <histedit.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <wchar.h>

enum { HISTORY_LINES = 500 };

static const char byte_order_mark[] = "\xEF\xBB\xBF";

struct line_reader {
    struct line_hooks hooks;

    EditLine *editor; /* NULL without a terminal */
    History *history;
    bool prompt_in_sight;

    unsigned char chunk[4096];
    size_t chunk_length;
    size_t chunk_used;
    bool ended;
    char line[MAX_LINE_BYTES + sizeof byte_order_mark]; /* too long even without the mark */
};

bool line_reader_is_interactive(const struct line_reader *reader)
{
    return reader->editor != NULL;
}

void line_reader_make_way(struct line_reader *reader)
{
    if (reader->prompt_in_sight) {
        putchar('\n');
        reader->prompt_in_sight = false;
    }
}

static void attend_to_editor(struct line_reader *reader, struct events events)
{
    if (events.resize) {
        el_resize(reader->editor);
    }
    if (events.suspend) {
        line_reader_make_way(reader);
        fflush(stdout);
        el_set(reader->editor, EL_PREP_TERM, 0);
        events_suspend();
        el_set(reader->editor, EL_PREP_TERM, 1);
    }
    if (!reader->prompt_in_sight && !events.quit) {
        el_set(reader->editor, EL_REFRESH);
        reader->prompt_in_sight = true;
    }
}

static void refill(struct line_reader *reader)
{
    fflush(stdout);
    const struct events events = reader->hooks.wait(reader->hooks.context);
    if (reader->editor != NULL) {
        attend_to_editor(reader, events);
    } else if (events.suspend) {
        events_suspend();
    }
    reader->ended = events.quit;
    if (events.input && !events.quit && !events.suspend) {
        const ssize_t length = read(STDIN_FILENO, reader->chunk, sizeof reader->chunk);
        reader->ended = length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
        reader->chunk_length = length > 0 ? (size_t)length : 0;
        reader->chunk_used = 0;
    }
}

static int next_byte(struct line_reader *reader)
{
    while (reader->chunk_used == reader->chunk_length && !reader->ended) {
        refill(reader);
    }
    return reader->ended ? EOF : reader->chunk[reader->chunk_used++];
}

static struct line_reader *reader_of(EditLine *editor)
{
    void *reader = NULL;
    el_get(editor, EL_CLIENTDATA, &reader);
    return reader;
}

/* libedit reads through this, so that clocks run and the computer moves while a person types. */
static int read_character(EditLine *editor, wchar_t *character)
{
    mbstate_t state = {0};
    for (int byte; (byte = next_byte(reader_of(editor))) != EOF;) {
        const size_t length = mbrtowc(character, &(char){(char)byte}, 1, &state);
        if (length == (size_t)-1) {
            state = (mbstate_t){0};
        } else if (length != (size_t)-2) {
            return 1;
        }
    }
    return 0;
}

static unsigned char complete(EditLine *editor, int key)
{
    (void)key;
    const struct line_reader *reader = reader_of(editor);
    const LineInfo *info = el_line(editor);
    const struct span line = {info->buffer, (size_t)(info->cursor - info->buffer)};
    const struct completion completion = reader->hooks.complete(reader->hooks.context, line);
    if (completion_rest(&completion)[0] != '\0') {
        el_insertstr(editor, completion_rest(&completion));
        return CC_REFRESH;
    }
    if (completion.count < 2) {
        return CC_NORM;
    }
    printf("\n%s\n", completion.listed);
    return CC_REDISPLAY;
}

static const char *prompt(EditLine *editor)
{
    (void)editor;
    return "> ";
}

static bool start_editor(struct line_reader *reader)
{
    reader->editor = el_init("damoku", stdin, stdout, stderr);
    reader->history = history_init();
    if (reader->editor == NULL || reader->history == NULL) {
        return false;
    }
    HistEvent event;
    history(reader->history, &event, H_SETSIZE, HISTORY_LINES);
    history(reader->history, &event, H_SETUNIQUE, 1);
    el_set(reader->editor, EL_CLIENTDATA, reader);
    el_set(reader->editor, EL_EDITOR, "emacs");
    el_set(reader->editor, EL_PROMPT, prompt);
    el_set(reader->editor, EL_HIST, history, reader->history);
    /* The narrow form of this call leaks its texts. */
    el_wset(reader->editor, EL_ADDFN, L"complete", L"Complete the word", complete);
    el_set(reader->editor, EL_BIND, "^I", "complete", NULL);
    el_wset(reader->editor, EL_GETCFN, read_character);
    return true;
}

dmk_status line_reader_open(struct line_reader **reader, struct line_hooks hooks,
                            struct fault *fault)
{
    struct line_reader *opened = calloc(1, sizeof *opened);
    if (opened == NULL) {
        return fault_no_memory(fault);
    }
    opened->hooks = hooks;
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !start_editor(opened)) {
        line_reader_close(opened);
        return fault_no_memory(fault);
    }
    *reader = opened;
    return DMK_OK;
}

void line_reader_close(struct line_reader *reader)
{
    if (reader->editor != NULL) {
        el_end(reader->editor);
    }
    if (reader->history != NULL) {
        history_end(reader->history);
    }
    free(reader);
}

static bool edit_line(struct line_reader *reader, struct span *line)
{
    int length = 0;
    reader->prompt_in_sight = true;
    const char *text = el_gets(reader->editor, &length);
    if (text == NULL || reader->ended) {
        line_reader_make_way(reader);
        return false;
    }
    reader->prompt_in_sight = false;
    *line = span_trim(span_of(text));
    if (line->length > 0) {
        HistEvent event;
        history(reader->history, &event, H_ENTER, text);
    }
    return true;
}

static bool read_line(struct line_reader *reader, struct span *line)
{
    size_t length = 0;
    int byte = 0;
    while ((byte = next_byte(reader)) != EOF && byte != '\n' && byte != '\r') {
        if (length < sizeof reader->line) {
            reader->line[length++] = (char)byte;
        }
    }
    *line = (struct span){reader->line, length};
    if (span_starts_with(*line, byte_order_mark)) {
        *line = span_after(*line, strlen(byte_order_mark));
    }
    return byte != EOF || length > 0;
}

bool line_reader_next(struct line_reader *reader, struct span *line)
{
    return reader->editor != NULL ? edit_line(reader, line) : read_line(reader, line);
}
