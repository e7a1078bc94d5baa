/* The messages of DXP, the DamExchange protocol for international draughts, both ways.
 *
 * Writers add a whole message with the NUL that ends it. Readers take one without that NUL, whose
 * first character they have been chosen by. */
#pragma once

#include "core/position.h"

enum { DXP_PORT = 27531, DXP_NAME_WIDTH = 32, DXP_MOST_MINUTES = 999, DXP_MOST_MOVES = 999 };

enum dxp_kind {
    DXP_GAME_REQUEST = 'R',
    DXP_GAME_ACCEPT = 'A',
    DXP_MOVE = 'M',
    DXP_GAME_END = 'E',
    DXP_CHAT = 'C',
    DXP_BACK_REQUEST = 'B',
    DXP_BACK_ACCEPT = 'K'
};

/* The codes of the two kinds of acceptance. */
enum { DXP_ACCEPTED = 0, DXP_WRONG_VERSION = 1, DXP_DECLINED = 2 };

/* As the sender sees it. */
enum dxp_result { DXP_UNKNOWN, DXP_I_LOSE, DXP_DRAW, DXP_I_WIN };

struct dxp_request {
    struct span name;
    dmk_colour follower; /* the colour of the side that is asked */
    int minutes;
    int moves; /* to be made in those minutes; 0 is the whole game */
    struct position start;
};

void dxp_write_request(const struct dxp_request *request, struct buffer *out);

/* DMK_UNSUPPORTED means another version of the protocol. */
MUST_CHECK dmk_status dxp_read_request(struct span text, const struct game *game,
                                       struct dxp_request *request, struct fault *fault);

void dxp_write_accept(struct span name, int code, struct buffer *out);
MUST_CHECK dmk_status dxp_read_accept(struct span text, struct span *name, int *code,
                                      struct fault *fault);

void dxp_write_move(const struct position *position, struct move move, int64_t used_ms,
                    struct buffer *out);
MUST_CHECK dmk_status dxp_read_move(const struct position *position, struct span text,
                                    struct move *move, struct fault *fault);

struct dxp_end {
    enum dxp_result result;
    bool is_last; /* no more games are wanted */
};

void dxp_write_end(struct dxp_end end, struct buffer *out);
struct dxp_end dxp_read_end(struct span text);

void dxp_write_chat(struct span text, struct buffer *out);

/* A request to go back to where `colour` is about to make the move with this number. */
MUST_CHECK dmk_status dxp_read_back_request(struct span text, int *move_number, dmk_colour *colour,
                                            struct fault *fault);
void dxp_write_back_accept(int code, struct buffer *out);
