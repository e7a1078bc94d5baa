#include "gomoku/engine/features.h"

#include "gomoku/engine/evaluate.h"
#include "gomoku/engine/picker.h"
#include "gomoku/engine/searcher.h"
#include "gomoku/opening.h"
#include "nn/accumulator.h"

enum table_kind { VALUES, URGENCIES, TABLE_KINDS };

/* Black in renju adds corrections to the plain weights, so that weights trained without fouls
 * still serve. A point that may be forbidden is another thing altogether. */
enum layer { LAYER_PLAIN, LAYER_CORRECTION, LAYER_SUSPECT, LAYERS };

enum {
    /* A layer has a feature for each shape, pair of shapes and class. */
    FIRST_PAIR = SHAPE_COUNT,
    FIRST_CLASS = FIRST_PAIR + SHAPE_COUNT * SHAPE_COUNT,
    LAYER_FEATURES = FIRST_CLASS + CLASS_COUNT,
    FEATURE_COUNT = TABLE_KINDS * 2 * LAYERS * LAYER_FEATURES,
    MOST_PARTS = 2 * (DIRECTIONS + DIRECTIONS * (DIRECTIONS - 1) / 2 + 1),

    /* The units of the formula, in which the search's margins and the picker's bonuses are set. */
    SCORE_SCALE = 256,
    URGENCY_SCALE = 64, /* for a move that is e times as likely to be best */
    NEUTRAL_URGENCY = 4096,

    /* To save memory, a move is compared with the likeliest rivals and a sample of the rest. */
    LIKELY_RIVALS = 16,
    RIVAL_SAMPLING = 12
};

struct entry {
    enum table_kind kind;
    bool fouls_apply;
    int class_index;
    enum role role;
};

/* The features whose weights add up to an entry. */
struct parts {
    int count;
    int features[MOST_PARTS];
};

static void add_layer(struct parts *parts, struct entry entry, enum layer layer)
{
    const uint8_t *shapes = gomoku_class_shapes[entry.class_index];
    const int first = (int)((entry.kind * 2 + entry.role) * LAYERS + layer) * LAYER_FEATURES;
    for (int i = 0; i < DIRECTIONS; i++) {
        /* Shapes are measured against the commonest, an untouched line. */
        if (shapes[i] != SHAPE_OPEN_ONE) {
            parts->features[parts->count++] = first + shapes[i];
        }
        for (int j = 0; j < i && shapes[i] >= SHAPE_CLOSED_TWO; j++) {
            parts->features[parts->count++] =
                first + FIRST_PAIR + shapes[j] * SHAPE_COUNT + shapes[i];
        }
    }
    parts->features[parts->count++] = first + FIRST_CLASS + entry.class_index;
}

static void list_parts(struct entry entry, struct parts *parts)
{
    parts->count = 0;
    /* A stone alone has no value, so that the size of the board does not count. */
    if (entry.kind == VALUES && gomoku_class_shapes[entry.class_index][0] < SHAPE_CLOSED_TWO) {
        return;
    }
    if (gomoku_threats[entry.fouls_apply][entry.class_index] == THREAT_SUSPECT) {
        add_layer(parts, entry, LAYER_SUSPECT);
        return;
    }
    add_layer(parts, entry, LAYER_PLAIN);
    if (entry.fouls_apply) {
        add_layer(parts, entry, LAYER_CORRECTION);
    }
}

/* The tables */

static int16_t weigh_entry(const struct network *network, struct entry entry)
{
    struct parts parts;
    list_parts(entry, &parts);
    const int sum = network_direct_sum(network, (struct feature_span){parts.features, parts.count});
    if (entry.kind == VALUES) {
        return (int16_t)clamp_int(sum, -INT16_MAX, INT16_MAX);
    }
    return (int16_t)clamp_int(NEUTRAL_URGENCY + sum * URGENCY_SCALE / CHOICE_ONE, 0, INT16_MAX);
}

void gomoku_weights_from(const struct network *network, enum gomoku_rule rule,
                         struct gomoku_weights *weights)
{
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        const bool fouls_apply = rule == RULE_RENJU && colour == DMK_BLACK;
        for (int index = 0; index < CLASS_COUNT; index++) {
            for (enum role role = ROLE_MOVER; role <= ROLE_WAITER; role++) {
                weights->values[colour][index][role] =
                    weigh_entry(network, (struct entry){VALUES, fouls_apply, index, role});
                weights->urgencies[colour][index][role] =
                    weigh_entry(network, (struct entry){URGENCIES, fouls_apply, index, role});
            }
        }
    }
    memcpy(weights->biases, network->output_bias, sizeof weights->biases);
    weights->scale = network->shape.scale;
}

