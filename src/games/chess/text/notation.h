/* Moves as text and in words. */
#pragma once

#include "chess/rules.h"

/* A move as someone asked for it, which may fit any number of legal ones. */
struct request {
    enum piece piece; /* NO_PIECE for whatever stands on the one square of `origins` */
    bitboard origins; /* all squares, or the file, rank or square that was named */
    int to;
    enum piece promotion;
};

/* read.c */

dmk_status chess_read_move(const struct position *position, struct span text, const char *letters,
                           struct move *move, struct fault *fault);
dmk_status chess_read_typed_move(const struct position *position, struct span text,
                                 const char *letters, struct move *move, struct fault *fault);

/* shortcut.c */

/* The legal move that the text gives, or NO_CHESS_MOVE if it needs a closer look. */
chess_move chess_read_plain_san(const struct chess_board *board, struct span text,
                                const char *letters);

/* resolve.c: the one legal move that is meant, or why there is none */

dmk_status chess_resolve(const struct chess_board *board, const struct request *request,
                         struct move *move, struct fault *fault);
dmk_status chess_resolve_castling(const struct chess_board *board, bool is_short, struct move *move,
                                  struct fault *fault);

/* refuse.c: each returns the status of a fault that names the cause */

/* For a request that fits no legal move. */
dmk_status chess_refuse(const struct chess_board *board, const struct request *request,
                        struct fault *fault);

/* For a square from which no legal move starts. */
dmk_status chess_refuse_origin(const struct chess_board *board, int from, struct fault *fault);

/* `move` is NO_CHESS_MOVE if the right is lost. */
dmk_status chess_refuse_castling(const struct chess_board *board, chess_move move,
                                 struct fault *fault);

/* write.c */

/* NOTATION_STANDARD or NOTATION_LONG. */
void chess_write_algebraic(const struct chess_board *board, chess_move move, enum notation notation,
                           struct buffer *out);
void chess_write_move(const struct position *position, struct move move, enum notation notation,
                      struct buffer *out);
struct message chess_describe_move(const struct position *position, struct move move);
