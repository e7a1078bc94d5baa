/* cmocka, and short ways to reach a position and to check what is said about it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/language.h"
#include "core/position.h"

/* Ends the test. Unlike cmocka's `fail_msg`, it is known not to return. */
PRINTF_LIKE(1, 2) _Noreturn void fail_because(const char *pattern, ...);

void check_status(dmk_status status, const struct fault *fault, const char *file, int line);

/* Fails the test, with the fault's words, unless `call` gives DMK_OK. */
#define assert_ok(call, fault) check_status((call), (fault), __FILE__, __LINE__)

void assert_contains(const char *text, const char *part);
void assert_message_contains(const struct message *message, const char *part);

/* A game's name, and any settings after it: "gomoku size=9". */
struct settings test_settings(const char *game);

/* `text` is a position's text, or NULL for the start. */
struct setup test_setup(const char *game, const char *text);
struct position test_position(const char *game, const char *text);

struct move test_move(const struct position *position, const char *text);

/* Plays moves that are parted by spaces. */
void test_play(struct position *position, const char *moves);

/* The outcome after those moves, with repetitions counted. */
struct outcome test_outcome_after(const struct position *start, const char *moves);

void assert_position_text(const struct position *position, const char *expected);

/* `expected` is every legal move in canonical notation, in any order, parted by spaces. */
void assert_legal_moves(const struct position *position, const char *expected);

void assert_move_refused(const struct position *position, const char *move, dmk_status status,
                         const char *part_of_cause);
void assert_position_refused(const char *game, const char *text, const char *part_of_cause);
