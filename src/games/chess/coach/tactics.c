#include "chess/coach/tactics.h"

#include "chess/coach/mates.h"
#include "chess/legal.h"

enum { LAST_KEY = 4, LONGEST_WAIT = 6, LAST_PROMOTION = 10, LONGEST_ATTACK = 12, NO_PLY = -1 };

/* One of our moves, as a candidate for the key. */
struct moment {
    const struct chess_line *line;
    int ply;
    int from;
    int to;
    const struct chess_board *before;
    const struct chess_board *after;
    bitboard theirs; /* after the move */
    bool is_forced;
};

static int worth_on(const struct chess_board *board, int square)
{
    return chess_worth(board->piece_on[square]);
}

static bitboard attacks_from(const struct chess_board *board, int square)
{
    const enum piece piece = board->piece_on[square];
    return piece == PAWN ? pawn_attacks(colour_on(board, square), square)
                         : piece_attacks(piece, square, occupied_squares(board));
}

static bitboard defenders_of(const struct chess_board *board, int square)
{
    return attackers_of(board, square, colour_on(board, square));
}

static bitboard our_sliders(const struct chess_board *board, dmk_colour us)
{
    return (diagonal_sliders(board) | straight_sliders(board)) & board->sides[us];
}

/* The square of the piece that a slider would attack if the one in front were gone. */
static int square_behind(const struct chess_board *board, int slider, int front)
{
    const bitboard occupied = occupied_squares(board);
    const bitboard further =
        piece_attacks(board->piece_on[slider], slider, occupied ^ bit_at(front));
    const bitboard behind = further & ~attacks_from(board, slider) & occupied;
    return behind != 0 ? bits_lowest(behind) : NO_SQUARE;
}

/* Those of their pieces, pawns aside, that the one on `square` would gain by taking. */
static bitboard prey_of(const struct moment *moment, int square)
{
    const struct chess_board *board = moment->after;
    bitboard prey = 0;
    for (bitboard rest = attacks_from(board, square) & moment->theirs & ~board->pieces[PAWN];
         rest;) {
        const int target = bits_pop(&rest);
        const bitboard defenders = defenders_of(board, target);
        /* A king defends nothing against a second attacker, nor once a check has driven it off. */
        const bool is_loose = (defenders & ~board->pieces[KING]) == 0 &&
                              (defenders == 0 || in_check(board) ||
                               bits_several(attackers_of(board, target, moment->line->us)));
        if (is_loose || worth_on(board, target) > worth_on(board, square)) {
            prey |= bit_at(target);
        }
    }
    return prey;
}

static int greatest(const struct chess_board *board, bitboard squares)
{
    for (enum piece piece = KING; piece >= PAWN; piece--) {
        if ((squares & board->pieces[piece]) != 0) {
            return bits_lowest(squares & board->pieces[piece]);
        }
    }
    return NO_SQUARE;
}

/* The ply at which our piece on `hunter` takes one of the pieces on `prey` where it stands, or at
 * which one of those, or a greater piece, falls for having taken the hunter. Checks and trades may
 * come between. */
static int collection_ply(const struct moment *moment, int hunter, bitboard prey)
{
    const struct chess_line *line = moment->line;
    const int last = min_int(moment->ply + LONGEST_WAIT, line->length - 1);
    for (int ply = moment->ply + 2; ply <= last; ply += 2) {
        const chess_move reply = line->moves[ply - 1];
        const chess_move move = line->moves[ply];
        if (move_to(reply) == hunter) {
            const bool is_sacrifice =
                bits_have(prey, move_from(reply)) ||
                worth_on(&line->boards[ply], hunter) > worth_on(moment->after, hunter);
            return is_sacrifice && chess_line_takes_on(line, ply, hunter) ? ply : NO_PLY;
        }
        prey &= ~bit_at(move_from(reply));
        if (bits_have(prey, move_to(move))) {
            return ply;
        }
        if (move_from(move) == hunter) {
            break;
        }
    }
    return NO_PLY;
}

