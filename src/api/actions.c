/* One game as a network sees it. */
#include "api/sealed_move.h"
#include "batch/episode.h"

static dmk_status find_shape(const dmk_game *game, dmk_shape *shape, struct fault *fault)
{
    const struct position *start = &game->record.positions[0];
    struct encoding_shape found;
    TRY(api_check_size(shape->size, sizeof *shape, "dmk_shape", fault));
    TRY(episode_shape(start, &found, fault));
    *shape = (dmk_shape){shape->size, found.planes, start->setup.rows, start->setup.columns,
                         found.actions};
    return DMK_OK;
}

dmk_status dmk_game_shape(const dmk_game *game, dmk_shape *shape, dmk_error *error)
{
    struct fault fault;
    return api_report(find_shape(game, shape, &fault), &fault, game->board.language, error);
}

static dmk_status observe(const dmk_game *game, struct observation *observation,
                          struct fault *fault)
{
    const struct record *record = &game->record;
    TRY(episode_shape(&record->positions[0], &observation->shape, fault));
    observation->has_repeated =
        history_occurrences(record_history(record), record->keys[record->ply]) > 1;
    TRY(record_game(record)->encoding->observe(record_position(record), observation, fault));
    if (api_is_over(game)) {
        memset(observation->mask, 0, (size_t)observation->shape.actions);
    }
    return DMK_OK;
}

dmk_status dmk_game_observe(const dmk_game *game, uint8_t *observation, uint8_t *mask,
                            dmk_error *error)
{
    struct observation arrays = {0};
    arrays.planes = observation;
    arrays.mask = mask;
    struct fault fault;
    return api_report(observe(game, &arrays, &fault), &fault, game->board.language, error);
}

static dmk_status find_action(const dmk_game *game, const dmk_move *value, int *action,
                              struct fault *fault)
{
    const struct record *record = &game->record;
    struct encoding_shape shape;
    TRY(episode_shape(&record->positions[0], &shape, fault));
    TRY(record_check_in_play(record, fault));
    const struct stamp stamp = stamp_of_ply(game, record->ply);
    struct move move = unseal_move(&stamp, value);
    if (!move_exists(move) || move_is_null(move)) {
        return api_refuse_foreign_move(fault);
    }
    /* A file's tree may hold a forbidden move, whose action is not legal. */
    const int found = record_game(record)->encoding->action_of(record_position(record), move);
    TRY(episode_move_of(record_position(record), shape, found, &move, fault));
    *action = found;
    return DMK_OK;
}

dmk_status dmk_game_action_of(const dmk_game *game, const dmk_move *move, int *action,
                              dmk_error *error)
{
    struct fault fault;
    return api_report(find_action(game, move, action, &fault), &fault, game->board.language, error);
}

static dmk_status find_move(const dmk_game *game, int action, dmk_move *value, struct fault *fault)
{
    const struct record *record = &game->record;
    struct encoding_shape shape;
    struct move move;
    TRY(episode_shape(&record->positions[0], &shape, fault));
    TRY(record_check_in_play(record, fault));
    TRY(episode_move_of(record_position(record), shape, action, &move, fault));
    const struct stamp stamp = stamp_of_ply(game, record->ply);
    hand_out_move(&stamp, move, value);
    return DMK_OK;
}

dmk_status dmk_game_move_of(const dmk_game *game, int action, dmk_move *move, dmk_error *error)
{
    struct fault fault;
    return api_report(find_move(game, action, move, &fault), &fault, game->board.language, error);
}
