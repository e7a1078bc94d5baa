#include "engines/books/polyglot.h"

#include "base/random.h"
#include "chess/rules.h"

enum { CASTLING_KEYS = 768, EN_PASSANT_KEYS = 772, WHITE_KEY = 780, ENTRY_BYTES = 16 };

/* Keys */

/* The format counts a pawn that stands ready to take en passant even if it is pinned. The board
 * forgets such a square, but the last move tells. */
static int en_passant_square(const struct record *record)
{
    const struct chess_board *board = board_of(&record_position(record)->setup);
    const struct move last = record->ply > 0 ? record_move(record, record->ply - 1) : NULL_MOVE;
    if (move_is_null(last) || move_kind(move_narrow(last)) != DOUBLE_STEP) {
        return board->en_passant;
    }
    const int passed = (move_from(move_narrow(last)) + move_to(move_narrow(last))) / 2;
    const bitboard takers =
        pawn_attacks(opposite(board->turn), passed) & pieces_of(board, board->turn, PAWN);
    return takers != 0 ? passed : NO_SQUARE;
}

uint64_t polyglot_key(const struct record *record)
{
    const struct chess_board *board = board_of(&record_position(record)->setup);
    uint64_t key = board->turn == DMK_WHITE ? polyglot_keys[WHITE_KEY] : 0;
    for (bitboard pieces = occupied_squares(board); pieces != 0;) {
        const int square = bits_pop(&pieces);
        const int kind =
            2 * (board->piece_on[square] - PAWN) + (colour_on(board, square) == DMK_WHITE);
        key ^= polyglot_keys[kind * SQUARES + square];
    }
    for (bitboard rooks = board->castling; rooks != 0;) {
        const int rook = bits_pop(&rooks);
        const dmk_colour colour = colour_on(board, rook);
        const bool is_long = rook < king_square(board, colour);
        key ^= polyglot_keys[CASTLING_KEYS + 2 * (colour == DMK_BLACK) + is_long];
    }
    const int passed = en_passant_square(record);
    return passed != NO_SQUARE ? key ^ polyglot_keys[EN_PASSANT_KEYS + file_of(passed)] : key;
}

/* The file */

dmk_status book_open(struct book *book, const char *path, struct fault *fault)
{
    struct disk_file file;
    const int error = disk_file_open(&file, path);
    if (error != 0) {
        return FAIL(fault, DMK_SYSTEM, "cannot open {0}: {1}", as_text(path),
                    as_system_error(error));
    }
    if (file.size == 0 || file.size % ENTRY_BYTES != 0) {
        disk_file_close(&file);
        return FAIL(fault, DMK_BAD_FILE, "{0} is not a Polyglot book", as_text(path));
    }
    *book = (struct book){file, file.size / ENTRY_BYTES};
    return DMK_OK;
}

void book_close(struct book *book)
{
    if (book->entry_count > 0) {
        disk_file_close(&book->file);
    }
    *book = (struct book){0};
}

struct entry {
    uint64_t key;
    int move;
    int weight;
};

static uint64_t big_endian(const unsigned char *bytes, int count)
{
    uint64_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static bool read_entry(const struct book *book, int64_t index, struct entry *entry)
{
    unsigned char bytes[ENTRY_BYTES];
    if (!disk_file_read(&book->file, index * ENTRY_BYTES, bytes, sizeof bytes)) {
        return false;
    }
    *entry = (struct entry){.key = big_endian(bytes, 8),
                            .move = (int)big_endian(bytes + 8, 2),
                            .weight = (int)big_endian(bytes + 10, 2)};
    return true;
}

static int64_t first_entry_from(const struct book *book, uint64_t key)
{
    int64_t low = 0;
    int64_t high = book->entry_count;
    while (low < high) {
        const int64_t middle = low + (high - low) / 2;
        struct entry entry;
        if (read_entry(book, middle, &entry) && entry.key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Moves */

/* As in our own moves, castling is aimed at the rook. */
static int polyglot_move(chess_move move)
{
    const int promotion = move_promotion(move) != NO_PIECE ? (int)move_promotion(move) - PAWN : 0;
    return move_to(move) | move_from(move) << 6 | promotion << 12;
}

struct move book_choose(const struct book *book, const struct record *record, uint64_t seed)
{
    if (book->entry_count == 0 || strcmp(record_game(record)->family, "chess") != 0) {
        return NO_MOVE;
    }
    chess_move legal[MAX_CHESS_MOVES];
    const int count = chess_list_moves(board_of(&record_position(record)->setup), legal);
    const uint64_t key = polyglot_key(record);
    const int64_t first = first_entry_from(book, key);
    struct random random = {random_derive(seed, key)};
    struct move chosen = NO_MOVE;
    int total = 0;
    struct entry entry;
    /* Each entry takes the place of the choice so far with its share of the weight so far. */
    for (int i = 0; i < MAX_CHESS_MOVES && read_entry(book, first + i, &entry) && entry.key == key;
         i++) {
        for (int j = 0; j < count && entry.weight > 0; j++) {
            if (polyglot_move(legal[j]) == entry.move) {
                total += entry.weight;
                chosen =
                    random_below(&random, total) < entry.weight ? move_widen(legal[j]) : chosen;
            }
        }
    }
    return chosen;
}
