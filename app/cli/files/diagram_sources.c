#include "cli/files/diagram_sources.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/array.h"
#include "cli/files/game_reading.h"
#include "cli/game_flags.h"
#include "command/output.h"
#include "formats/variants.h"
#include "games/catalogue.h"
#include "media/game_file.h"

enum { LAST_PLY = -1, EPD_FIELDS = 4 };

/* The games of a file to draw, counted from 1. */
struct range {
    uint64_t first;
    uint64_t last;
};

static dmk_status add_diagram(struct diagram_list *list, struct diagram **diagram,
                              struct fault *fault)
{
    if (list->count == 1 && list->most == 1) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "a GIF shows one game: choose it with --pick, or give one --position");
    }
    if (list->count == list->most) {
        return FAIL(
            fault, DMK_TOO_LARGE,
            "a worksheet in this format holds at most {0} diagrams: choose some with --pick",
            as_number(list->most));
    }
    struct diagram *items =
        array_reserve(list->items, &list->capacity, (size_t)list->count + 1, sizeof *items);
    if (items == NULL) {
        return fault_no_memory(fault);
    }
    list->items = items;
    *diagram = &items[list->count++];
    return DMK_OK;
}

/* An EPD's name for its position, or "Morphy - Allies, Paris, 1858". Whoever began is first. */
static void caption_from_tags(struct diagram *diagram, const struct tags *tags)
{
    const bool white_began = diagram->view.setup.game->first == DMK_WHITE;
    const struct {
        const char *tag;
        const char *separator;
        size_t most_bytes;
    } parts[] = {
        {"id", "", SIZE_MAX},
        {white_began ? "White" : "Black", ", ", SIZE_MAX},
        {white_began ? "Black" : "White", " \u2013 ", SIZE_MAX},
        {"Event", ", ", SIZE_MAX},
        {"Date", ", ", sizeof "1858" - 1},
    };

    char bytes[CAPTION_BYTES];
    struct buffer caption = buffer_over(bytes, sizeof bytes);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const char *value = tags_get(tags, parts[i].tag);
        if (value != NULL && value[0] != '\0' && value[0] != '?') {
            buffer_add(&caption, caption.length > 0 ? parts[i].separator : "");
            buffer_add_bytes(&caption, value, min_size(strlen(value), parts[i].most_bytes));
        }
    }
    diagram_set_caption(diagram, bytes);
}

static dmk_status add_record(struct diagram_list *list, struct record *record, struct fault *fault)
{
    struct diagram *diagram = NULL;
    TRY(add_diagram(list, &diagram, fault));
    replay_diagram(diagram, record, list->style);
    caption_from_tags(diagram, &record->tags);
    list->has_record = list->count == 1;
    return list->has_record ? record_copy(&list->record, record, fault) : DMK_OK;
}

/* A set-up that could be played also shows what the rules point out, such as check. */
static dmk_status add_setup(struct diagram_list *list, const struct setup *setup,
                            struct fault *fault)
{
    struct view view;
    struct position position;
    if (position_from_setup(&position, setup, NULL) == DMK_OK) {
        view_of_position(&view, &position);
    } else {
        view_of_setup(&view, setup);
    }
    struct diagram *diagram = NULL;
    TRY(add_diagram(list, &diagram, fault));
    diagram_start(diagram, &view, list->style);
    list->has_record = false;
    return DMK_OK;
}

static dmk_status go_to_ply(struct record *record, int ply, struct fault *fault)
{
    if (ply > record->ply) {
        return FAIL(fault, DMK_REFUSED, "--ply {0} is past the end of a game of {1}",
                    as_number(ply), as_count(record->ply, "{0} ply", "{0} plies"));
    }
    if (ply != LAST_PLY) {
        record_rewind(record, ply);
    }
    return DMK_OK;
}

static int count_positions(const struct call *call)
{
    int count = 0;
    for (int i = 0; i < call->flag_count; i++) {
        count += strcmp(call->flags[i].name, "position") == 0;
    }
    return count;
}

static dmk_status gather_positions(struct diagram_list *list, const struct call *call,
                                   struct fault *fault)
{
    struct settings settings;
    TRY(call_settings(call, call->operands[0], &settings, fault));
    for (int i = 0; i < call->flag_count; i++) {
        if (strcmp(call->flags[i].name, "position") != 0) {
            continue;
        }
        struct setup setup;
        const dmk_status status =
            setup_read(&setup, &settings, span_of(call->flags[i].value), fault);
        if (status != DMK_OK && count_positions(call) > 1) {
            return FAIL(fault, status, "position {0}: {1}", as_number(list->count + 1),
                        as_message(&fault->cause));
        }
        TRY(status);
        TRY(add_setup(list, &setup, fault));
    }
    return DMK_OK;
}

static dmk_status gather_game(struct diagram_list *list, const struct call *call, int ply,
                              struct record *record, struct fault *fault)
{
    if (call->operand_count > 1 || call_has(call, "pick") || call_has(call, "game")) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "give either a game's name or files; --game and --pick are for files");
    }
    const bool has_moves = call_has(call, "moves") || ply > 0;
    if (count_positions(call) > 0 && !has_moves) {
        return gather_positions(list, call, fault);
    }
    if (count_positions(call) > 1) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "--moves and --ply go with one position, not several");
    }
    TRY(call_record(call, call->operands[0], record, fault));
    TRY(go_to_ply(record, ply, fault));
    return add_record(list, record, fault);
}

