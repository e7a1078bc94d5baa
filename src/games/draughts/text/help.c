/* The rules of each variant in a screenful. Variants share the paragraphs that they can. */
#include "draughts/text/help.h"

#include "base/message.h"

static const char board_10x10[] =
    PHRASE("Each side has 20 men on the dark squares of a 10x10 board. White begins.");
static const char board_8x8[] =
    PHRASE("Each side has 12 men on the dark squares of an 8x8 board. White begins.");
static const char board_8x8_black_first[] =
    PHRASE("Each side has 12 men on the dark squares of an 8x8 board. Black begins.");
static const char board_8x8_turned[] =
    PHRASE("Each side has 12 men on the dark squares of an 8x8 board that has a light square at "
           "the bottom left. White begins.");
static const char men_both_ways[] =
    PHRASE("A man moves one square diagonally forwards. It captures forwards or backwards, by "
           "jumping a neighbour to the empty square behind. A man that ends its move on the far "
           "row is crowned a king.");
static const char men_forwards[] =
    PHRASE("A man moves one square diagonally forwards. It captures only forwards, by jumping a "
           "neighbour to the empty square behind. A man that reaches the far row is crowned a "
           "king, and its move ends.");
static const char flying_kings[] =
    PHRASE("A king flies any distance along a diagonal. It captures from afar and lands on any "
           "empty square behind the piece, but must choose one from which it can go on capturing "
           "if there is one.");
static const char short_kings[] =
    PHRASE("A king moves and captures one square at a time, forwards or backwards.");
static const char most_pieces[] =
    PHRASE("You must capture, and go on while you can. The capture that takes most pieces comes "
           "first. Jumped pieces stay until the move ends.");
static const char free_choice[] =
    PHRASE("You must capture, and go on while you can, but you may choose any capture, even a "
           "smaller one. Jumped pieces stay until the move ends.");
static const char ends_international[] =
    PHRASE("The side with no move loses. It is a draw on a third repetition, after 25 moves with "
           "no capture and no man moved, or when a lone king holds out for 16 moves against a king "
           "and two more pieces, or for 5 against a king and at most one.");
static const char ends_forty_moves[] =
    PHRASE("The side with no move loses. It is a draw on a third repetition, or after 40 moves "
           "with no capture and no man moved.");
static const char ends_russian[] =
    PHRASE("The side with no move loses. It is a draw on a third repetition, after 15 moves with "
           "no capture and no man moved, or when a lone king holds out for 15 moves against three "
           "kings, or for 5 against a king and at most one more piece, or on the long diagonal "
           "against three pieces. With kings on both sides, 30 moves with the same 4 or 5 pieces "
           "draw too, as do 60 with 6 or 7.");
static const char type_numbers[] =
    PHRASE("Type a move as 32-28 and a capture as 28x19, or with each landing square.");
static const char type_from_low_numbers[] =
    PHRASE("Type a move as 11-15 and a capture as 15x22, or with each landing square.");
static const char type_letters[] =
    PHRASE("Type a move as c3-d4 and a capture as d4xf6, or with each landing square.");

static const char russian_men[] =
    PHRASE("A man moves one square diagonally forwards. It captures forwards or backwards, by "
           "jumping a neighbour to the empty square behind. On the far row it is crowned at once, "
           "and goes on capturing as a king.");
static const char type_russian[] =
    PHRASE("Type a move as c3-d4 or cd4, and a capture as d4:f6 or d:f6.");
static const char italian_kings[] = PHRASE("A man cannot capture a king.");
static const char italian_priority[] =
    PHRASE("You must capture, and go on while you can. The capture that takes most pieces comes "
           "first; of equal ones a king's, then the one that takes most kings, then the one that "
           "meets a king earliest.");
static const char type_italian[] =
    PHRASE("Type a move as 22-18 and a capture as 18x11, or with each landing square.");
static const char spanish_priority[] = PHRASE(
    "You must capture, and go on while you can. The capture that takes most pieces comes first, "
    "and of equal ones the one that takes most kings. Jumped pieces stay until the move ends.");
static const char ends_spanish[] =
    PHRASE("The side with no move loses. It is a draw on a third repetition, after 20 moves with "
           "no capture and no crowning, or when a lone king holds out for 12 moves against three "
           "kings that hold the long diagonal.");
static const char czech_priority[] = PHRASE(
    "You must capture, and go on while you can. A king's capture comes before a man's; otherwise "
    "you may choose any, even a smaller one. Jumped pieces stay until the move ends.");
static const char board_12x12[] =
    PHRASE("Each side has 30 men on the dark squares of a 12x12 board. White begins.");
