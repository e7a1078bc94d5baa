#include "engines/move_format.h"

void move_format_write_line(const struct move_format *format, const struct position *position,
                            const struct line *line, struct buffer *out)
{
    struct position current = *position;
    for (int i = 0; i < line->length && !move_is_null(line->moves[i]); i++) {
        if (i > 0) {
            buffer_add_char(out, ' ');
        }
        format->write(&current, line->moves[i], out);
        position_play(&current, line->moves[i]);
    }
}

void move_format_read_line(const struct move_format *format, const struct position *position,
                           struct span text, int most, struct line *line)
{
    struct position current = *position;
    for (line->length = 0; line->length < min_int(most, MAX_PLY); line->length++) {
        const struct span word = span_take_word(&text);
        struct move *move = &line->moves[line->length];
        if (word.length == 0 || format->read(&current, word, move, NULL) != DMK_OK) {
            return;
        }
        position_play(&current, *move);
    }
}

void move_format_write_moves(const struct move_format *format, const struct record *record,
                             int first_ply, struct buffer *out)
{
    for (int ply = first_ply; ply < record->ply; ply++) {
        if (ply > first_ply) {
            buffer_add_char(out, ' ');
        }
        format->write(&record->positions[ply], record_move(record, ply), out);
    }
}

dmk_status move_format_play_moves(const struct move_format *format, struct record *record,
                                  struct span text, struct fault *fault)
{
    for (struct span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        struct move move;
        struct fault why;
        const dmk_status status = format->read(record_position(record), word, &move, &why);
        if (status != DMK_OK) {
            return FAIL(fault, status, "the move \"{0}\" cannot be played: {1}", as_span(word),
                        as_message(&why.cause));
        }
        TRY(record_append(record, move, fault));
    }
    return DMK_OK;
}

int move_format_first_ply(const struct record *record)
{
    int ply = record->ply;
    while (ply > 0 && !move_is_null(record_move(record, ply - 1))) {
        ply--;
    }
    return ply;
}
