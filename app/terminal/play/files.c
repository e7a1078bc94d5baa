#include "terminal/play/files.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "media/game_file.h"

/* To count all the games of a huge file would keep the board waiting. */
enum { MOST_COUNTED = 10000, MOST_NAMES_TRIED = 10000 };

struct path {
    char text[PATH_MAX];
};

static struct span without_quotes(struct span text)
{
    const bool is_quoted = text.length >= 2 && (text.start[0] == '"' || text.start[0] == '\'') &&
                           text.start[text.length - 1] == text.start[0];
    return is_quoted ? (struct span){text.start + 1, text.length - 2} : text;
}

/* No shell stands between, but people type quotes and "~/" all the same. */
static dmk_status read_path(struct span typed, struct path *path, struct fault *fault)
{
    struct buffer out = buffer_over(path->text, sizeof path->text);
    const char *home = getenv("HOME");
    typed = without_quotes(typed);
    if (span_starts_with(typed, "~/") && home != NULL) {
        buffer_add(&out, home);
        typed = span_after(typed, 1);
    }
    buffer_add_bytes(&out, typed.start, typed.length);
    if (out.length == 0 || strcmp(path->text, "-") == 0) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "type the name of a file after the command");
    }
    if (out.failed || strlen(path->text) != out.length) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" cannot be the name of a file",
                    as_span(typed));
    }
    return DMK_OK;
}

static struct message describe_choice(const char *path, int number, struct reader *reader)
{
    int later = 0;
    struct game_text text;
    struct fault unwanted;
    while (later < MOST_COUNTED && reader_cut(reader, &text, &unwanted) != READ_END) {
        later++;
    }
    const struct argument total = as_number((int64_t)number + later);
    if (number == 1 && later == 0) {
        return MESSAGE("Loaded {0}", as_text(path));
    }
    const struct message which =
        later < MOST_COUNTED ? MESSAGE("Loaded game {0} of {1}", as_number(number), total)
                             : MESSAGE("Loaded game {0} of at least {1}", as_number(number), total);
    return MESSAGE("{0}. For another, type its number too: load {1} {2}", as_message(&which),
                   as_text(path), as_number(later > 0 ? (int64_t)number + 1 : 1));
}

dmk_status files_read(const char *path, int number, const struct read_options *options,
                      struct record *record, struct game_source *source, struct fault *fault)
{
    struct game_file file;
    struct read_warning warning = {0};
    dmk_status status = game_file_open(&file, path, options, fault);
    if (status == DMK_OK) {
        status = reader_pick(file.reader, number - 1, record, &warning, fault);
    }
    if (status == DMK_OK) {
        *source = (struct game_source){.record = record,
                                       .is_borrowed = true,
                                       .remark = describe_choice(path, number, file.reader)};
        if (warning.phrase != NULL) {
            const struct message told = game_file_describe_warning(path, warning);
            source->remark = MESSAGE("{0}. {1}", as_message(&source->remark), as_message(&told));
        }
    } else {
        /* Even a file with too few games is bad input, and no wrong call. */
        const struct message cause = game_file_describe(path, fault);
        status = FAIL(fault, DMK_BAD_FILE, "{0}", as_message(&cause));
    }
    game_file_close(&file);
    return status;
}

/* A number at the end picks a game, unless it is part of the name of a file. */
static dmk_status read_path_and_number(struct span typed, struct path *path, int *number,
                                       struct fault *fault)
{
    TRY(read_path(typed, path, fault));
    size_t last_word = typed.length;
    while (last_word > 0 && !is_space(typed.start[last_word - 1])) {
        last_word--;
    }
    if (last_word > 0 && access(path->text, F_OK) != 0 &&
        span_to_int(span_after(typed, last_word), 1, INT_MAX, number)) {
        return read_path(span_trim((struct span){typed.start, last_word}), path, fault);
    }
    return DMK_OK;
}

dmk_status files_load(struct play *play, struct span argument, struct fault *fault)
{
    struct path path;
    int number = 1;
    TRY(read_path_and_number(argument, &path, &number, fault));
    struct record record = {0};
    struct game_source source;
    dmk_status status = files_read(path.text, number, NULL, &record, &source, fault);
    if (status == DMK_OK) {
        status = play_start(play, &play->options, &source, fault);
    }
    record_free(&record);
    return status;
}

/* "chess-2024-01-31.pgn", then "chess-2024-01-31-2.pgn". */
static struct path numbered_path(const struct game *game, int number)
{
    const time_t now = time(NULL);
    struct tm today = {0};
    char date[32] = "";
    localtime_r(&now, &today);
    strftime(date, sizeof date, "%Y-%m-%d", &today);
    struct path path;
    struct buffer out = buffer_over(path.text, sizeof path.text);
    buffer_printf(&out, "%s-%s", game->name, date);
    if (number > 1) {
        buffer_printf(&out, "-%d", number);
    }
    buffer_printf(&out, ".%s", format_extension(format_of_game(game)));
    return path;
}

static dmk_status write_under_new_name(const struct record *record, struct path *path,
                                       struct losses *losses, struct fault *fault)
{
    dmk_status status = DMK_REFUSED;
    for (int number = 1; status == DMK_REFUSED && number <= MOST_NAMES_TRIED; number++) {
        *path = numbered_path(record_game(record), number);
        status = game_file_save(path->text, record, IF_EXISTS_REFUSE, losses, fault);
    }
    return status;
}

dmk_status files_write(const struct record *record, struct span typed, enum if_exists if_exists,
                       const struct language *language, struct buffer *said, struct fault *fault)
{
    struct path path;
    struct losses losses = {0};
    if (typed.length == 0 && if_exists == IF_EXISTS_REFUSE) {
        TRY(write_under_new_name(record, &path, &losses, fault));
    } else {
        TRY(read_path(typed, &path, fault));
        TRY(game_file_save(path.text, record, if_exists, &losses, fault));
    }
    message_write_line(MESSAGE("Saved to {0}", as_text(path.text)), language, said);
    for (enum loss loss = LOSS_TAGS; loss < LOSS_KINDS; loss++) {
        if (losses.of[loss]) {
            message_write_line(loss_describe(loss, format_of_path(path.text)), language, said);
        }
    }
    return DMK_OK;
}

static dmk_status write_game(const struct play *play, struct span typed, enum if_exists if_exists,
                             struct fault *fault)
{
    struct record record = {0};
    struct buffer said = {0};
    TRY(play_copy_record(play, &record, fault));
    const dmk_status status = files_write(&record, typed, if_exists, play->language, &said, fault);
    if (status == DMK_OK) {
        play->output.show(play->output.context, buffer_text(&said));
    }
    record_free(&record);
    buffer_free(&said);
    return status;
}

dmk_status files_save(struct play *play, struct span argument, struct fault *fault)
{
    const dmk_status status = write_game(play, argument, IF_EXISTS_REFUSE, fault);
    if (status == DMK_REFUSED && argument.length > 0) {
        return FAIL(fault, status, "{0}: choose another name, or type overwrite {1}",
                    as_message(&fault->cause), as_span(argument));
    }
    return status;
}

dmk_status files_overwrite(struct play *play, struct span argument, struct fault *fault)
{
    return write_game(play, argument, IF_EXISTS_REPLACE, fault);
}