static const char type_canadian[] =
    PHRASE("Type a move as 44-38 and a capture as 38x27, or with each landing square.");
static const char board_turkish[] =
    PHRASE("Each side has 16 men on the second and third rows of an 8x8 board. Every square is "
           "used, and nothing moves diagonally. White begins.");
static const char turkish_men[] =
    PHRASE("A man moves one square forwards or sideways, and captures in those directions by "
           "jumping a neighbour to the empty square behind. A man that ends its move on the far "
           "row is crowned a king.");
static const char turkish_kings[] =
    PHRASE("A king flies any distance along a rank or a file. It captures from afar and lands on "
           "any empty square behind the piece, but may not turn straight back between two jumps.");
static const char turkish_captures[] =
    PHRASE("You must capture, and go on while you can. The capture that takes most pieces comes "
           "first. Jumped pieces leave at once, which can open the way to more.");
static const char ends_turkish[] =
    PHRASE("The side with no move loses. It is a draw on a third repetition, with one piece each, "
           "or after 40 moves with no capture and no man moved.");
static const char type_turkish[] =
    PHRASE("Type a move as c3-c4 and a capture as c4xc6, or with each landing square.");
static const char frisian_pieces[] = PHRASE(
    "Men move one square diagonally forwards, and are crowned when they end a move on the far row. "
    "Kings fly any distance along a diagonal. Both capture in eight directions: along diagonals, "
    "and along ranks and files, where the next dark square is the neighbour.");
static const char frisian_priority[] =
    PHRASE("You must capture, and go on while you can. The capture of the highest value comes "
           "first: a king is worth just under two men. Of equal captures, a king's comes first. "
           "Jumped pieces stay until the move ends.");
static const char frisian_king_limit[] =
    PHRASE("While you have men, one king may make only three plain moves in a row.");
static const char ends_frisian[] =
    PHRASE("The side with no move loses. It is a draw on a third repetition, after 40 moves with "
           "no capture and no man moved, when a lone king holds out for 7 moves against two kings, "
           "or with one king each unless a capture is forced.");
static const char ends_antidraughts[] =
    PHRASE("You win by losing all your pieces, or by having no move. It is a draw on a third "
           "repetition, or after 40 moves with no capture and no man moved.");
static const char ends_breakthrough[] = PHRASE(
    "The first side to crown a king wins, and a side with no move loses. There are no draws.");

const char *const draughts_help_international[] = {
    board_10x10, men_both_ways, flying_kings, most_pieces, ends_international, type_numbers, NULL,
};

const char *const draughts_help_english[] = {
    board_8x8_black_first, men_forwards,          short_kings, free_choice,
    ends_forty_moves,      type_from_low_numbers, NULL,
};

const char *const draughts_help_brazilian[] = {
    board_8x8, men_both_ways, flying_kings, most_pieces, ends_russian, type_letters, NULL,
};

const char *const draughts_help_russian[] = {
    board_8x8, russian_men, flying_kings, free_choice, ends_russian, type_russian, NULL,
};

const char *const draughts_help_pool[] = {
    board_8x8_black_first, men_both_ways,         flying_kings, free_choice,
    ends_forty_moves,      type_from_low_numbers, NULL,
};

const char *const draughts_help_italian[] = {
    board_8x8_turned, men_forwards,     short_kings,  italian_kings,
    italian_priority, ends_forty_moves, type_italian, NULL,
};

const char *const draughts_help_spanish[] = {
    board_8x8_turned, men_forwards,          flying_kings, spanish_priority,
    ends_spanish,     type_from_low_numbers, NULL,
};

const char *const draughts_help_czech[] = {
    board_8x8, men_forwards, flying_kings, czech_priority, ends_forty_moves, type_letters, NULL,
};

const char *const draughts_help_canadian[] = {
    board_12x12, men_both_ways, flying_kings, most_pieces, ends_international, type_canadian, NULL,
};

const char *const draughts_help_turkish[] = {
    board_turkish, turkish_men, turkish_kings, turkish_captures, ends_turkish, type_turkish, NULL,
};

const char *const draughts_help_frisian[] = {
    board_10x10,  frisian_pieces, frisian_priority, frisian_king_limit, ends_frisian,
    type_numbers, NULL,
};

const char *const draughts_help_antidraughts[] = {
    board_10x10, ends_antidraughts, men_both_ways, flying_kings, most_pieces, type_numbers, NULL,
};

const char *const draughts_help_breakthrough[] = {
    board_10x10, ends_breakthrough, men_both_ways, most_pieces, type_numbers, NULL,
};
