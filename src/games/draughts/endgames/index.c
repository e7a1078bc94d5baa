/* A position's number has a digit for each group of like pieces: the rank of its set of squares
 * among all such sets. A few numbers stand for pieces on top of each other, and go unused. */
#include <stdlib.h>

#include "base/disk_file.h"
#include "draughts/endgames/table.h"

static bool is_of_kings(int group)
{
    return group % 2 == 1;
}

static dmk_colour colour_of(int group, dmk_colour mover)
{
    return group < GROUPS / 2 ? mover : opposite(mover);
}

static uint32_t ways_to_place(const struct endgames *tables, int group, int count)
{
    return tables->choices[tables->room[is_of_kings(group)]][count];
}

int endgames_most_pieces(const struct game *game)
{
    if (game->rules != &draughts_rules) {
        return 0;
    }
    const struct draughts_variant *variant = draughts_variant(game);
    if (variant->goal != GOAL_LAST_MOVE || variant->movement->jump_lines != DIAGONALS ||
        draughts_square_count(variant->shape) > MOST_ENDGAME_SQUARES) {
        return 0;
    }
    /* Five pieces on the large board would take gigabytes. */
    return variant->shape->size == 8 ? MOST_ENDGAME_PIECES : USUAL_ENDGAME_PIECES;
}

struct material endgames_material(int number)
{
    struct material material;
    for (int group = GROUPS - 1; group >= 0; group--, number /= COUNT_BASE) {
        material.counts[group] = number % COUNT_BASE;
    }
    return material;
}

struct slice endgames_slice(const struct endgames *tables, struct material material)
{
    int number = 0;
    for (int group = 0; group < GROUPS; group++) {
        number = number * COUNT_BASE + material.counts[group];
    }
    return tables->slices[number];
}

static void number_squares(struct endgames *tables)
{
    const struct draughts_shape *shape = tables->variant->shape;
    const int count = draughts_square_count(shape);
    tables->room[0] = count - set_count(shape->crown_row[DMK_WHITE]);
    tables->room[1] = count;
    square_set squares = shape->squares;
    for (int from_top = 0; from_top < count; from_top++) {
        const int square = set_pop(&squares);
        for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
            const int place = colour == DMK_BLACK ? from_top : count - 1 - from_top;
            tables->places[colour][square] = (uint8_t)place;
            tables->squares[colour][place] = (uint8_t)square;
        }
    }
    for (int of = 0; of <= count; of++) {
        tables->choices[of][0] = 1;
        for (int taken = 1; of > 0 && taken < MOST_ENDGAME_PIECES; taken++) {
            tables->choices[of][taken] =
                tables->choices[of - 1][taken - 1] + tables->choices[of - 1][taken];
        }
    }
}

static void lay_out_slices(struct endgames *tables)
{
    for (int number = 0; number < MATERIALS; number++) {
        const struct material material = endgames_material(number);
        const int own = material.counts[0] + material.counts[1];
        const int other = material.counts[2] + material.counts[3];
        size_t count = own > 0 && other > 0 && own + other <= tables->pieces;
        for (int group = 0; group < GROUPS; group++) {
            count *= ways_to_place(tables, group, material.counts[group]);
        }
        tables->slices[number] = (struct slice){tables->entry_count, count};
        tables->entry_count += count;
    }
}

dmk_status endgames_create(struct endgames **tables, const struct game *game, int pieces,
                           struct fault *fault)
{
    const int most = endgames_most_pieces(game);
    if (most == 0) {
        return FAIL(fault, DMK_UNSUPPORTED, "Damoku cannot make endgame tables for {0}",
                    as_text(game->name));
    }
    if (pieces < FEWEST_ENDGAME_PIECES || pieces > most) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "endgame tables for {0} have from {1} to {2} pieces",
                    as_text(game->name), as_number(FEWEST_ENDGAME_PIECES), as_number(most));
    }
    struct endgames *made = malloc(sizeof *made);
    if (made == NULL) {
        return fault_no_memory(fault);
    }
    *made = (struct endgames){.oracle = endgames_make_oracle(),
                              .game = game,
                              .variant = draughts_variant(game),
                              .pieces = pieces};
    number_squares(made);
    lay_out_slices(made);
    *tables = made;
    return DMK_OK;
}

size_t endgames_size(const struct endgames *tables)
{
    return sizeof *tables->header + tables->entry_count;
}

void endgames_adopt(struct endgames *tables, void *bytes, bool is_mapped)
{
    tables->header = bytes;
    tables->entries = (endgame_entry *)(tables->header + 1);
    tables->is_mapped = is_mapped;
}

void endgames_free(struct endgames *tables)
{
    if (tables == NULL) {
        return;
    }
    if (tables->is_mapped) {
        disk_file_unmap(tables->header, endgames_size(tables));
    } else {
        free(tables->header);
    }
    free(tables);
}

size_t endgames_index(const struct endgames *tables, const struct draughts_board *board)
{
    struct material material;
    size_t offset = 0;
    for (int group = 0; group < GROUPS; group++) {
        const dmk_colour colour = colour_of(group, board->turn);
        uint64_t pieces =
            (uint64_t)(is_of_kings(group) ? board_kings(board, colour) : board_men(board, colour));
        uint32_t rank = 0;
        int count = 0;
        while (pieces != 0) {
            const int square = colour == DMK_BLACK ? bits_lowest(pieces) : bits_highest(pieces);
            pieces ^= bit_at(square);
            rank += tables->choices[tables->places[colour][square]][++count];
        }
        material.counts[group] = count;
        offset = offset * ways_to_place(tables, group, count) + rank;
    }
    return endgames_slice(tables, material).first + offset;
}

/* The highest place whose coefficient is within `rank`. */
static int place_of_rank(const struct endgames *tables, int count, uint32_t rank)
{
    int place = count - 1 + (count == 1 ? (int)rank : 0);
    while (tables->choices[place + 1][count] <= rank) {
        place++;
    }
    return place;
}

bool endgames_board(const struct endgames *tables, struct material material, size_t offset,
                    struct draughts_board *board)
{
    *board = (struct draughts_board){.turn = DMK_WHITE};
    for (int group = GROUPS - 1; group >= 0; group--) {
        const dmk_colour colour = colour_of(group, DMK_WHITE);
        const uint32_t ways = ways_to_place(tables, group, material.counts[group]);
        uint32_t rank = (uint32_t)(offset % ways);
        offset /= ways;
        for (int count = material.counts[group]; count > 0; count--) {
            const int place = place_of_rank(tables, count, rank);
            const square_set square = set_of(tables->squares[colour][place]);
            if ((board_occupied(board) & square) != 0) {
                return false;
            }
            rank -= tables->choices[place][count];
            board->pieces[colour] |= square;
            board->kings |= is_of_kings(group) ? square : 0;
        }
    }
    return true;
}
