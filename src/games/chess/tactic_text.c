#include "chess/tactic_text.h"

#include "base/language.h"
#include "chess/names.h"

struct telling {
    const struct evidence *evidence;
    const struct sequel *sequel;
    const struct tactic *tactic;
    const struct reason *reason;
    const struct chess_board *board; /* after the key move */
    struct move_text key;
};

/* These phrases are always the object of a verb. Each piece has its own, since in many languages
 * the article follows the noun. */

static struct message the_piece(enum piece piece, int square)
{
    switch (piece) {
    case PAWN:
        return MESSAGE("the pawn on {0}", chess_as_square(square));
    case KNIGHT:
        return MESSAGE("the knight on {0}", chess_as_square(square));
    case BISHOP:
        return MESSAGE("the bishop on {0}", chess_as_square(square));
    case ROOK:
        return MESSAGE("the rook on {0}", chess_as_square(square));
    case QUEEN:
        return MESSAGE("the queen");
    default:
        return MESSAGE("the king");
    }
}

static struct message the_piece_on(const struct chess_board *board, int square)
{
    return square != NO_SQUARE ? the_piece(board->piece_on[square], square) : (struct message){0};
}

static struct argument a_piece(enum piece piece)
{
    static const char *const phrases[] = {[PAWN] = PHRASE("a pawn"),
                                          [KNIGHT] = PHRASE("a knight"),
                                          [BISHOP] = PHRASE("a bishop"),
                                          [ROOK] = PHRASE("a rook"),
                                          [QUEEN] = PHRASE("the queen")};
    return as_phrase(phrases[piece]);
}

/* What the proof wins, like for like aside: "a rook for a bishop", or at worst "material". With
 * `with_mistake`, what the mistake took counts too. */
static struct message spoils(const struct telling *telling, bool with_mistake)
{
    const struct sequel *sequel = telling->sequel;
    const struct chess_board *start =
        with_mistake ? board_of(&telling->evidence->before->setup) : &sequel->boards[0];
    const struct chess_board *end = &sequel->boards[telling->reason->length];
    int counts[2] = {0}; /* of the pieces won and given */
    enum piece pieces[2] = {NO_PIECE, NO_PIECE};
    for (enum piece piece = PAWN; piece < KING; piece++) {
        int won = 0;
        for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
            const int lost = bits_count(pieces_of(start, colour, piece)) -
                             bits_count(pieces_of(end, colour, piece));
            won += colour == sequel->us ? -lost : lost;
        }
        if (won != 0) {
            counts[won < 0] += won < 0 ? -won : won;
            pieces[won < 0] = piece;
        }
    }
    if (counts[0] != 1 || counts[1] > 1) {
        return MESSAGE("material");
    }
    return counts[1] == 0 ? MESSAGE("{0}", a_piece(pieces[0]))
                          : MESSAGE("{0} for {1}", a_piece(pieces[0]), a_piece(pieces[1]));
}

static struct message the_taken_piece(const struct telling *telling)
{
    const int key = telling->tactic->key;
    const chess_move move = telling->sequel->moves[key];
    const int square =
        move_kind(move) == EN_PASSANT ? passed_pawn_square(move_to(move)) : move_to(move);
    return the_piece_on(&telling->sequel->boards[key], square);
}

static struct message describe_pin(const struct telling *telling, struct argument front,
                                   struct argument behind)
{
    const struct tactic *tactic = telling->tactic;
    const struct argument key = as_moves(telling->key.text);
    if (tactic->payoff == tactic->key) {
        const struct message taken = the_taken_piece(telling);
        return MESSAGE("{0} wins {1}, because its defender on {2} is pinned", key,
                       as_message(&taken), chess_as_square(tactic->first));
    }
    if (tactic->actor == move_landing(telling->sequel->moves[tactic->key])) {
        return MESSAGE("{0} pins {1} to {2}", key, front, behind);
    }
    return MESSAGE("{0} attacks {1}, which is pinned to {2}", key, front, behind);
}

static struct message describe_discovery(const struct telling *telling, struct argument first,
                                         struct argument second)
{
    const struct tactic *tactic = telling->tactic;
    const struct argument key = as_moves(telling->key.text);
    const bool checks = telling->board->piece_on[tactic->first] == KING;
    if (tactic->payoff == tactic->key) {
        const struct message taken = the_taken_piece(telling);
        return checks ? MESSAGE("{0} takes {1} with a discovered check", key, as_message(&taken))
                      : MESSAGE("{0} takes {1} and uncovers an attack on {2}", key,
                                as_message(&taken), first);
    }
    if (tactic->second == NO_SQUARE) {
        return checks ? MESSAGE("{0} gives a discovered check", key)
                      : MESSAGE("{0} uncovers an attack on {1}", key, first);
    }
    if (telling->board->piece_on[tactic->second] == KING) {
        return MESSAGE("{0} gives check and uncovers an attack on {1}", key, first);
    }
    return checks ? MESSAGE("{0} gives a discovered check and attacks {1}", key, second)
                  : MESSAGE("{0} attacks {1} and uncovers an attack on {2}", key, second, first);
}

