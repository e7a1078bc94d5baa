#include "checks.h"

struct position_text text_for(const struct setup *setup, enum audience audience)
{
    struct position_text written;
    struct buffer out = buffer_over(written.text, sizeof written.text);
    setup_write(setup, audience, &out);
    assert_false(out.failed);
    return written;
}

void fail_sample(const struct sample *sample, const char *claim, const char *detail)
{
    fail_because("%s: it is not so that %s (%s) in\n%s", sample->game, claim, detail,
                 text_for(&sample->position->setup, FOR_STORAGE).text);
}

void expect_ok(const struct sample *sample, dmk_status status, const struct fault *fault,
               const char *claim)
{
    if (status != DMK_OK) {
        fail_sample(sample, claim, message_words(&fault->cause, NULL).text);
    }
}

static bool has_placeholder(const char *text)
{
    for (const char *at = strchr(text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        if (is_digit(at[1]) && at[2] == '}') {
            return true;
        }
    }
    return false;
}

void expect_words(const struct sample *sample, const struct message *message, const char *detail)
{
    const struct words words = message_words(message, NULL);
    expect(sample, words.text[0] != '\0', "there are words for it", detail);
    expect(sample, !has_placeholder(words.text), "the message is complete", words.text);
}

struct move random_legal_move(const struct sample *sample)
{
    return sample->legal.moves[random_below(sample->random, (int)sample->legal.count)];
}

static char random_byte(struct random *random)
{
    static const char likely[] = "0123456789abcdefghoxKQRBNPWF#*./:,-=+ ";
    if (random_below(random, 8) == 0) {
        return (char)random_below(random, 256);
    }
    return likely[random_below(random, (int)strlen(likely))];
}

size_t garble(char *text, size_t size, struct random *random)
{
    enum { CHANGE, DROP, ADD, CUT, KINDS };
    const bool afresh = random_below(random, 4) == 0;
    size_t length = afresh ? 0 : strlen(text);
    for (int edits = 1 + random_below(random, afresh ? 20 : 3); edits > 0; edits--) {
        const size_t at = (size_t)random_below(random, (int)length + 1);
        const int kind = afresh || at == length ? ADD : random_below(random, KINDS);
        if (kind == CHANGE) {
            text[at] = random_byte(random);
        } else if (kind == DROP) {
            memmove(text + at, text + at + 1, --length - at);
        } else if (kind == CUT) {
            length = at;
        } else if (length + 1 < size) {
            memmove(text + at + 1, text + at, length++ - at);
            text[at] = random_byte(random);
        }
    }
    text[length] = '\0';
    return length;
}