static void add(struct tactics *tactics, const struct moment *moment, enum chess_motif motif,
                int payoff, int actor, int first, int second)
{
    if (payoff != NO_PLY && tactics->count < MAX_TACTICS) {
        tactics->items[tactics->count++] =
            (struct tactic){motif, moment->ply, payoff, actor, first, second, moment->is_forced};
    }
}

static void find_fork(const struct moment *moment, struct tactics *tactics)
{
    const bitboard prey = prey_of(moment, moment->to);
    if (bits_several(prey)) {
        const int first = greatest(moment->after, prey);
        const int payoff = collection_ply(moment, moment->to, prey);
        const bitboard others = prey ^ bit_at(first);
        const bitboard fallen = payoff != NO_PLY ? bit_at(move_to(moment->line->moves[payoff])) : 0;
        add(tactics, moment, MOTIF_FORK, payoff, moment->to, first,
            greatest(moment->after, (others & fallen) != 0 ? fallen : others));
    }
}

static void find_skewer(const struct moment *moment, struct tactics *tactics)
{
    const struct chess_line *line = moment->line;
    const struct chess_board *board = moment->after;
    if (!bits_have(our_sliders(board, line->us), moment->to) || moment->ply + 2 >= line->length) {
        return;
    }
    const int front = move_from(line->moves[moment->ply + 1]);
    if (!bits_have(attacks_from(board, moment->to), front)) {
        return;
    }
    const int behind = square_behind(board, moment->to, front);
    if (behind == NO_SQUARE || !bits_have(moment->theirs, behind) ||
        worth_on(board, front) <= worth_on(board, behind)) {
        return;
    }
    /* Its sentence says that the piece behind is won, so no other payoff will do. */
    const int payoff = collection_ply(moment, moment->to, bit_at(behind));
    if (payoff != NO_PLY && chess_line_takes_on(line, payoff, behind)) {
        add(tactics, moment, MOTIF_SKEWER, payoff, moment->to, front, behind);
    }
}

/* What the piece on `front` shields from the slider, if it dare not leave; or NO_SQUARE. */
static int pinned_to(const struct moment *moment, int slider, int front)
{
    const struct chess_board *board = moment->after;
    const int behind = square_behind(board, slider, front);
    if (behind == NO_SQUARE || !bits_have(moment->theirs, behind) ||
        worth_on(board, behind) <= worth_on(board, front)) {
        return NO_SQUARE;
    }
    const bool is_at_stake =
        worth_on(board, behind) > worth_on(board, slider) || defenders_of(board, behind) == 0;
    return is_at_stake ? behind : NO_SQUARE;
}

/* A pin wins when the piece is attacked and cannot flee, or cannot take back. */
static int pin_payoff(const struct moment *moment, int slider, int front, int behind)
{
    const struct chess_line *line = moment->line;
    const bitboard ray = squares_between(slider, behind) | bit_at(slider);
    const bool is_new = bits_have(attacks_from(moment->after, moment->to), front);
    const bool would_take_back = bits_have(attacks_from(moment->after, front), moment->to) &&
                                 !bits_have(ray, moment->to) &&
                                 !chess_line_takes_on(line, moment->ply + 1, moment->to);
    if (would_take_back && chess_line_takes(line, moment->ply)) {
        return moment->ply;
    }
    return is_new ? collection_ply(moment, slider, bit_at(front)) : NO_PLY;
}

static void find_pins(const struct moment *moment, struct tactics *tactics)
{
    for (bitboard sliders = our_sliders(moment->after, moment->line->us); sliders != 0;) {
        const int slider = bits_pop(&sliders);
        for (bitboard fronts = attacks_from(moment->after, slider) & moment->theirs; fronts != 0;) {
            const int front = bits_pop(&fronts);
            const int behind = pinned_to(moment, slider, front);
            if (behind != NO_SQUARE) {
                add(tactics, moment, MOTIF_PIN, pin_payoff(moment, slider, front, behind), slider,
                    front, behind);
            }
        }
    }
}