static dmk_status read_range(const struct call *call, struct range *range, struct fault *fault)
{
    *range = (struct range){1, INT64_MAX};
    const char *text = call_text(call, "pick");
    if (text == NULL) {
        return DMK_OK;
    }
    struct span rest = span_of(text);
    bool valid = span_take_number(&rest, INT64_MAX, &range->first);
    range->last = range->first;
    if (valid && span_starts_with(rest, "-")) {
        rest = span_after(rest, 1);
        valid = span_take_number(&rest, INT64_MAX, &range->last);
    }
    if (!valid || rest.length > 0 || range->first < 1 || range->last < range->first) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "--pick takes a number such as 3 or a range such as 1-12, not \"{0}\"",
                    as_text(text));
    }
    return DMK_OK;
}

/* One walk over the files. */
struct reading {
    const struct call *call;
    struct read_options options;
    struct range range;
    int ply;
    struct record *record;
};

static dmk_status read_game(const struct reading *reading, const char *path,
                            const struct game_text *text, struct fault *fault)
{
    TRY(call_read_game(reading->call, path, text, reading->options, reading->record, fault));
    const dmk_status status = go_to_ply(reading->record, reading->ply, fault);
    if (status != DMK_OK) {
        fault->line = text->line;
    }
    return status;
}

/* A line of a file of positions, which the reader refused because it could not be played. */
static bool read_teaching_position(const struct reading *reading, const struct game_text *text,
                                   struct setup *setup)
{
    if (text->format != FORMAT_POSITIONS || reading->ply > 0) {
        return false;
    }
    const struct span line = span_trim(text->text);
    const struct settings settings = reading->options.settings.game != NULL
                                         ? reading->options.settings
                                         : settings_preset(game_of_position_text(line), 0);
    struct span operations = line;
    for (int i = 0; i < EPD_FIELDS; i++) {
        span_take_word(&operations);
    }
    const struct span fields = {line.start, line.length - operations.length};
    return setup_read(setup, &settings, fields, NULL) == DMK_OK;
}

static dmk_status read_games(struct diagram_list *list, const struct reading *reading,
                             struct reader *reader, const char *path, struct fault *fault)
{
    for (uint64_t number = 1; number <= reading->range.last; number++) {
        struct game_text text;
        const enum read_step step = reader_cut(reader, &text, fault);
        if (step == READ_END && number <= reading->range.first && call_has(reading->call, "pick")) {
            return FAIL(fault, DMK_BAD_FILE, "{0} holds only {1}", as_text(path),
                        as_count((int64_t)number - 1, "{0} game", "{0} games"));
        }
        if (step == READ_END) {
            break;
        }
        if (step == READ_OK && number < reading->range.first) {
            continue;
        }
        struct setup setup;
        const dmk_status status =
            step == READ_OK ? read_game(reading, path, &text, fault) : DMK_BAD_FILE;
        if (status == DMK_OK) {
            TRY(add_record(list, reading->record, fault));
        } else if (status == DMK_BAD_POSITION && read_teaching_position(reading, &text, &setup)) {
            TRY(add_setup(list, &setup, fault));
            caption_from_tags(&list->items[list->count - 1], &reading->record->tags);
        } else {
            const struct message report = game_file_describe(path, fault);
            output_error(reading->call, &report);
            list->skipped_faults = true;
        }
    }
    return DMK_OK;
}

static dmk_status gather_files(struct diagram_list *list, const struct call *call, int ply,
                               struct record *record, struct fault *fault)
{
    if (call_has(call, "position") || call_has(call, "moves")) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "--position and --moves go with a game's name, not with files");
    }
    struct reading reading = {.call = call, .ply = ply, .record = record};
    TRY(read_range(call, &reading.range, fault));
    TRY(call_read_options(call, &reading.options, fault));
    for (int i = 0; i < call->operand_count; i++) {
        const char *path = call->operands[i];
        struct game_file file;
        if (game_file_open(&file, path, &reading.options, fault) != DMK_OK) {
            const struct message report = game_file_describe(path, fault);
            return FAIL(fault, fault->status, "{0}", as_message(&report));
        }
        const dmk_status status = read_games(list, &reading, file.reader, path, fault);
        game_file_close(&file);
        TRY(status);
    }
    return list->count > 0 ? DMK_OK : FAIL(fault, DMK_BAD_FILE, "there is no game to draw");
}

/* A bare word that names no file is taken for a game, so that a slip gets a suggestion. */
static bool names_a_game(const char *operand)
{
    const struct game *game = NULL;
    return catalogue_find(span_of(operand), &game, NULL) == DMK_OK ||
           (strpbrk(operand, "./") == NULL && strcmp(operand, "-") != 0 &&
            access(operand, F_OK) != 0);
}

dmk_status diagram_list_gather(struct diagram_list *list, const struct call *call,
                               struct fault *fault)
{
    int ply = LAST_PLY;
    TRY(call_int(call, "ply", 0, MAX_GAME_PLIES, &ply, fault));
    struct record record = {0};
    const dmk_status status = names_a_game(call->operands[0])
                                  ? gather_game(list, call, ply, &record, fault)
                                  : gather_files(list, call, ply, &record, fault);
    record_free(&record);
    return status;
}

void diagram_list_free(struct diagram_list *list)
{
    free(list->items);
    record_free(&list->record);
}
