#include "batch/episode.h"

#include <stdlib.h>

#include "base/array.h"

dmk_status episode_shape(const struct position *start, struct encoding_shape *shape,
                         struct fault *fault)
{
    const struct game *game = position_game(start);
    if (game->encoding == NULL) {
        return FAIL(fault, DMK_UNSUPPORTED, "{0} has no observations and actions",
                    as_text(game->name));
    }
    *shape = game->encoding->shape(start);
    return DMK_OK;
}

static NEVER_INLINE dmk_status refuse_action(int action, int actions, struct fault *fault)
{
    return action < 0 || action >= actions
               ? FAIL(fault, DMK_ILLEGAL_MOVE, "an action must be from 0 to {0}",
                      as_number(actions - 1))
               : FAIL(fault, DMK_ILLEGAL_MOVE, "action {0} is not legal: its mask is 0",
                      as_number(action));
}

dmk_status episode_move_of(const struct position *position, struct encoding_shape shape, int action,
                           struct move *move, struct fault *fault)
{
    *move = action >= 0 && action < shape.actions
                ? position_game(position)->encoding->move_of(position, action)
                : NO_MOVE;
    return LIKELY(move_exists(*move)) ? DMK_OK : refuse_action(action, shape.actions, fault);
}

static void put_start(const struct episode_plan *plan, uint64_t seed, struct position *position)
{
    if (plan->starts_by_chance) {
        struct settings settings = plan->settings;
        settings.seed = seed;
        if (position_start(position, &settings, NULL) == DMK_OK) {
            return;
        }
    }
    position_copy(plan->game->rules, position, &plan->start);
}

void episode_start(struct episode *episode, const struct episode_plan *plan)
{
    episode->seed = random_next(&episode->random);
    episode->ply = 0;
    episode->has_repeated = false;
    put_start(plan, episode->seed, &episode->position);
    episode->seat = position_turn(&episode->position).seat;
}

void episode_free(struct episode *episode)
{
    free(episode->actions);
    free(episode->keys);
}

static NEVER_INLINE dmk_status grow(struct episode *episode, bool has_keys, struct fault *fault)
{
    const size_t needed = (size_t)episode->ply + 1;
    size_t capacities[] = {(size_t)episode->capacity, (size_t)episode->capacity};
    uint16_t *actions = array_reserve(episode->actions, &capacities[0], needed, sizeof *actions);
    episode->actions = actions != NULL ? actions : episode->actions;
    uint64_t *keys =
        has_keys ? array_reserve(episode->keys, &capacities[1], needed, sizeof *keys) : NULL;
    episode->keys = keys != NULL ? keys : episode->keys;
    if (actions == NULL || (has_keys && keys == NULL)) {
        return fault_no_memory(fault);
    }
    episode->capacity = (int)capacities[0];
    return DMK_OK;
}

dmk_status episode_choose(struct episode *episode, const struct episode_plan *plan, int action,
                          struct fault *fault)
{
    TRY(episode_move_of(&episode->position, plan->shape, action, &episode->chosen, fault));
    if (UNLIKELY(episode->ply == episode->capacity)) {
        TRY(grow(episode, plan->game->encoding->reversible_plies != NULL, fault));
    }
    episode->actions[episode->ply] = (uint16_t)action;
    return DMK_OK;
}

static int count_occurrences(const struct episode *episode, const struct encoding *encoding)
{
    const int back = min_int(encoding->reversible_plies(&episode->position), episode->ply);
    const struct history recent = {&episode->keys[episode->ply - back], (size_t)back};
    return back > 0 ? history_occurrences(recent, position_key(&episode->position)) : 1;
}

bool episode_play(struct episode *episode, const struct episode_plan *plan, float *reward)
{
    const struct rules *rules = plan->game->rules;
    struct position *position = &episode->position;
    if (episode->keys != NULL) {
        episode->keys[episode->ply] = position_key(position);
    }
    rules->play(position, episode->chosen);
    episode->ply++;

    const int occurrences =
        episode->keys != NULL ? count_occurrences(episode, plan->game->encoding) : 1;
    const struct outcome outcome = rules->outcome(position, occurrences);
    episode->has_repeated = occurrences > 1;
    *reward = 0;
    if (outcome.ending == NULL && outcome.claim == NULL) {
        episode->seat = position_turn(position).seat;
        return false;
    }
    if (outcome.winner != DMK_NOBODY) {
        *reward =
            turn_colour_seat(position_turn(position), outcome.winner) == episode->seat ? 1 : -1;
    }
    episode_start(episode, plan);
    return true;
}

dmk_status episode_sample(struct episode *episode, struct move_list *moves, int *action,
                          struct fault *fault)
{
    const struct position *position = &episode->position;
    TRY(position_moves(position, moves, fault));
    const struct move move = moves->moves[random_below(&episode->random, (int)moves->count)];
    *action = position_game(position)->encoding->action_of(position, move);
    return DMK_OK;
}

dmk_status episode_replay(const struct episode *episode, const struct episode_plan *plan,
                          struct record *record, struct fault *fault)
{
    struct position start = plan->start;
    put_start(plan, episode->seed, &start);
    TRY(record_start(record, &start, fault));
    for (int ply = 0; ply < episode->ply; ply++) {
        struct move move;
        TRY(episode_move_of(record_position(record), plan->shape, episode->actions[ply], &move,
                            fault));
        TRY(record_append(record, move, fault));
    }
    return DMK_OK;
}
