/* Seeded random games, which every game in the catalogue must get through: with its presets, with
 * each named value of each option, and with a few values of each number.
 *
 * DAMOKU_RANDOM_ROUNDS=N plays N times as many. */
#include <stdlib.h>

#include "checks.h"
#include "games/catalogue.h"
#include "record/record.h"

/* A game costs what its positions have moves, so the effort is counted in those. */
enum { EFFORT = 16000, EFFORT_FOR_A_POSITION = 20, MAX_PLIES = 300, JUNK_TRIES = 2 };

/* Where a position has this many moves or more, only some positions get every check. */
enum { MANY_MOVES = 60 };

struct trial {
    const char *name;
    struct settings settings;
    struct random random;
    int64_t effort_left;
    struct record record;
};

static void check_position(const struct sample *sample)
{
    check_texts(sample);
    check_rebuilding(sample);
    check_view(sample);
    check_perft(sample);
    check_moves_differ(sample);
    check_notations(sample);
    check_reach(sample);
    for (int i = 0; i < JUNK_TRIES; i++) {
        check_random_route(sample);
        check_junk_move(sample);
        check_junk_position(sample);
    }
    if (sample->legal.count > 0) {
        check_routes(sample, random_legal_move(sample));
    }
}

/* A lone player who moves at random is soon out, so a move that ends the game is thought over. */
static struct move choose_move(const struct sample *sample)
{
    enum { SECOND_THOUGHTS = 2 };
    struct move move = random_legal_move(sample);
    for (int i = 0; i < SECOND_THOUGHTS && position_game(sample->position)->seats == 1; i++) {
        struct position next = *sample->position;
        if (position_advance(&next, move, NULL) != DMK_OK ||
            position_outcome(&next, 1).ending != NULL) {
            move = random_legal_move(sample);
        }
    }
    return move;
}

/* Walks back through the game, and forward again by one move from each position. */
static void check_rewinding(struct trial *trial, const struct position *seen)
{
    struct record *record = &trial->record;
    for (int ply = record->ply - 1; ply >= 0; ply--) {
        const struct sample sample = {.game = trial->name, .position = &seen[ply]};
        record_rewind(record, ply);
        const struct position_text restored =
            text_for(&record_position(record)->setup, FOR_PLAYERS);
        expect(&sample, strcmp(restored.text, text_for(&seen[ply].setup, FOR_PLAYERS).text) == 0,
               "rewinding restores the position", restored.text);
        assert_ok(record_enter(record, record_next_node(record), NULL), NULL);
        expect(&sample, position_key(record_position(record)) == position_key(&seen[ply + 1]),
               "the next move leads where it did", "");
    }
}

static void play_game(struct trial *trial)
{
    struct position *seen = calloc(MAX_PLIES + 1, sizeof *seen);
    struct sample sample = {.game = trial->name, .random = &trial->random};
    struct fault fault;
    assert_non_null(seen);
    sample.settings = trial->settings;
    sample.settings.seed = random_next(&trial->random);
    assert_ok(position_start(&seen[0], &sample.settings, &fault), &fault);
    assert_ok(record_start(&trial->record, &seen[0], &fault), &fault);

    for (int ply = 0;; ply++) {
        sample.position = &seen[ply];
        assert_ok(position_moves(sample.position, &sample.legal, &fault), &fault);
        check_outcome(&sample);
        const int count = (int)sample.legal.count;
        const bool is_early = ply < 8 && count < 6 * MANY_MOVES;
        if (is_early || random_below(&trial->random, count / MANY_MOVES * 4 + 1) == 0) {
            check_position(&sample);
            trial->effort_left -= count;
        }
        trial->effort_left -= EFFORT_FOR_A_POSITION;
        if (count == 0 || ply == MAX_PLIES) {
            break;
        }
        const struct move move = choose_move(&sample);
        seen[ply + 1] = seen[ply];
        expect_ok(&sample, position_advance(&seen[ply + 1], move, &fault), &fault, "a move plays");
        expect_ok(&sample, record_play(&trial->record, move, &fault), &fault, "it is recorded");
    }
    check_rewinding(trial, seen);
    move_list_free(&sample.legal);
    free(seen);
}

static int rounds(void)
{
    const char *text = getenv("DAMOKU_RANDOM_ROUNDS");
    int count = 1;
    assert_true(text == NULL || span_to_int(span_of(text), 1, INT16_MAX, &count));
    return count;
}

static void play_games(const struct settings *settings, int effort)
{
    char name[256];
    struct buffer out = buffer_over(name, sizeof name);
    buffer_printf(&out, "%s ", settings->game->name);
    settings_write(settings, &out);

    struct trial trial = {
        .name = name, .settings = *settings, .effort_left = (int64_t)effort * rounds()};
    for (const char *letter = name; *letter != '\0'; letter++) {
        trial.random.state = random_derive(trial.random.state, (uint64_t)*letter);
    }
    while (trial.effort_left > 0) {
        play_game(&trial);
    }
    record_free(&trial.record);
}

/* A value may clash with the other presets, as too many mines do, but must then say so. */
static void play_with_option(const struct game *game, int index, int value)
{
    struct settings settings = settings_preset(game, 0);
    if (value == settings.values[index]) {
        return;
    }
    settings.values[index] = value;
    struct position start;
    struct fault fault;
    const dmk_status status = position_start(&start, &settings, &fault);
    if (status == DMK_BAD_ARGUMENT) {
        assert_false(message_is_empty(&fault.cause));
        return;
    }
    assert_ok(status, &fault);
    play_games(&settings, EFFORT / 4);
}

static void survives_random_play(void **state)
{
    const struct game *game = catalogue_game(*(const int *)*state);
    const struct settings presets = settings_preset(game, 0);
    play_games(&presets, EFFORT);
    for (int index = 0; index < game->option_count; index++) {
        const struct option *option = &game->options[index];
        const int stride =
            option->values != NULL ? 1 : max_int((option->most - option->least) / 3, 1);
        for (int value = option->least; value < option->most; value += stride) {
            play_with_option(game, index, value);
        }
        play_with_option(game, index, option->most);
    }
}

int main(void)
{
    int failures = 0;
    for (int index = 0; index < catalogue_count(); index++) {
        const struct CMUnitTest tests[] = {{.name = catalogue_game(index)->name,
                                            .test_func = survives_random_play,
                                            .initial_state = &index}};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
    }
    return failures;
}
