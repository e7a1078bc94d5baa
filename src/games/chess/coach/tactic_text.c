#include "chess/coach/tactic_text.h"

#include "base/language.h"
#include "chess/coach/mates.h"
#include "chess/text/names.h"

struct sentence_parts {
    const struct evidence *evidence;
    const struct chess_line *line;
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

/* What one side is left short of, like for like aside. */
struct shortfall {
    int pawns;
    int pieces;
    enum piece kinds[2];
};

static void add_shortfall(struct shortfall *shortfall, enum piece piece, int count)
{
    if (piece == PAWN) {
        shortfall->pawns = count;
        return;
    }
    for (int i = 0; i < count; i++) {
        shortfall->kinds[min_int(shortfall->pieces++, 1)] = piece;
    }
}

static bool is_easily_said(const struct shortfall *shortfall)
{
    return shortfall->pieces < 2 || (shortfall->pieces == 2 && shortfall->pawns == 0 &&
                                     shortfall->kinds[0] != shortfall->kinds[1]);
}

static struct message name_shortfall(const struct shortfall *shortfall)
{
    const struct argument pawns =
        shortfall->pawns == 1 ? a_piece(PAWN) : as_count(shortfall->pawns, "{0} pawn", "{0} pawns");
    if (shortfall->pieces == 0) {
        return MESSAGE("{0}", pawns);
    }
    const struct argument first = a_piece(shortfall->kinds[shortfall->pieces - 1]);
    if (shortfall->pieces == 1 && shortfall->pawns == 0) {
        return MESSAGE("{0}", first);
    }
    return MESSAGE("{0} and {1}", first,
                   shortfall->pieces == 2 ? a_piece(shortfall->kinds[0]) : pawns);
}

static int losses_of(const struct chess_board *start, const struct chess_board *end,
                     dmk_colour colour, enum piece piece)
{
    return bits_count(pieces_of(start, colour, piece)) - bits_count(pieces_of(end, colour, piece));
}

struct message chess_name_gain(const struct chess_board *start, const struct chess_board *end,
                               dmk_colour gainer)
{
    struct shortfall won = {0};
    struct shortfall given = {0};
    bool has_promoted = false;
    for (enum piece piece = PAWN; piece < KING; piece++) {
        const int ours = losses_of(start, end, gainer, piece);
        const int theirs = losses_of(start, end, opposite(gainer), piece);
        has_promoted |= ours < 0 || theirs < 0;
        add_shortfall(&won, piece, max_int(theirs - ours, 0));
        add_shortfall(&given, piece, max_int(ours - theirs, 0));
    }
    if (has_promoted || won.pawns + won.pieces == 0 || !is_easily_said(&won) ||
        !is_easily_said(&given)) {
        return MESSAGE("material");
    }
    const struct message names[] = {name_shortfall(&won), name_shortfall(&given)};
    return given.pawns + given.pieces == 0
               ? names[0]
               : MESSAGE("{0} for {1}", as_message(&names[0]), as_message(&names[1]));
}

static struct message spoils_since(const struct sentence_parts *parts,
                                   const struct chess_board *start)
{
    const struct chess_line *line = parts->line;
    return chess_name_gain(start, &line->boards[parts->reason->length], line->us);
}

/* What the mistake itself took is set against it. */
static struct message spoils_with_mistake(const struct sentence_parts *parts)
{
    const struct evidence *evidence = parts->evidence;
    const struct position *start = evidence->before != NULL ? evidence->before : evidence->position;
    return spoils_since(parts, board_of(&start->setup));
}

static struct message the_taken_piece(const struct sentence_parts *parts)
{
    const int key = parts->tactic->key;
    const chess_move move = parts->line->moves[key];
    const int square =
        move_kind(move) == EN_PASSANT ? passed_pawn_square(move_to(move)) : move_to(move);
    return the_piece_on(&parts->line->boards[key], square);
}

static struct message describe_pin(const struct sentence_parts *parts, struct argument front,
                                   struct argument behind)
{
    const struct tactic *tactic = parts->tactic;
    const struct argument key = as_moves(parts->key.text);
    if (tactic->payoff == tactic->key) {
        const struct message taken = the_taken_piece(parts);
        return MESSAGE("{0} wins {1}, because its defender on {2} is pinned", key,
                       as_message(&taken), chess_as_square(tactic->first));
    }
    if (tactic->actor == move_landing(parts->line->moves[tactic->key])) {
        return MESSAGE("{0} pins {1} to {2}", key, front, behind);
    }
    return MESSAGE("{0} attacks {1}, which is pinned to {2}", key, front, behind);
}

static struct message describe_discovery(const struct sentence_parts *parts, struct argument first,
                                         struct argument second)
{
    const struct tactic *tactic = parts->tactic;
    const struct argument key = as_moves(parts->key.text);
    const bool checks = parts->board->piece_on[tactic->first] == KING;
    if (tactic->payoff == tactic->key) {
        const struct message taken = the_taken_piece(parts);
        return checks ? MESSAGE("{0} takes {1} with a discovered check", key, as_message(&taken))
                      : MESSAGE("{0} takes {1} and uncovers an attack on {2}", key,
                                as_message(&taken), first);
    }
    if (tactic->second == NO_SQUARE) {
        return checks ? MESSAGE("{0} gives a discovered check", key)
                      : MESSAGE("{0} uncovers an attack on {1}", key, first);
    }
    if (parts->board->piece_on[tactic->second] == KING) {
        return MESSAGE("{0} gives check and uncovers an attack on {1}", key, first);
    }
    return checks ? MESSAGE("{0} gives a discovered check and attacks {1}", key, second)
                  : MESSAGE("{0} attacks {1} and uncovers an attack on {2}", key, second, first);
}

static struct message describe_exchange(const struct sentence_parts *parts)
{
    const struct message won = spoils_with_mistake(parts);
    return MESSAGE("{0} wins {1} on {2}", as_moves(parts->key.text), as_message(&won),
                   chess_as_square(parts->tactic->actor));
}

static struct message describe_removal(const struct sentence_parts *parts, struct argument defender,
                                       struct argument ward)
{
    const struct argument key = as_moves(parts->key.text);
    if (parts->tactic->first == parts->tactic->actor) {
        const struct message taken = the_taken_piece(parts);
        return MESSAGE("{0} removes {1}, which defends {2}", key, as_message(&taken), ward);
    }
    return MESSAGE("{0} forces away {1}, which defends {2}", key, defender, ward);
}

static struct message describe_promotion(const struct sentence_parts *parts)
{
    const struct tactic *tactic = parts->tactic;
    const bool survives = !chess_line_takes_on(parts->line, tactic->key + 1, tactic->actor);
    const struct move_text first = reason_move_text(parts->reason, parts->evidence, 0);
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

static struct message describe_king_attack(const struct sentence_parts *parts)
{
    const struct argument key = as_moves(parts->key.text);
    const struct message won = spoils_with_mistake(parts);
    return chess_faces_mate(parts->board)
               ? MESSAGE("{0} threatens mate, and the attack wins {1}", key, as_message(&won))
               : MESSAGE("{0} starts an attack on the king that wins {1}", key, as_message(&won));
}

static struct message describe_key(const struct sentence_parts *parts)
{
    const struct message targets[] = {the_piece_on(parts->board, parts->tactic->first),
                                      the_piece_on(parts->board, parts->tactic->second)};
    const struct argument first = as_message(&targets[0]);
    const struct argument second = as_message(&targets[1]);
    const struct argument key = as_moves(parts->key.text);
    switch (parts->tactic->motif) {
    case MOTIF_FORK:
        return MESSAGE("{0} forks {1} and {2}", key, first, second);
    case MOTIF_SKEWER:
        return MESSAGE("{0} skewers {1} and wins {2}", key, first, second);
    case MOTIF_DISCOVERED_ATTACK:
        return describe_discovery(parts, first, second);
    case MOTIF_PIN:
        return describe_pin(parts, first, second);
    case MOTIF_TRAPPED_PIECE:
        return MESSAGE("{0} traps {1}", key, first);
    case MOTIF_LOSING_EXCHANGE:
        return describe_exchange(parts);
    case MOTIF_KING_ATTACK:
        return describe_king_attack(parts);
    case MOTIF_REMOVED_DEFENDER:
        return describe_removal(parts, first, second);
    default:
        break;
    }
    const struct message taken = the_taken_piece(parts);
    if (parts->tactic->motif == MOTIF_BACK_RANK) {
        return MESSAGE("{0} wins {1}, because taking back allows mate on the back rank", key,
                       as_message(&taken));
    }
    return MESSAGE("{0} takes {1}, which has no defender", key, as_message(&taken));
}

/* A fork or a skewer speaks for itself, but these do not say what they cost. */
static struct message describe_with_spoils(const struct sentence_parts *parts)
{
    const struct tactic *tactic = parts->tactic;
    const struct message clause = describe_key(parts);
    const bool is_silent = tactic->motif == MOTIF_PIN || tactic->motif == MOTIF_DISCOVERED_ATTACK;
    if (!is_silent || tactic->payoff == tactic->key) {
        return clause;
    }
    const struct message won = spoils_since(parts, &parts->line->boards[0]);
    return MESSAGE("{0}, and so wins {1}", as_message(&clause), as_message(&won));
}

/* The moves that lead up to the key move, after the mistake if that is what they answer. */
static struct words preamble_of(const struct sentence_parts *parts)
{
    const struct evidence *evidence = parts->evidence;
    struct words moves;
    struct buffer text = buffer_over(moves.text, sizeof moves.text);
    if (evidence->question == QUESTION_ALLOWED) {
        buffer_printf(
            &text, "%s ",
            position_move_text(evidence->before, evidence->played, NOTATION_STANDARD).text);
    }
    position_write_line(evidence->position, parts->reason->line, (size_t)parts->tactic->key,
                        NOTATION_STANDARD, &text);
    return moves;
}

void chess_describe_tactic(const struct evidence *evidence, const struct chess_line *line,
                           const struct tactic *tactic, struct reason *reason)
{
    const struct sentence_parts parts = {.evidence = evidence,
                                         .line = line,
                                         .tactic = tactic,
                                         .reason = reason,
                                         .board = &line->boards[tactic->key + 1],
                                         .key = reason_move_text(reason, evidence, tactic->key)};
    if (tactic->motif == MOTIF_PROMOTION) {
        reason->text = describe_promotion(&parts);
        return;
    }
    const struct message clause = describe_with_spoils(&parts);
    if (tactic->key == 0) {
        reason->text = clause;
        return;
    }
    const struct words moves = preamble_of(&parts);
    reason->whole = evidence->question == QUESTION_ALLOWED || evidence->question == QUESTION_HINT;
    reason->text = reason->whole
                       ? MESSAGE("After {0}, {1}.", as_moves(moves.text), as_message(&clause))
                       : MESSAGE("after {0}, {1}", as_moves(moves.text), as_message(&clause));
}
