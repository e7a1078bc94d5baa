#include "cli/commands.h"
#include "cli/files/diagram_sources.h"
#include "cli/files/game_reading.h"
#include "media/output.h"
#include "painter/gif.h"
#include "painter/painter.h"
#include "painter/picture_file.h"
#include "picture/worksheet.h"

enum { USUAL_DELAY_MS = 1000 };

static const int most_diagrams[PICTURE_FORMAT_COUNT] = {
    [PICTURE_SVG] = 60, [PICTURE_PNG] = 60, [PICTURE_PDF] = 1200, [PICTURE_GIF] = 1};

/* The file to make. */
struct target {
    const char *path;
    struct picture_options options;
    enum paper paper;
};

static dmk_status read_paper(const struct call *call, struct target *target, struct fault *fault)
{
    const char *name = call_text(call, "paper");
    const bool has_pages = target->options.format == PICTURE_PDF;
    target->paper = has_pages ? PAPER_A4 : PAPER_ROLL;
    if (name == NULL) {
        return DMK_OK;
    }
    if (!has_pages) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "--paper is for a PDF");
    }
    if (span_is(span_of(name), "letter")) {
        target->paper = PAPER_LETTER;
    } else if (!span_is(span_of(name), "a4")) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "--paper must be a4 or letter, not \"{0}\"",
                    as_text(name));
    }
    return DMK_OK;
}

static dmk_status read_target(const struct call *call, struct target *target, struct fault *fault)
{
    *target =
        (struct target){.path = call_text(call, "output"), .options.delay_ms = USUAL_DELAY_MS};
    struct picture_options *options = &target->options;
    if (target->path == NULL) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "name the picture with -o, as in -o board.png");
    }
    TRY(picture_format_of(target->path, &options->format, fault));
    TRY(call_int(call, "pixels", MIN_PICTURE_PIXELS, MAX_PICTURE_PIXELS, &options->pixels, fault));
    TRY(call_int(call, "delay", GIF_MIN_DELAY_MS, GIF_MAX_DELAY_MS, &options->delay_ms, fault));
    return read_paper(call, target, fault);
}

static dmk_status read_pointers(const struct call *call, const struct setup *setup,
                                struct pointers *pointers, struct fault *fault)
{
    for (int i = 0; i < call->flag_count; i++) {
        const struct given_flag *flag = &call->flags[i];
        if (strcmp(flag->name, "arrow") == 0) {
            TRY(pointers_read_arrows(pointers, setup, span_of(flag->value), fault));
        } else if (strcmp(flag->name, "mark") == 0) {
            TRY(pointers_read_rings(pointers, setup, span_of(flag->value), fault));
        }
    }
    return DMK_OK;
}

static dmk_status save(const struct call *call, const struct target *target, struct picture picture,
                       struct fault *fault)
{
    const enum if_exists if_exists = call_has(call, "force") ? IF_EXISTS_REPLACE : IF_EXISTS_REFUSE;
    struct buffer file = {0};
    dmk_status status = picture_encode(&picture, target->options, &file, fault);
    if (status == DMK_OK) {
        status = output_save(target->path, file.bytes, file.length, if_exists, fault);
    }
    if (status == DMK_REFUSED) {
        status = FAIL(fault, status, "{0}: --force replaces it", as_message(&fault->cause));
    }
    buffer_free(&file);
    painter_release_caches();
    return status;
}