static void find_discovered_attacks(const struct moment *moment, struct tactics *tactics)
{
    const struct chess_line *line = moment->line;
    const struct chess_board *board = moment->after;
    /* A rook that has castled has moved, like the piece on `to`. */
    const bitboard unmoved = our_sliders(board, line->us) & our_sliders(moment->before, line->us);
    for (bitboard sliders = unmoved; sliders != 0;) {
        const int slider = bits_pop(&sliders);
        const bitboard uncovered =
            attacks_from(board, slider) & moment->theirs & ~board->pieces[PAWN];
        for (bitboard targets = uncovered; targets != 0;) {
            const int target = bits_pop(&targets);
            if (!bits_have(squares_between(slider, target), moment->from)) {
                continue;
            }
            /* One of the two attacks collects while they see to the other. */
            const bitboard others =
                attacks_from(board, moment->to) & moment->theirs & ~bit_at(target);
            int payoff = collection_ply(moment, slider, bit_at(target));
            int second = greatest(board, prey_of(moment, moment->to) & others);
            if (payoff == NO_PLY && bits_have(prey_of(moment, slider), target)) {
                payoff = collection_ply(moment, moment->to, others);
                const int fallen = payoff != NO_PLY ? move_to(line->moves[payoff]) : NO_SQUARE;
                second = payoff != NO_PLY && bits_have(others, fallen) ? fallen : second;
                if (payoff == NO_PLY && chess_line_takes(line, moment->ply) &&
                    attackers_of(board, moment->to, board->turn) != 0) {
                    payoff = moment->ply;
                }
            }
            add(tactics, moment, MOTIF_DISCOVERED_ATTACK, payoff, slider, target, second);
        }
    }
}

/* Whether every move of the piece on `square`, whose side is to move, loses material. */
static bool has_no_refuge(const struct chess_board *board, int square)
{
    const bitboard reach = piece_targets(board, square);
    for (bitboard targets = reach; targets != 0;) {
        const chess_move move = move_between(board, square, bits_pop(&targets), QUEEN);
        if (!move_is_legal(board, move) || chess_trade_gain(board, move) >= 0) {
            return false;
        }
    }
    return true;
}

/* The ply at which the piece on `square` is taken, wherever it has gone by then. */
static int downfall_ply(const struct moment *moment, int square)
{
    const struct chess_line *line = moment->line;
    const int last = min_int(moment->ply + LONGEST_WAIT, line->length - 1);
    for (int ply = moment->ply + 2; ply <= last; ply += 2) {
        const chess_move reply = line->moves[ply - 1];
        square = move_from(reply) == square ? move_to(reply) : square;
        if (chess_line_takes_on(line, ply, square)) {
            return ply;
        }
    }
    return NO_PLY;
}

static void find_trapped_piece(const struct moment *moment, struct tactics *tactics)
{
    for (bitboard prey = in_check(moment->after) ? 0 : prey_of(moment, moment->to); prey != 0;) {
        const int square = bits_pop(&prey);
        if (has_no_refuge(moment->after, square)) {
            add(tactics, moment, MOTIF_TRAPPED_PIECE, downfall_ply(moment, square), moment->to,
                square, NO_SQUARE);
        }
    }
}

static void find_plain_capture(const struct moment *moment, struct tactics *tactics)
{
    const struct chess_board *board = moment->after;
    const chess_move move = moment->line->moves[moment->ply];
    const enum piece taken = taken_piece(moment->before, move);
    if (taken == NO_PIECE) {
        return;
    }
    if (chess_taking_allows_back_rank_mate(board, moment->to)) {
        add(tactics, moment, MOTIF_BACK_RANK, moment->ply, moment->to,
            king_square(board, board->turn), NO_SQUARE);
    }
    if (moment->ply > 0) {
        return;
    }
    if (attackers_of(board, moment->to, board->turn) == 0) {
        add(tactics, moment, taken == PAWN ? MOTIF_HANGING_PAWN : MOTIF_HANGING_PIECE, 0,
            moment->to, NO_SQUARE, NO_SQUARE);
    } else if (chess_trade_gain(moment->before, move) > 0) {
        add(tactics, moment, MOTIF_LOSING_EXCHANGE, 0, moment->to, NO_SQUARE, NO_SQUARE);
    }
}

