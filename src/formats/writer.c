#include "formats/writer.h"

#include "base/utf8.h"
#include "formats/movetext/movetext.h"
#include "formats/movetext/result.h"
#include "formats/stones/psq.h"
#include "formats/stones/sgf.h"

struct message loss_describe(enum loss loss, enum format format)
{
    static const char *const warnings[LOSS_KINDS] = {
        [LOSS_TAGS] = PHRASE("{0} cannot hold some of the tags, so they are left out"),
        [LOSS_VARIATIONS] = PHRASE("{0} cannot hold variations, so they are left out"),
        [LOSS_COMMENTS] = PHRASE("{0} cannot hold comments, so they are left out"),
        [LOSS_BRACES] =
            PHRASE("{0} cannot hold a closing brace in a comment, so a bracket stands for it"),
        [LOSS_NAGS] = PHRASE("{0} cannot hold annotation glyphs, so they are left out"),
        [LOSS_CLOCKS] = PHRASE("{0} cannot hold the clocks, so they are left out"),
        [LOSS_RULES] = PHRASE("{0} cannot hold all of the rules in force, so some are left out"),
        [LOSS_SETUP] = PHRASE("{0} cannot hold a set-up position, so its stones become moves"),
        [LOSS_RESULT] = PHRASE("{0} cannot hold this result, so it is left out"),
    };
    return MESSAGE(warnings[loss], as_text(format_title(format)));
}

static struct span scratch_text(struct writing *writing)
{
    writing->out->failed |= writing->scratch.failed;
    return span_of_buffer(&writing->scratch);
}

struct span writing_position(struct writing *writing, const struct position *position)
{
    buffer_clear(&writing->scratch);
    setup_write(&position->setup, FOR_STORAGE, &writing->scratch);
    return scratch_text(writing);
}

struct span writing_clean(struct writing *writing, const char *text, bool keep_lines)
{
    size_t plain = 0;
    while (text[plain] >= ' ' && text[plain] <= '~') {
        plain++;
    }
    if (text[plain] == '\0') {
        return (struct span){text, plain};
    }
    buffer_clear(&writing->scratch);
    for (struct span rest = span_of(text); rest.length > 0;) {
        const struct span line = span_take_until(&rest, '\n');
        utf8_add_printable(&writing->scratch, line.start, line.length);
        if (rest.length > 0) {
            buffer_add_char(&writing->scratch, keep_lines ? '\n' : ' ');
        }
    }
    return scratch_text(writing);
}

bool writing_copies_tag(const struct writing *writing, const char *name)
{
    if (tags_name_is_derived(span_of(name))) {
        return false;
    }
    return writing->termination == NULL || !span_is(span_of(name), "Termination");
}

static dmk_status write_game(struct writing *writing, struct fault *fault)
{
    writing->outcome = record_outcome(writing->record);
    writing->termination = termination_to_write(writing->record);
    if (writing->format == FORMAT_SGF) {
        return sgf_write(writing, fault);
    }
    if (writing->format == FORMAT_PSQ) {
        return psq_write(writing, fault);
    }
    movetext_write_tags(writing);
    return movetext_write_moves(writing, fault);
}

static bool cursor_is_at_end(const struct record *record)
{
    for (int ply = 0; ply < record->ply; ply++) {
        if (record->tree.nodes[record->nodes[ply]].first_child != record->nodes[ply + 1]) {
            return false;
        }
    }
    return record_next_node(record) == NO_NODE;
}

static dmk_status write_from_end(struct writing *writing, struct fault *fault)
{
    if (cursor_is_at_end(writing->record)) {
        return write_game(writing, fault);
    }
    struct record copy = {0};
    const struct record *original = writing->record;
    dmk_status status = record_copy(&copy, original, fault);
    if (status == DMK_OK) {
        status = record_go_to_end(&copy, fault);
    }
    if (status == DMK_OK) {
        writing->record = &copy;
        status = write_game(writing, fault);
        writing->record = original;
    }
    record_free(&copy);
    return status;
}

dmk_status writer_add_game(struct buffer *out, const struct record *record, enum format format,
                           struct losses *losses, struct fault *fault)
{
    const struct game *game = record_game(record);
    if (!format_holds(format, game)) {
        return FAIL(fault, DMK_UNSUPPORTED, "{0} cannot be written as {1}: use {2}",
                    as_text(game->name), as_text(format_title(format)),
                    as_text(format_title(format_of_game(game))));
    }
    struct losses lost = losses != NULL ? *losses : (struct losses){0};
    struct writing writing = {
        .record = record, .game = game, .format = format, .out = out, .losses = &lost};
    const size_t old_length = out->length;
    dmk_status status = write_from_end(&writing, fault);
    buffer_free(&writing.scratch);
    if (status == DMK_OK && out->failed) {
        status = fault_no_memory(fault);
    }
    if (status != DMK_OK) {
        buffer_truncate(out, old_length);
    } else if (losses != NULL) {
        *losses = lost;
    }
    return status;
}
