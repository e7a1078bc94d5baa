#include "terminal/screens/setup_fields.h"

#include "search/level.h"

static int cycle(int value, int direction, int least, int most)
{
    const int count = most - least + 1;
    return least + (value - least + direction + count) % count;
}

static struct message describe_opponent(const struct play_options *options, int option)
{
    (void)option;
    if (options->two_players) {
        return MESSAGE("A friend, here");
    }
    return options->engine != NULL ? MESSAGE("{0}", as_text(options->engine))
                                   : MESSAGE("The computer");
}

static void turn_opponent(struct play_options *options, int option, int direction)
{
    (void)option, (void)direction;
    options->two_players = !options->two_players;
}

static struct message describe_level(const struct play_options *options, int option)
{
    (void)option;
    return MESSAGE("{0}: {1}", as_number(options->level), as_phrase(level_name(options->level)));
}

static void turn_level(struct play_options *options, int option, int direction)
{
    (void)option;
    options->level = cycle(options->level, direction, 1, LEVEL_COUNT);
}

static bool set_level(struct play_options *options, int option, int number)
{
    (void)option;
    const bool in_range = number >= 1 && number <= LEVEL_COUNT;
    options->level = in_range ? number : options->level;
    return in_range;
}

static enum side side_of(const struct play_options *options)
{
    const enum side first = options->settings.game->first == DMK_WHITE ? SIDE_WHITE : SIDE_BLACK;
    return options->side == SIDE_FIRST ? first : options->side;
}

static struct message describe_side(const struct play_options *options, int option)
{
    (void)option;
    if (options->side == SIDE_RANDOM) {
        return MESSAGE("Either, by lot");
    }
    const dmk_colour colour = side_of(options) == SIDE_WHITE ? DMK_WHITE : DMK_BLACK;
    const struct argument name = as_phrase(colour_name(colour));
    return colour == options->settings.game->first ? MESSAGE("{0}, who begins", name)
                                                   : MESSAGE("{0}", name);
}

static void turn_side(struct play_options *options, int option, int direction)
{
    (void)option;
    options->side = cycle(side_of(options), direction, SIDE_WHITE, SIDE_RANDOM);
}

static struct message describe_clock(const struct play_options *options, int option)
{
    (void)option;
    if (!time_control_is_set(options->clock)) {
        return MESSAGE(PHRASE_IN("clock", "None"));
    }
    char base[32];
    struct buffer out = buffer_over(base, sizeof base);
    game_clock_write(options->clock.base_ms, false, &out);
    return MESSAGE("{0} + {1} s a move", as_text(base),
                   as_number(options->clock.increment_ms / MS_PER_SECOND));
}

#define USUAL(minutes, seconds)                                                                    \
    {                                                                                              \
        (minutes) * MS_PER_MINUTE, (seconds)*MS_PER_SECOND                                         \
    }

static int64_t compare_clocks(struct time_control a, struct time_control b)
{
    return a.base_ms != b.base_ms ? a.base_ms - b.base_ms : a.increment_ms - b.increment_ms;
}

static void turn_clock(struct play_options *options, int option, int direction)
{
    (void)option;
    static const struct time_control usual[] = {{0, 0},        USUAL(1, 1),  USUAL(3, 2),
                                                USUAL(5, 3),   USUAL(10, 5), USUAL(15, 10),
                                                USUAL(30, 20), USUAL(90, 30)};
    const struct time_control old = options->clock;
    int index = 0;
    while (index < COUNT_OF(usual) - 1 && compare_clocks(usual[index], old) < 0) {
        index++;
    }
    /* From a clock of the command line's, the next usual one is a step already. */
    if (direction * compare_clocks(usual[index], old) <= 0) {
        index = cycle(index, direction, 0, COUNT_OF(usual) - 1);
    }
    options->clock = usual[index];
}

static struct message describe_warning(const struct play_options *options, int option)
{
    (void)option;
    return options->warns ? MESSAGE("Warns before a blunder") : MESSAGE("Keeps quiet");
}

static void turn_warning(struct play_options *options, int option, int direction)
{
    (void)option, (void)direction;
    options->warns = !options->warns;
}

static bool is_in_range(const struct option *option, int value)
{
    return value >= option->least && value <= option->most;
}

static struct message describe_option(const struct play_options *options, int index)
{
    const struct option *option = &options->settings.game->options[index];
    const int value = options->settings.values[index];
    if (!is_in_range(option, value)) {
        return MESSAGE("{0}", as_phrase(option->preset_label));
    }
    return MESSAGE("{0}", option->values != NULL ? as_phrase(option->values[value].label)
                                                 : as_number(value));
}

static void turn_option(struct play_options *options, int index, int direction)
{
    const struct option *option = &options->settings.game->options[index];
    int *value = &options->settings.values[index];
    if (!is_in_range(option, *value)) {
        *value = direction > 0 ? option->least : option->most;
    } else if (!is_in_range(option, option->preset) && !is_in_range(option, *value + direction)) {
        *value = option->preset;
    } else {
        *value = cycle(*value, direction, option->least, option->most);
    }
}

static bool set_option(struct play_options *options, int index, int number)
{
    const bool in_range = is_in_range(&options->settings.game->options[index], number);
    options->settings.values[index] = in_range ? number : options->settings.values[index];
    return in_range;
}

static void add(struct fields *fields, struct field field)
{
    fields->items[fields->count++] = field;
}

static struct fields list_players(const struct play_options *options)
{
    const struct game *game = options->settings.game;
    struct fields fields = {0};
    if (game->seats == 2) {
        add(&fields, (struct field){PHRASE("Opponent"), describe_opponent, turn_opponent, NULL, 0});
        if (!options->two_players && options->engine == NULL) {
            add(&fields, (struct field){PHRASE("Level"), describe_level, turn_level, set_level, 0});
        }
        if (!options->two_players) {
            add(&fields, (struct field){PHRASE("Your side"), describe_side, turn_side, NULL, 0});
        }
        add(&fields, (struct field){PHRASE("Clock"), describe_clock, turn_clock, NULL, 0});
    }
    return fields;
}

static struct fields with_coach(struct fields fields, const struct play_options *options)
{
    if (options->settings.game->seats == 2) {
        add(&fields, (struct field){PHRASE("Coach"), describe_warning, turn_warning, NULL, 0});
    }
    return fields;
}

struct fields fields_of_players(const struct play_options *options)
{
    return with_coach(list_players(options), options);
}

struct fields fields_of(const struct play_options *options)
{
    const struct game *game = options->settings.game;
    struct fields fields = list_players(options);
    for (int i = 0; i < game->option_count; i++) {
        const struct option *option = &game->options[i];
        if (option->least < option->most) {
            add(&fields, (struct field){option->label, describe_option, turn_option,
                                        option->values == NULL ? set_option : NULL, i});
        }
    }
    return with_coach(fields, options);
}
