/* One drill session on the fake host, with the shipped puzzles. */
#pragma once

#include "fake_host.h"
#include "scripted_player.h"
#include "session/drill.h"

enum { MINUTE_MS = 60000, DAY_S = 86400 };

extern const struct game *drilled; /* chess at first */
extern struct drill_session drilling;
extern const struct drill *const drill;

/* As after a reload, or a crash. */
void new_session(void);

int open_drills(void **state);
int close_drills(void **state);
dmk_status await_drill(dmk_status started);
int64_t pose_next(void);
dmk_status open_puzzle(int64_t id, const struct attempt *known);

/* Gives it and awaits it. An answer is the right one. */
void give_command(enum drill_command kind);

void solve(void);
void slip(void);
void assert_result(enum drill_result result, int64_t wait_s);
void assert_cannot_act(void);

/* It gives the id of the puzzle that is posed. */
int64_t pose_long_puzzle(void);

#define DRILL_TEST(test) cmocka_unit_test_setup_teardown(test, open_drills, close_drills)
