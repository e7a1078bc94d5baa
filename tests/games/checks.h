/* What must hold in every position of every game. */
#pragma once

#include "base/random.h"
#include "core/steps.h"
#include "support/testing.h"

/* A position that random play has reached. */
struct sample {
    const char *game; /* with its settings, for the report of a failure */
    struct settings settings;
    const struct position *position;
    struct move_list legal;
    struct random *random;
};

struct position_text {
    char text[2048];
};

struct position_text text_for(const struct setup *setup, enum audience audience);

/* Ends the test, and names the game, the position and what `detail` is about. */
_Noreturn void fail_sample(const struct sample *sample, const char *claim, const char *detail);

static inline void expect(const struct sample *sample, bool holds, const char *claim,
                          const char *detail)
{
    if (!holds) {
        fail_sample(sample, claim, detail);
    }
}

void expect_ok(const struct sample *sample, dmk_status status, const struct fault *fault,
               const char *claim);

/* The words are not empty, and every placeholder in them was filled. */
void expect_words(const struct sample *sample, const struct message *message, const char *detail);

struct move random_legal_move(const struct sample *sample);

/* Changes, drops or adds a few bytes, or now and then replaces them all. Returns the new length. */
size_t garble(char *text, size_t size, struct random *random);

/* position_checks.c */
void check_texts(const struct sample *sample);
void check_rebuilding(const struct sample *sample);
void check_outcome(const struct sample *sample);
void check_view(const struct sample *sample);
void check_perft(const struct sample *sample);
void check_junk_position(const struct sample *sample);

/* move_checks.c */
void check_moves_differ(const struct sample *sample);
void check_notations(const struct sample *sample);
void check_routes(const struct sample *sample, struct move move);
void check_random_route(const struct sample *sample);
void check_reach(const struct sample *sample);
void check_junk_move(const struct sample *sample);
