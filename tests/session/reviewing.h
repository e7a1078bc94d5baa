/* One review session on the fake host, of the games that playing.h plays. */
#pragma once

#include "playing.h"
#include "session/review.h"

/* Each side hangs its queen. */
#define BOTH_BLUNDER "e4 d5 Qg4 Bxg4 Nc3 Qd6 a3 Qxa3 Rxa3"

#define BRIEFLY .effort.nodes = 2000
#define START(...) start_review((struct review_order){__VA_ARGS__})

extern struct review_session reviewing;
extern int endings; /* that nobody has awaited */
extern int percent; /* which must never fall */

void start_review(struct review_order order);
dmk_status await_review(void);

/* Awaits a review, which the library must hold or lack. */
void assert_kept(bool is_kept);

void assert_learners(bool white, bool black);
int64_t count_drills(void);
int64_t count_mistakes(void);

/* It gives the id of the game. */
int64_t play_blunders(void);

int close_review(void **state);

#define REVIEW_TEST(test) cmocka_unit_test_setup_teardown(test, open_session, close_review)