/* Our move takes a defender, or makes it move, and the next takes what it guarded. One that wins a
 * piece by itself has another point. */
static void find_removed_defender(const struct moment *moment, struct tactics *tactics)
{
    const struct chess_line *line = moment->line;
    const int payoff = moment->ply + 2;
    if (!chess_line_takes(line, payoff) ||
        chess_trade_gain(moment->before, line->moves[moment->ply]) > 1) {
        return;
    }
    const chess_move reply = line->moves[payoff - 1];
    const int ward = move_to(line->moves[payoff]);
    if (!bits_have(moment->theirs, ward) || ward == move_to(reply) || ward == move_from(reply) ||
        attackers_of(&line->boards[payoff + 1], ward, moment->after->turn) != 0) {
        return;
    }
    const bitboard defenders = defenders_of(moment->before, ward);
    const bool is_forced = move_to(reply) == moment->to ||
                           bits_have(attacks_from(moment->after, moment->to), move_from(reply));
    if (bits_have(defenders, moment->to)) {
        add(tactics, moment, MOTIF_REMOVED_DEFENDER, payoff, moment->to, moment->to, ward);
    } else if (bits_have(defenders, move_from(reply)) && is_forced) {
        add(tactics, moment, MOTIF_REMOVED_DEFENDER, payoff, moment->to, move_from(reply), ward);
    }
}

static struct moment moment_at(const struct chess_line *line, int ply, bool is_forced)
{
    const struct chess_board *after = &line->boards[ply + 1];
    return (struct moment){.line = line,
                           .ply = ply,
                           .from = move_from(line->moves[ply]),
                           .to = move_landing(line->moves[ply]),
                           .before = &line->boards[ply],
                           .after = after,
                           .theirs = after->sides[after->turn],
                           .is_forced = is_forced};
}

static bool is_blow(const struct chess_board *after)
{
    return in_check(after) || chess_faces_mate(after);
}

/* A threat of mate, or a series of checks and such threats with at most one quiet move, may cash in
 * with any of our later captures. */
static void find_king_attack(const struct chess_line *line, struct tactics *tactics)
{
    const struct moment start = moment_at(line, 0, false);
    const int king = king_square(start.after, start.after->turn);
    if (!is_blow(start.after)) {
        return;
    }
    int blows = 0;
    int pauses = 0;
    for (int ply = 0; ply < line->length && ply <= LONGEST_ATTACK && pauses <= 1; ply += 2) {
        const struct chess_board *after = &line->boards[ply + 1];
        const bool meets_threat = ply > 0 && ply <= LAST_KEY && chess_faces_mate(start.after);
        if (chess_line_takes(line, ply) && (blows >= 2 || meets_threat)) {
            add(tactics, &start, MOTIF_KING_ATTACK, ply, start.to, king, NO_SQUARE);
        }
        blows += is_blow(after);
        pauses += !is_blow(after) && !chess_line_takes(line, ply);
    }
}

void chess_find_tactics(const struct chess_line *line, struct tactics *tactics)
{
    tactics->count = 0;
    bool is_forced = true;
    for (int ply = 0; ply < line->length && ply <= LAST_KEY; ply += 2) {
        const struct moment moment = moment_at(line, ply, is_forced);
        find_fork(&moment, tactics);
        find_skewer(&moment, tactics);
        find_discovered_attacks(&moment, tactics);
        find_pins(&moment, tactics);
        find_trapped_piece(&moment, tactics);
        find_plain_capture(&moment, tactics);
        find_removed_defender(&moment, tactics);
        is_forced &= chess_line_takes(line, ply) || in_check(moment.after) ||
                     prey_of(&moment, moment.to) != 0;
    }
    for (int ply = 0; ply < line->length && ply <= LAST_PROMOTION; ply += 2) {
        const struct moment moment = moment_at(line, ply, true);
        if (move_promotion(line->moves[ply]) != NO_PIECE) {
            add(tactics, &moment, MOTIF_PROMOTION, ply, moment.to, NO_SQUARE, NO_SQUARE);
        }
    }
    find_king_attack(line, tactics);
}
