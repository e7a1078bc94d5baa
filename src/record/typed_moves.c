/* Reads a line of moves as a person types or pastes it. */
#include "record/record.h"

static bool parts_moves(char character)
{
    return is_space(character) || character == ',';
}

static struct span take_token(struct span *text)
{
    while (text->length > 0 && parts_moves(text->start[0])) {
        *text = span_after(*text, 1);
    }
    struct span token = {text->start, 0};
    while (token.length < text->length && !parts_moves(text->start[token.length])) {
        token.length++;
    }
    *text = span_after(*text, token.length);
    return token;
}

/* Drops the "12." or "12..." before a move. */
static struct span without_move_number(struct span token)
{
    struct span rest = token;
    uint64_t number = 0;
    span_take_number(&rest, UINT32_MAX, &number);
    if (rest.length == 0 || rest.start[0] != '.') {
        return token;
    }
    while (rest.length > 0 && rest.start[0] == '.') {
        rest = span_after(rest, 1);
    }
    return rest;
}

/* A bare number is half of a move, as in "7 7" for a row and a column. */
static struct span with_second_number(struct span token, struct span *text)
{
    int number = 0;
    struct span rest = *text;
    const struct span next = take_token(&rest);
    if (span_to_int(token, 0, MAX_CELLS, &number) && span_to_int(next, 0, MAX_CELLS, &number)) {
        token.length = (size_t)(rest.start - token.start);
        *text = rest;
    }
    return token;
}

static dmk_status play_token(struct record *record, struct span token, struct fault *fault)
{
    struct move move;
    TRY(position_read_move(record_position(record), token, NULL, &move, fault));
    return record_play(record, move, fault);
}

static dmk_status play_tokens(struct record *record, struct span moves, struct fault *fault)
{
    int count = 0;
    for (struct span token = take_token(&moves); token.length > 0; token = take_token(&moves)) {
        token = with_second_number(without_move_number(token), &moves);
        if (token.length == 0 || span_is(token, "e.p.")) {
            continue;
        }
        count++;
        struct fault refusal;
        const dmk_status status = play_token(record, token, &refusal);
        if (status != DMK_OK) {
            return FAIL(fault, status, "move {0} of the list, {1}: {2}", as_number(count),
                        as_span(token), as_message(&refusal.cause));
        }
    }
    return DMK_OK;
}

dmk_status record_play_text(struct record *record, struct span moves, struct fault *fault)
{
    struct buffer plain = {0};
    add_plain_punctuation(&plain, moves);
    const dmk_status status = plain.failed
                                  ? fault_no_memory(fault)
                                  : play_tokens(record, span_of(buffer_text(&plain)), fault);
    buffer_free(&plain);
    return status;
}
