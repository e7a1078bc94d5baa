#include "cli/files/conversion.h"

#include "cli/output_file.h"
#include "command/output.h"
#include "json/json.h"

enum { FLUSH_BYTES = 64 << 10 };

/* Releases `object`, for which NULL stands for memory that ran out. */
static dmk_status add_json_line(json_t *object, struct buffer *out, struct fault *fault)
{
    json_write(object, 0, out);
    buffer_add_char(out, '\n');
    return out->failed ? fault_no_memory(fault) : DMK_OK;
}

static json_t *json_of_record(const struct record *record)
{
    json_t *moves = json_array();
    for (int ply = 0; ply < record->ply; ply++) {
        const struct move move = record_move(record, ply);
        moves = json_with_item(moves, json_of_move_text(&record->positions[ply], move));
    }
    return OBJECT({"game", json_string(record_game(record)->name)},
                  {"tags", json_of_tags(&record->tags)}, {"moves", moves},
                  {"position", json_of_position_text(&record_position(record)->setup)},
                  {"winner", json_of_text(colour_code(record_outcome(record).winner))});
}

/* Prepares a game's text, and after it the losses. */
dmk_status conversion_prepare(const void *context, const struct record *record, struct buffer *out,
                              struct fault *fault)
{
    const struct conversion *conversion = context;
    struct losses losses = {0};
    TRY(conversion->format == FORMAT_UNKNOWN
            ? add_json_line(json_of_record(record), out, fault)
            : writer_add_game(out, record, conversion->format, &losses, fault));
    buffer_add_bytes(out, &losses, sizeof losses);
    return DMK_OK;
}

static dmk_status flush(struct conversion *conversion, struct fault *fault)
{
    struct buffer *pending = &conversion->pending;
    TRY(pending->failed ? fault_no_memory(fault)
                        : output_write(conversion->output, pending->bytes, pending->length, fault));
    buffer_clear(pending);
    return DMK_OK;
}

dmk_status conversion_deliver(void *context, const struct delivery *delivery, struct fault *fault)
{
    struct conversion *conversion = context;
    if (delivery->fault == NULL) {
        conversion->games++;
        struct losses losses;
        const size_t length = delivery->prepared.length - sizeof losses;
        buffer_add_bytes(&conversion->pending, delivery->prepared.start, length);
        memcpy(&losses, delivery->prepared.start + length, sizeof losses);
        for (int i = 0; i < LOSS_KINDS; i++) {
            conversion->losses.of[i] |= losses.of[i];
        }
    } else if (conversion->format == FORMAT_UNKNOWN) {
        const struct words cause =
            message_words(&delivery->fault->cause, conversion->call->language);
        TRY(add_json_line(json_pack("{s{sI ss}}", "error", "line",
                                    (json_int_t)delivery->fault->line, "message", cause.text),
                          &conversion->pending, fault));
    }
    return conversion->pending.length >= FLUSH_BYTES ? flush(conversion, fault) : DMK_OK;
}

static bool ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    return length >= strlen(ending) && span_is(span_of(text + length - strlen(ending)), ending);
}

static dmk_status choose_format(const struct call *call, const char *path, enum format preset,
                                enum format *format, struct fault *fault)
{
    const char *name = call_text(call, "to");
    if (path_says_packed(path)) {
        return FAIL(fault, DMK_BAD_ARGUMENT,
                    "the output is not packed: pipe it through gzip or zstd");
    }
    if (name != NULL ? span_is(span_of(name), "json") : ends_with(path, ".json")) {
        *format = FORMAT_UNKNOWN;
        return DMK_OK;
    }
    *format = format_of_path(path);
    *format = *format != FORMAT_UNKNOWN ? *format : preset;
    if (name != NULL ? format_find(span_of(name), format, NULL) == DMK_OK
                     : *format >= FORMAT_PGN && *format <= FORMAT_MOVES) {
        return DMK_OK;
    }
    return FAIL(fault, DMK_BAD_ARGUMENT,
                "--to must name the format: pgn, pdn, sgf, psq, moves or json");
}

static void warn(const struct conversion *conversion)
{
    for (int i = 0; i < LOSS_KINDS; i++) {
        if (conversion->losses.of[i]) {
            const struct message loss = loss_describe((enum loss)i, conversion->format);
            const struct message warning = MESSAGE("warning: {0}", as_message(&loss));
            output_error(conversion->call, &warning);
        }
    }
    if (conversion->format == FORMAT_PSQ && conversion->games > 1) {
        const struct message warning =
            MESSAGE("warning: other programs read only the first game of a PSQ file");
        output_error(conversion->call, &warning);
    }
}

dmk_status conversion_open(struct conversion *conversion, const struct call *call,
                           enum format preset, struct fault *fault)
{
    const char *path = call_has(call, "output") ? call_text(call, "output") : "-";
    *conversion = (struct conversion){.call = call, .path = path};
    TRY(choose_format(call, path, preset, &conversion->format, fault));
    return output_file_open(&conversion->output, call, path, fault);
}

dmk_status conversion_close(struct conversion *conversion, dmk_status status, struct fault *fault)
{
    if (status == DMK_OK) {
        status = flush(conversion, fault);
    }
    buffer_free(&conversion->pending);
    if (status != DMK_OK) {
        output_abandon(conversion->output);
        return status;
    }
    warn(conversion);
    return output_commit(conversion->output, fault);
}