/* The learner */

static struct network_shape shape(const struct game *game)
{
    (void)game;
    return (struct network_shape){
        .features = FEATURE_COUNT, .buckets = STANDOFF_COUNT, .scale = SCORE_SCALE};
}

static void load(struct board *board, const struct position *position)
{
    const struct gomoku *game = gomoku_of(&position->setup);
    gomoku_board_load(board, game, gomoku_weights_for(game->rule));
}

static void list_parts_at(const struct board *board, int point, enum table_kind kind,
                          enum role role, struct parts *parts)
{
    const dmk_colour mover = board->stones.turn;
    const dmk_colour colour = role == ROLE_MOVER ? mover : opposite(mover);
    const int class_index = board->prospects[colour][point].class_index;
    list_parts((struct entry){kind, board_fouls_apply(board, colour), class_index, role}, parts);
}

static void list_features(const struct position *position, struct features *features)
{
    struct board board;
    load(&board, position);
    features->bucket = gomoku_standoff(&board);
    for (int cell = 0; cell < board.stones.size * board.stones.size; cell++) {
        if (board.stones.cells[cell] != DMK_EMPTY) {
            continue;
        }
        for (enum role role = ROLE_MOVER; role <= ROLE_WAITER; role++) {
            struct parts parts;
            list_parts_at(&board, board_point(&board, cell), VALUES, role, &parts);
            for (int i = 0; i < parts.count; i++) {
                features_add(features, role == ROLE_MOVER ? MOVER : OTHER, parts.features[i]);
            }
        }
    }
}

static void add_choice(const struct board *board, int point, struct move_choices *choices)
{
    struct move_choice *choice = &choices->items[choices->count++];
    choice->move = gomoku_move(board_cell(board, point));
    choice->count = 0;
    _Static_assert(2 * MOST_PARTS <= MAX_CHOICE_FEATURES, "both colours' parts must fit");
    for (enum role role = ROLE_MOVER; role <= ROLE_WAITER; role++) {
        struct parts parts;
        list_parts_at(board, point, URGENCIES, role, &parts);
        for (int i = 0; i < parts.count; i++) {
            choice->features[choice->count++] = parts.features[i];
        }
    }
}

/* The moves among which the search would choose, in the formula's order. */
static void list_choices(const struct position *position, struct move_choices *choices)
{
    static const struct move_history no_history;
    struct board board;
    struct points defences;
    struct picker picker;
    load(&board, position);
    const bool must_defend = board_threatens(&board, opposite(board.stones.turn), THREAT_OPEN_FOUR);
    if (must_defend) {
        gomoku_list_defences(&board, &defences);
    }
    gomoku_picker_start(&picker, &board, &no_history, NO_POINT, NO_POINT,
                        must_defend ? &defences : NULL);
    for (int rank = 0; choices->count < MAX_CHOICES; rank++) {
        const int point = gomoku_pick(&picker);
        if (point == NO_POINT) {
            break;
        }
        if (rank < LIKELY_RIVALS || rank % RIVAL_SAMPLING == 0) {
            add_choice(&board, point, choices);
        }
    }
}

/* The search evaluates every position but those with a quick win to take or a four to block. */
static bool is_quiet(const struct position *position, struct move best)
{
    (void)best;
    struct board board;
    load(&board, position);
    return !gomoku_in_opening(gomoku_of(&position->setup)) && gomoku_quick_win(&board).plies == 0 &&
           !board_threatens(&board, opposite(board.stones.turn), THREAT_FIVE);
}

static struct move random_move(const struct position *position, const struct move_list *legal,
                               struct random *random)
{
    struct move chosen = legal->moves[random_below(random, (int)legal->count)];
    int natural = 0;
    for (size_t i = 0; i < legal->count; i++) {
        const int step = gomoku_step(legal->moves[i]);
        if (step_is_cell(step) && gomoku_is_natural(gomoku_of(&position->setup), step) &&
            random_below(random, ++natural) == 0) {
            chosen = legal->moves[i];
        }
    }
    return chosen;
}

const struct learner gomoku_learner = {
    .shape = shape,
    .features = list_features,
    .choices = list_choices,
    .is_quiet = is_quiet,
    .learns_mates = true,
    .random_plies = 3,
    .random_move = random_move,
};
