#include "formats/stones/renlib.h"

#include "formats/limits.h"
#include "formats/stones/stone_file.h"
#include "formats/text/encoding.h"

enum { HEADER_BYTES = 20, BOARD_SIZE = 15, ROW_STRIDE = 16, TITLE_END = '\b' };

enum flag {
    HAS_SIBLING = 0x80,
    IS_LEAF = 0x40,
    HAS_OLD_COMMENT = 0x20,
    HAS_COMMENT = 0x08,
    HAS_NO_MOVE = 0x02,
    HAS_MORE_FLAGS = 0x01
};

enum { HAS_BOARD_TEXT = 0x01 }; /* in the second byte of the further flags */

struct renlib_file {
    struct reading *reading;
    struct span rest;
    struct encoding encoding;
};

bool renlib_starts(struct span bytes)
{
    return span_starts_with(bytes, "\xFFRenLib\xFF");
}

struct cut renlib_cut(struct span bytes, struct cut_memory *memory)
{
    (void)memory;
    return (struct cut){bytes.length, true};
}

static dmk_status take_pair(struct renlib_file *file, unsigned char pair[2], struct fault *fault)
{
    if (file->rest.length < 2) {
        return FAIL(fault, DMK_BAD_FILE, "the library is cut short");
    }
    memcpy(pair, file->rest.start, 2);
    file->rest = span_after(file->rest, 2);
    return DMK_OK;
}

/* A text ends in NUL, and is padded to an even length. */
static dmk_status read_text(struct renlib_file *file, struct fault *fault)
{
    const char *line = file->rest.start;
    unsigned char pair[2];
    do {
        TRY(take_pair(file, pair, fault));
    } while (pair[0] != 0 && pair[1] != 0);

    struct buffer *comment = &file->reading->scratch;
    for (const char *at = line;; at++) {
        if (*at != '\0' && *at != '\n' && *at != '\r' && *at != TITLE_END) {
            continue;
        }
        const struct span text = {line, (size_t)(at - line)};
        TRY(encoding_add_line(&file->encoding, text, span_of(""), comment, fault));
        if (*at == '\0') {
            return reading_keep_comment(file->reading, COMMENT_AFTER, fault);
        }
        buffer_add(comment, at[0] == '\r' && at[1] == '\n' ? "" : "\n");
        line = at + 1;
    }
}

static dmk_status read_node(struct renlib_file *file, int point, int flags, bool is_first,
                            struct fault *fault)
{
    unsigned char more[2] = {0, 0};
    if (flags & HAS_MORE_FLAGS) {
        TRY(take_pair(file, more, fault));
    }
    if (point != 0 && !(flags & HAS_NO_MOVE)) {
        TRY(stone_file_play(file->reading, point / ROW_STRIDE, point % ROW_STRIDE - 1, fault));
    } else if (!is_first && !(flags & HAS_NO_MOVE)) {
        TRY(stone_file_pass(file->reading, fault));
    }
    if (flags & (HAS_COMMENT | HAS_OLD_COMMENT)) {
        TRY(read_text(file, fault));
    }
    return more[1] & HAS_BOARD_TEXT ? read_text(file, fault) : DMK_OK;
}

static dmk_status read_tree(struct reading *reading, const struct candidate *candidate,
                            void *context, struct fault *fault)
{
    struct renlib_file *file = context;
    int plies[MAX_NESTING]; /* at which a sibling is still to come */
    int depth = 0;
    file->rest = span_after(reading->game.text, HEADER_BYTES);
    TRY(stone_file_start(reading, candidate->game, BOARD_SIZE, fault));
    for (bool is_first = true, more = file->rest.length > 0; more; is_first = false) {
        unsigned char node[2];
        reading->place = file->rest.start;
        TRY(take_pair(file, node, fault));
        if (node[1] & HAS_SIBLING) {
            TRY(reading_check_branch(reading, depth, fault));
            plies[depth++] = reading->record->ply;
        }
        TRY(read_node(file, node[0], node[1], is_first, fault));
        if (node[1] & IS_LEAF) {
            more = depth > 0;
            record_rewind(reading->record, more ? plies[--depth] : 0);
        }
    }
    return file->rest.length == 0
               ? DMK_OK
               : FAIL(fault, DMK_BAD_FILE, "bytes follow the library's last move");
}

dmk_status renlib_read(struct reading *reading, struct fault *fault)
{
    struct renlib_file file = {.reading = reading};
    const char *encoding = reading->options->encoding;
    if (reading->game.text.length < HEADER_BYTES) {
        return FAIL(fault, DMK_BAD_FILE, "the library is cut short");
    }
    file.encoding.forced = encoding != NULL;
    if (encoding != NULL) {
        TRY(converter_require(&file.encoding.named, encoding, fault));
    }
    /* Players of gomoku keep their analysis in RenLib too. */
    const struct attempt attempt = {read_tree, &file};
    const dmk_status status = reading->options->settings.game != NULL
                                  ? stone_file_read(reading, NULL, attempt, fault)
                                  : infer_or_else(reading, "renju", "gomoku", attempt, fault);
    encoding_free(&file.encoding);
    return status;
}