static struct message describe_exchange(const struct telling *telling)
{
    const struct evidence *evidence = telling->evidence;
    const struct message won = spoils(telling, evidence->question == QUESTION_ALLOWED);
    return MESSAGE("{0} wins {1} on {2}", as_moves(telling->key.text), as_message(&won),
                   chess_as_square(telling->tactic->actor));
}

static struct message describe_removal(const struct telling *telling, struct argument defender,
                                       struct argument ward)
{
    const struct argument key = as_moves(telling->key.text);
    if (telling->tactic->first == telling->tactic->actor) {
        const struct message taken = the_taken_piece(telling);
        return MESSAGE("{0} removes {1}, which defends {2}", key, as_message(&taken), ward);
    }
    return MESSAGE("{0} forces away {1}, which defends {2}", key, defender, ward);
}

static struct message describe_promotion(const struct telling *telling)
{
    const struct tactic *tactic = telling->tactic;
    const bool survives = !sequel_takes_on(telling->sequel, tactic->key + 1, tactic->actor);
    const struct move_text first = reason_move_text(telling->reason, telling->evidence, 0);
    if (tactic->key == 0) {
        return survives ? MESSAGE("{0} promotes the pawn", as_moves(first.text))
                        : MESSAGE("{0} promotes, and stopping the pawn costs material",
                                  as_moves(first.text));
    }
    const struct argument square = chess_as_square(tactic->actor);
    return survives ? MESSAGE("{0} leads to a promotion on {1}", as_moves(first.text), square)
                    : MESSAGE("{0} gets a pawn through to {1}, and stopping it costs material",
                              as_moves(first.text), square);
}

static struct message describe_key(const struct telling *telling)
{
    const struct message targets[] = {the_piece_on(telling->board, telling->tactic->first),
                                      the_piece_on(telling->board, telling->tactic->second)};
    const struct argument first = as_message(&targets[0]);
    const struct argument second = as_message(&targets[1]);
    const struct argument key = as_moves(telling->key.text);
    switch (telling->tactic->motif) {
    case MOTIF_FORK:
        return MESSAGE("{0} forks {1} and {2}", key, first, second);
    case MOTIF_SKEWER:
        return MESSAGE("{0} skewers {1} and wins {2}", key, first, second);
    case MOTIF_DISCOVERED_ATTACK:
        return describe_discovery(telling, first, second);
    case MOTIF_PIN:
        return describe_pin(telling, first, second);
    case MOTIF_TRAPPED_PIECE:
        return MESSAGE("{0} traps {1}", key, first);
    case MOTIF_LOSING_EXCHANGE:
        return describe_exchange(telling);
    case MOTIF_REMOVED_DEFENDER:
        return describe_removal(telling, first, second);
    default:
        break;
    }
    const struct message taken = the_taken_piece(telling);
    if (telling->tactic->motif == MOTIF_BACK_RANK) {
        return MESSAGE("{0} wins {1}, because taking back allows mate on the back rank", key,
                       as_message(&taken));
    }
    return MESSAGE("{0} takes {1}, which has no defender", key, as_message(&taken));
}

struct message chess_describe_tactic(const struct evidence *evidence, const struct sequel *sequel,
                                     const struct tactic *tactic, const struct reason *reason)
{
    const struct telling telling = {.evidence = evidence,
                                    .sequel = sequel,
                                    .tactic = tactic,
                                    .reason = reason,
                                    .board = &sequel->boards[tactic->key + 1],
                                    .key = reason_move_text(reason, evidence, tactic->key)};
    if (tactic->motif == MOTIF_PROMOTION) {
        return describe_promotion(&telling);
    }
    const struct message clause = describe_key(&telling);
    if (tactic->key == 0) {
        return clause;
    }
    struct words moves;
    struct buffer text = buffer_over(moves.text, sizeof moves.text);
    position_write_line(evidence->position, reason->line, (size_t)tactic->key, NOTATION_STANDARD,
                        &text);
    return MESSAGE("{0} follows, and then {1}", as_moves(moves.text), as_message(&clause));
}
