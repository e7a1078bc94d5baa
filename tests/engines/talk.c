#include "talk.h"

#include <stdlib.h>

#include "base/random.h"
#include "base/timer.h"
#include "protocols/io/tcp.h"

/* Only a stalled engine takes this long. */
static int64_t deadline(void)
{
    enum { PATIENCE_MS = 60000 };
    return timer_now_ms() + PATIENCE_MS;
}

static struct talk *new_talk(void)
{
    struct talk *talk = calloc(1, sizeof *talk);
    if (talk == NULL) {
        fail_because("out of memory");
    }
    return talk;
}

struct talk *talk_start(const char *arguments)
{
    struct talk *talk = new_talk();
    struct buffer command = {0};
    struct fault fault;
    buffer_printf(&command, "'%s' engine %s", PROGRAM_PATH, arguments);
    assert_ok(channel_run(&talk->channel, span_of_buffer(&command), &fault), &fault);
    buffer_free(&command);
    return talk;
}

struct talk *talk_connect(const char *address)
{
    struct talk *talk = new_talk();
    struct fault fault;
    int socket = -1;
    assert_ok(tcp_connect(&socket, span_of(address), 0, deadline(), &fault), &fault);
    channel_adopt_socket(&talk->channel, socket);
    return talk;
}

void talk_end(struct talk *talk)
{
    channel_close(&talk->channel, 0);
    buffer_free(&talk->heard);
    free(talk);
}

void talk_say_bytes(struct talk *talk, struct span bytes)
{
    struct fault fault;
    assert_ok(channel_send(&talk->channel, bytes, deadline(), &fault), &fault);
}

void talk_say(struct talk *talk, const char *text)
{
    talk_say_bytes(talk, span_of(text));
    talk_say_bytes(talk, (struct span){talk->channel.kind == CHANNEL_TO_SOCKET ? "" : "\n", 1});
}

const char *talk_await(struct talk *talk, const char *prefix)
{
    const int64_t deadline_ms = deadline();
    buffer_clear(&talk->heard);
    for (;;) {
        struct span line;
        struct fault fault;
        assert_ok(channel_receive(&talk->channel, deadline_ms, &line, &fault), &fault);
        if (line.length == 0) {
            fail_because("no \"%s\" came after: %s", prefix, buffer_text(&talk->heard));
        }
        const size_t start = talk->heard.length;
        buffer_add_bytes(&talk->heard, line.start, line.length);
        if (span_starts_with(line, prefix)) {
            return buffer_text(&talk->heard) + start;
        }
        buffer_add_char(&talk->heard, '\n');
    }
}

const char *talk_ask(struct talk *talk, const char *text, const char *prefix)
{
    talk_say(talk, text);
    return talk_await(talk, prefix);
}

void assert_heard(const struct talk *talk, const char *part)
{
    assert_contains(buffer_text(&talk->heard), part);
}

void assert_not_heard(const struct talk *talk, const char *part)
{
    if (strstr(buffer_text(&talk->heard), part) != NULL) {
        fail_because("\"%s\" came in: %s", part, buffer_text(&talk->heard));
    }
}

void talk_say_junk(struct talk *talk)
{
    enum { RANDOM_BYTES = 8000 };
    struct buffer junk = {0};
    struct random random = {1};
    for (int i = 0; i < RANDOM_BYTES; i++) {
        const char byte = (char)random_next(&random);
        buffer_add_char(&junk, is_upper(byte) ? '?' : byte); /* which would be a message of DXP */
    }
    for (int i = 0; i < 3 * LONGEST_LINE; i++) {
        buffer_add_char(&junk, 'z');
    }
    talk_say_bytes(talk, span_of_buffer(&junk));
    talk_say(talk, "");
    buffer_free(&junk);
}

int count_in(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}
