/* What follows from the threats on the board with no search. All of it is certain. */
#pragma once

#include "gomoku/engine/board.h"

struct points {
    int count;
    uint16_t points[MOST_POINTS + 1]; /* with room for a pass */
};

static inline void points_add(struct points *list, int point)
{
    list->points[list->count++] = (uint16_t)point;
}

/* A win for the side to move, which starts with any point that carries `threat`. */
struct quick_win {
    int plies; /* 0 if there is none */
    enum threat threat;
};

static inline struct quick_win gomoku_quick_win(const struct board *board)
{
    const dmk_colour mover = board->stones.turn;
    const dmk_colour waiter = opposite(mover);
    if (board_threatens(board, mover, THREAT_FIVE)) {
        return (struct quick_win){1, THREAT_FIVE};
    }
    if (board_threatens(board, mover, THREAT_OPEN_FOUR) &&
        !board_threatens(board, waiter, THREAT_FIVE)) {
        return (struct quick_win){3, THREAT_OPEN_FOUR};
    }
    /* One stone cannot stop two lines. But a four may turn the tables, and a three may be false. */
    if (!board_threatens(board, waiter, THREAT_SUSPECT) && !board_fouls_apply(board, mover)) {
        if (board_count(board, mover, THREAT_FOUR_THREE) > 0) {
            return (struct quick_win){5, THREAT_FOUR_THREE};
        }
        if (board_count(board, mover, THREAT_DOUBLE_THREE) > 0) {
            return (struct quick_win){5, THREAT_DOUBLE_THREE};
        }
    }
    return (struct quick_win){0};
}

/* Adds the points on which the side to move has this threat. */
void gomoku_add_threats(const struct board *board, enum threat threat, struct points *list);

/* For a waiting side that has a four: lists the legal moves that keep it from making five. */
void gomoku_list_blocks(struct board *board, struct points *list);

/* For a waiting side that could make an open four: lists the legal moves that prevent it, and the
 * fours that put it off. */
void gomoku_list_defences(struct board *board, struct points *list);
