#include "record/material.h"

enum { LETTERS = 128 };

struct piece_counts {
    int count[LETTERS];
};

static struct piece_counts count_pieces(const struct position *position)
{
    struct piece_counts counts = {{0}};
    for (int cell = 0; cell < setup_cell_count(&position->setup); cell++) {
        const int letter = setup_piece(&position->setup, cell);
        if (letter != DMK_OFF_BOARD) {
            counts.count[letter]++;
        }
    }
    return counts;
}

/* Only losses on the other side's move count, so that a promotion is not taken for a capture. */
static struct piece_counts count_captures(const struct record *record)
{
    const struct game *game = record_game(record);
    struct piece_counts captured = {{0}};
    struct piece_counts before = count_pieces(&record->positions[0]);
    for (int ply = 0; ply < record->ply; ply++) {
        const struct piece_counts after = count_pieces(&record->positions[ply + 1]);
        const dmk_colour victim = opposite(position_turn(&record->positions[ply]).colour);
        for (int i = 0; i < game->piece_count; i++) {
            const int letter = (unsigned char)game->pieces[i].letter;
            if (game->pieces[i].colour == victim && game->pieces[i].value > 0) {
                captured.count[letter] += max_int(before.count[letter] - after.count[letter], 0);
            }
        }
        before = after;
    }
    return captured;
}

static const struct piece_type *most_valuable(const struct game *game,
                                              const struct piece_counts *counts, dmk_colour colour)
{
    const struct piece_type *best = NULL;
    for (int i = 0; i < game->piece_count; i++) {
        const struct piece_type *piece = &game->pieces[i];
        const bool present =
            piece->colour == colour && counts->count[(unsigned char)piece->letter] > 0;
        if (present && (best == NULL || piece->value > best->value)) {
            best = piece;
        }
    }
    return best;
}

struct material material_of(const struct record *record)
{
    const struct game *game = record_game(record);
    struct material material = {0};
    struct piece_counts captured = count_captures(record);
    for (dmk_colour taker = DMK_WHITE; taker <= DMK_BLACK; taker++) {
        struct buffer out = buffer_over(material.captured[taker], sizeof material.captured[taker]);
        const struct piece_type *piece = NULL;
        while ((piece = most_valuable(game, &captured, opposite(taker))) != NULL) {
            captured.count[(unsigned char)piece->letter]--;
            buffer_add_char(&out, piece->letter);
        }
        material.on_board[taker] = position_material(record_position(record), taker);
    }
    return material;
}
