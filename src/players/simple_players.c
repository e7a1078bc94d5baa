/* Players that do not search: the yardsticks of the lowest level, and a first bot's first rivals.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "players/player_kind.h"

struct simple_player {
    struct random random;
    struct move_list legal;
    struct move_list replies;
};

static dmk_status open_simple(struct player *player, struct player_text text, struct fault *fault)
{
    TRY(player_check_nothing_given(player, text.target, fault));
    TRY(player_check_nothing_given(player, text.options, fault));
    player->own = calloc(1, sizeof(struct simple_player));
    return player->own != NULL ? DMK_OK : fault_no_memory(fault);
}

static void close_simple(struct player *player)
{
    struct simple_player *simple = player->own;
    if (simple != NULL) {
        move_list_free(&simple->legal);
        move_list_free(&simple->replies);
        free(simple);
    }
}

static dmk_status new_simple_game(struct player *player, uint64_t seed, struct fault *fault)
{
    (void)fault;
    struct simple_player *simple = player->own;
    simple->random = (struct random){seed};
    return DMK_OK;
}

static dmk_status list_legal(struct simple_player *simple, const struct position *position,
                             struct fault *fault)
{
    TRY(position_moves(position, &simple->legal, fault));
    return simple->legal.count > 0 ? DMK_OK : FAIL(fault, DMK_GAME_OVER, "the game is over");
}

static dmk_status open_random(struct player *player, struct player_text text, struct fault *fault)
{
    snprintf(player->name, sizeof player->name, "Random mover");
    return open_simple(player, text, fault);
}

static dmk_status ask_random(struct player *player, const struct question *question,
                             struct answer *answer, struct fault *fault)
{
    struct simple_player *simple = player->own;
    TRY(list_legal(simple, record_position(question->record), fault));
    answer->move = simple->legal.moves[random_below(&simple->random, (int)simple->legal.count)];
    return DMK_OK;
}

const struct player_kind random_player = {.name = "random",
                                          .open = open_random,
                                          .close = close_simple,
                                          .new_game = new_simple_game,
                                          .ask = ask_random};

/* The novice takes a win in one. Otherwise it grabs material and avoids hanging the moved piece;
 * or, with stones, it lengthens a row and avoids losing in one. */

enum { WORTH_OF_A_WIN = 1000 };

/* A move that the novice is thinking about. */
struct trial {
    dmk_colour mover;
    struct position after;
    int cell; /* of the piece that has moved or come, or DMK_NO_CELL */
};

static const struct piece_type *piece_on(const struct position *position, int cell)
{
    return game_piece(position_game(position), setup_piece(&position->setup, cell));
}

static bool owns(const struct position *position, int cell, dmk_colour colour)
{
    const struct piece_type *piece = piece_on(position, cell);
    return piece != NULL && piece->colour == colour;
}

static void begin_trial(struct trial *trial, const struct position *before, struct move move)
{
    *trial = (struct trial){position_turn(before).colour, *before, DMK_NO_CELL};
    position_play(&trial->after, move);
    for (int cell = 0; cell < setup_cell_count(&before->setup); cell++) {
        if (owns(&trial->after, cell, trial->mover) && !owns(before, cell, trial->mover)) {
            trial->cell = cell;
        }
    }
}

/* How many of the mover's stones follow the new one in a direction. */
static int stones_towards(const struct trial *trial, int down, int right)
{
    const int columns = trial->after.setup.columns;
    int count = 0;
    int row = trial->cell / columns + down;
    int column = trial->cell % columns + right;
    while (column >= 0 && column < columns &&
           owns(&trial->after, row * columns + column, trial->mover)) {
        count++;
        row += down;
        column += right;
    }
    return count;
}

static int longest_row(const struct trial *trial)
{
    static const int directions[][2] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
    int longest = 0;
    for (int i = 0; i < COUNT_OF(directions) && trial->cell != DMK_NO_CELL; i++) {
        const int down = directions[i][0];
        const int right = directions[i][1];
        const int length =
            1 + stones_towards(trial, down, right) + stones_towards(trial, -down, -right);
        longest = max_int(longest, length);
    }
    return longest;
}

static int greed(const struct trial *trial)
{
    const struct game *game = position_game(&trial->after);
    const dmk_colour winner = position_outcome(&trial->after, 1).winner;
    if (winner != DMK_NOBODY) {
        return winner == trial->mover ? WORTH_OF_A_WIN : -WORTH_OF_A_WIN;
    }
    if (!game_has_armies(game)) {
        return longest_row(trial);
    }
    const int lead = position_material(&trial->after, trial->mover) -
                     position_material(&trial->after, opposite(trial->mover));
    return game->gives_away ? -lead : lead;
}

static bool punishes(const struct trial *trial, struct move reply)
{
    struct position position = trial->after;
    position_play(&position, reply);
    if (game_has_armies(position_game(&position))) {
        return trial->cell != DMK_NO_CELL && !owns(&position, trial->cell, trial->mover);
    }
    return position_outcome(&position, 1).winner == opposite(trial->mover);
}

/* Where the aim is to lose pieces, it is one that stays that is feared. */
static int fear(const struct trial *trial, const struct move_list *replies)
{
    const struct game *game = position_game(&trial->after);
    bool is_punished = false;
    for (size_t i = 0; i < replies->count && !is_punished; i++) {
        is_punished = punishes(trial, replies->moves[i]);
    }
    if (!game_has_armies(game)) {
        return is_punished ? WORTH_OF_A_WIN / 2 : 0;
    }
    const bool is_feared = is_punished != game->gives_away && trial->cell != DMK_NO_CELL;
    return is_feared ? piece_on(&trial->after, trial->cell)->value : 0;
}

static dmk_status open_novice(struct player *player, struct player_text text, struct fault *fault)
{
    if (player->game->seats != 2) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the novice needs a game of two players");
    }
    snprintf(player->name, sizeof player->name, "Novice");
    return open_simple(player, text, fault);
}

static dmk_status ask_novice(struct player *player, const struct question *question,
                             struct answer *answer, struct fault *fault)
{
    struct simple_player *simple = player->own;
    const struct position *position = record_position(question->record);
    TRY(list_legal(simple, position, fault));
    move_list_shuffle(&simple->legal, &simple->random);

    int best = INT32_MIN;
    for (size_t i = 0; i < simple->legal.count; i++) {
        struct trial trial;
        begin_trial(&trial, position, simple->legal.moves[i]);
        int worth = greed(&trial);
        if (worth > best && worth < WORTH_OF_A_WIN) {
            TRY(position_moves(&trial.after, &simple->replies, fault));
            worth -= fear(&trial, &simple->replies);
        }
        if (worth > best) {
            best = worth;
            answer->move = simple->legal.moves[i];
        }
    }
    return DMK_OK;
}

const struct player_kind novice_player = {.name = "novice",
                                          .open = open_novice,
                                          .close = close_simple,
                                          .new_game = new_simple_game,
                                          .ask = ask_novice};
