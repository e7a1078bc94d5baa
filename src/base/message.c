#include "base/message.h"

#include "base/utf8.h"

/* A long text leaves room for the arguments after it, and for a message around this one. */
enum { LONGEST_TEXT = 280 };

static const char ellipsis[] = "...";

/* Copies `text` into the message, and returns where it starts. */
static int keep_text(struct message *message, struct span text)
{
    const int start = message->text_length;
    const int room = min_int(MESSAGE_TEXT_BYTES - start, LONGEST_TEXT);
    if (room <= (int)sizeof ellipsis) {
        return start - 1; /* the NUL of the text before: an empty one */
    }
    struct buffer copy = buffer_over(message->texts + start, (size_t)room - strlen(ellipsis));
    utf8_add_printable(&copy, text.start, min_size(text.length, LONGEST_TEXT));
    if (copy.failed) {
        memcpy(copy.bytes + copy.length, ellipsis, sizeof ellipsis);
        copy.length += strlen(ellipsis);
    }
    message->text_length += (int)copy.length + 1;
    return start;
}

static bool holds_text(const struct message_part *part)
{
    return part->kind == PART_TEXT || part->kind == PART_MOVES;
}

static void add_part(struct message *message, struct message_part part, struct span text)
{
    if (message->count == MESSAGE_PARTS) {
        return;
    }
    if (holds_text(&part)) {
        part.number = keep_text(message, text);
    }
    part.size = max_int(part.size, 1);
    message->parts[message->count++] = part;
}

static void add_nested(struct message *message, const struct message *nested)
{
    if (message_is_empty(nested)) {
        add_part(message, (struct message_part){.kind = PART_TEXT}, span_of(""));
    }
    for (int i = 0; i < nested->count; i++) {
        const struct message_part *part = &nested->parts[i];
        add_part(message, *part, span_of(holds_text(part) ? nested->texts + part->number : ""));
    }
}

struct message message_make(const char *id, const struct argument *arguments)
{
    struct message message = {.count = 1, .parts[0] = {.kind = PART_PHRASE, .id = id}};
    for (; arguments->part.kind != PART_END; arguments++) {
        if (arguments->part.kind == PART_MESSAGE) {
            add_nested(&message, arguments->message);
        } else {
            add_part(&message, arguments->part, arguments->text);
        }
    }
    message.parts[0].size = message.count;
    return message;
}
