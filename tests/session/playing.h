/* One game session on the fake host, as a front end would drive it. At each of its events, the
 * library must hold the game as it stands, unless the session says otherwise. */
#pragma once

#include "fake_host.h"
#include "scripted_player.h"
#include "session/game.h"

extern struct game_session playing;
extern const struct live_game *const live;

/* The players, of whom the first acts first. */
#define AT_ONE_SCREEN .players = {{.kind = SEAT_HOST}, {.kind = SEAT_HOST}}
#define WITH_GUEST .players = {{.kind = SEAT_HOST}, {.kind = SEAT_GUEST}}, .options.is_shared = true
#define AGAINST_LEVEL(number) .players = {{.kind = SEAT_HOST}, {SEAT_COMPUTER, .level = (number)}}
#define AGAINST_SCRIPT .players = {{.kind = SEAT_HOST}, {SEAT_COMPUTER, .engine = SCRIPTED}}
#define SCRIPT_FIRST .players = {{SEAT_COMPUTER, .engine = SCRIPTED}, {.kind = SEAT_HOST}}

struct opening {
    const char *game; /* with any settings */
    struct seat_plan players[2];
    const char *position;
    const char *moves;
    struct time_control clock;
    struct game_options options;
};

/* Each replaces the session, as a crash would. A shared game gets its id at once. */
void begin_game(struct opening opening);
void resume_game(int64_t id);
#define BEGIN(...) begin_game((struct opening){__VA_ARGS__})

int open_session(void **state);
int close_session(void **state);
#define SESSION_TEST(test) cmocka_unit_test_setup_teardown(test, open_session, close_session)

/* The role that plays this seat, and that of the first guest. */
enum role role_of(int seat);
enum role guest(void);

dmk_status try_action(enum role role, struct action action);
void act(enum role role, enum action_kind kind);
void assert_refused(enum role role, enum action_kind kind, dmk_status status);

struct move move_of(const char *text);
struct move any_move(void);

/* Each move is made by whoever is to act. */
void play_moves(const char *moves);
void play_any(void);

/* Plays one move or more, until this seat is to act. */
void play_until_turn_of(int seat);

/* It checks that the deadline is not past, and gives the time until then, or NEVER. */
int64_t tick(void);

/* Ticks and runs jobs until nothing more happens at this moment. */
int64_t settle(void);

/* Lets time pass, with a tick at each deadline, and with no job ending. */
void wait_ms(int64_t time_ms);

/* How often this event has come since the last call for it, or since the session began. */
int take_events(enum game_event event);

int64_t reading_ms(int seat);
const char *ending_code(void);           /* "" while the game goes on */
const char *notice_code(enum role role); /* "" if there is none */

/* The game with this id, as another program finds it. It lasts until the next call or event. */
struct played_game *stored_game(int64_t id);

/* All that people can see of the session, as a text. Free it. */
struct buffer describe_session(void);