static dmk_status draw(const struct call *call, const struct target *target,
                       struct diagram_list *list, struct pointers *pointers, struct fault *fault)
{
    struct diagram *first = &list->items[0];
    if (list->count > 1 && (call_has(call, "arrow") || call_has(call, "mark"))) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "--arrow and --mark go on one diagram, and there are {0}",
                    as_number(list->count));
    }
    TRY(read_pointers(call, &first->view.setup, pointers, fault));
    first->pointers = pointers;

    const char *caption = call_text(call, "caption");
    if (list->count > 1 || call_has(call, "paper")) {
        for (int i = 0; i < list->count; i++) {
            diagram_show_turn(&list->items[i]);
        }
        const char *game_title = language_translate(call->language, first->view.setup.game->title);
        const struct worksheet worksheet = {.title = caption != NULL ? caption : game_title,
                                            .diagrams = list->items,
                                            .count = list->count,
                                            .paper = target->paper,
                                            .language = call->language};
        return save(call, target, worksheet_picture(&worksheet), fault);
    }
    if (caption != NULL) {
        diagram_set_caption(first, caption);
    }
    const struct replay replay = {&list->record, first};
    const bool animated = target->options.format == PICTURE_GIF && list->has_record;
    return save(call, target, animated ? replay_picture(&replay) : diagram_picture(first), fault);
}

static dmk_status run(const struct call *call, struct fault *fault)
{
    struct target target;
    TRY(read_target(call, &target, fault));
    struct pointers pointers = {0};
    struct diagram_list list = {
        .style = {.flipped = call_has(call, "flip"),
                  .bare = call_has(call, "bare"),
                  .numbered = call_has(call, "numbers"),
                  .language = call->language},
        .most = most_diagrams[target.options.format],
    };
    dmk_status status = diagram_list_gather(&list, call, fault);
    if (status == DMK_OK) {
        status = draw(call, &target, &list, &pointers, fault);
    }
    if (status == DMK_OK && list.skipped_faults) {
        status =
            FAIL(fault, DMK_BAD_FILE, "{0} was drawn without those games", as_text(target.path));
    }
    diagram_list_free(&list);
    return status;
}

static const struct flag flags[] = {
    {"output", "FILE", PHRASE("The picture to write: .svg, .png, .pdf or .gif"), 'o'},
    {"force", NULL, PHRASE("Replace the file if it exists"), 0},
    {"position", "TEXT", PHRASE("Draw this position; several make a worksheet"), 0},
    FLAG_MOVES,
    FLAG_GAME,
    FLAG_NOTATION,
    FLAG_ENCODING,
    {"pick", "N[-M]", PHRASE("Draw only these games of a file, counted from 1"), 0},
    {"ply", "N", PHRASE("Stop after this many single moves; 0 is the start"), 0},
    {"arrow", "CELLS", PHRASE("Draw an arrow: e2e4, or red:28x19x10"), 0},
    {"mark", "CELLS", PHRASE("Ring cells: e4, or blue:e4,d5"), 0},
    {"numbers", NULL, PHRASE("Number the stones in the order of play"), 0},
    {"caption", "TEXT", PHRASE("The text under a diagram, or a worksheet's title"), 0},
    {"flip", NULL, PHRASE("Put Black at the bottom"), 0},
    {"bare", NULL, PHRASE("Leave out the coordinates and whose move it is"), 0},
    {"pixels", "N", PHRASE("The width of the picture"), 0},
    {"paper", "a4|letter", PHRASE("Make a worksheet on a4 or letter paper"), 0},
    {"delay", "MS", PHRASE("The time for each move of a GIF (default 1000)"), 0},
    {0},
};

static const char *const examples[] = {
    "damoku diagram chess --moves \"e4 e5 Nf3\" --arrow f3e5 -o board.png",
    "damoku diagram renju --moves \"h8 h9 j10\" --numbers -o opening.svg",
    "damoku diagram games.pdn --pick 3 -o game.gif",
    "damoku diagram puzzles.pgn --ply 0 --caption Forks -o sheet.pdf",
    NULL,
};

const struct command diagram_command = {
    .name = "diagram",
    .summary = PHRASE("Draw a position, an animated game or a worksheet"),
    .description =
        PHRASE("The file's ending chooses the format. A GIF plays through the game. Several "
               "positions or games make a worksheet. A position need not be legal."),
    .operands = "GAME|FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .flags = flags,
    .takes_game_options = true,
    .examples = examples,
    .run = run,
};
