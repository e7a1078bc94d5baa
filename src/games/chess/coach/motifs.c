/* Chooses the motif that best explains a line, and makes a reason of it. */
#include "chess/coach/motifs.h"

#include "chess/coach/mates.h"
#include "chess/coach/tactic_text.h"
#include "chess/text/names.h"
#include "search/score.h"

enum { DRAWN_MATE_PLIES = 5, RIVAL_PLIES = 4 };

static const struct motif list[CHESS_MOTIF_COUNT] = {
    [MOTIF_MATE_ALLOWED] = {"mate-allowed", PHRASE("Mate allowed"), PHRASE("There is a mate.")},
    [MOTIF_MATE_MISSED] = {"mate-missed", PHRASE("Mate missed"), PHRASE("There is a mate.")},
    [MOTIF_BACK_RANK_MATE] = {"back-rank-mate", PHRASE("Back-rank mate"),
                              PHRASE("The king is shut in on its back rank.")},
    [MOTIF_FORK] = {"fork", PHRASE("Fork"), PHRASE("Look for a fork: two attacks by one piece.")},
    [MOTIF_SKEWER] = {"skewer", PHRASE("Skewer"),
                      PHRASE("Look for a skewer: when one piece flees, the one behind it falls.")},
    [MOTIF_DISCOVERED_ATTACK] = {"discovered-attack", PHRASE("Discovered attack"),
                                 PHRASE("One of your pieces can uncover the attack of another.")},
    [MOTIF_PIN] = {"pin", PHRASE("Pin"), PHRASE("Make use of a pin.")},
    [MOTIF_BACK_RANK] = {"back-rank", PHRASE("Weak back rank"),
                         PHRASE("A defender is tied to the back rank.")},
    [MOTIF_TRAPPED_PIECE] = {"trapped-piece", PHRASE("Trapped piece"),
                             PHRASE("A piece is short of safe squares.")},
    [MOTIF_HANGING_PIECE] = {"hanging-piece", PHRASE("Hanging piece"),
                             PHRASE("A piece has no defender.")},
    [MOTIF_HANGING_PAWN] = {"hanging-pawn", PHRASE("Hanging pawn"),
                            PHRASE("A pawn has no defender.")},
    [MOTIF_LOSING_EXCHANGE] = {"losing-exchange", PHRASE("Losing exchange"),
                               PHRASE("Count the captures: one of them wins material.")},
    [MOTIF_REMOVED_DEFENDER] = {"removed-defender", PHRASE("Removing the defender"),
                                PHRASE("Get rid of a defender.")},
    [MOTIF_PROMOTION] = {"promotion", PHRASE("Promotion"), PHRASE("A pawn can get through.")},
    [MOTIF_KING_ATTACK] = {"king-attack", PHRASE("Attack on the king"),
                           PHRASE("Go after the king.")},
};

static bool find_mate(const struct evidence *evidence, struct reason *reason)
{
    const struct forecast *line = &evidence->line;
    struct chess_board end = *board_of(&evidence->position->setup);
    for (int i = 0; i < line->length; i++) {
        chess_play(&end, move_narrow(line->moves[i]));
    }
    if (line->score < SCORE_MATE_BOUND || chess_outcome(&end, 1).winner != evidence->gainer) {
        return false;
    }
    const bool is_against =
        evidence->question == QUESTION_ALLOWED || evidence->question == QUESTION_THREAT;
    const enum chess_motif plain = is_against ? MOTIF_MATE_ALLOWED : MOTIF_MATE_MISSED;
    const bool is_back_rank = chess_is_back_rank_mate(&end);
    reason->motif = &list[is_back_rank ? MOTIF_BACK_RANK_MATE : plain];
    reason->also = 1U << plain;
    reason->wins = true;
    reason->key = line->length - 1;
    reason->actor = flip_square(bits_lowest(checkers_of(&end, end.turn)));
    reason_add_target(reason, flip_square(king_square(&end, end.turn)));
    reason_set_line(reason, line->moves, line->length);
    reason_draw_line(reason, evidence, DRAWN_MATE_PLIES);

    const struct move_text text = reason_move_text(reason, evidence, 0);
    const struct argument first = as_moves(text.text);
    const struct argument winner = chess_as_colour(evidence->gainer);
    const struct argument moves = as_count((line->length + 1) / 2, "{0} move", "{0} moves");
    if (line->length == 1) {
        reason->text = is_back_rank ? MESSAGE("{0} is mate on the back rank", first)
                                    : MESSAGE("{0} is mate", first);
    } else if (is_back_rank) {
        reason->text =
            MESSAGE("{0} mates on the back rank in {1}, starting with {2}", winner, moves, first);
    } else {
        reason->text = MESSAGE("{0} mates in {1}, starting with {2}", winner, moves, first);
    }
    return true;
}

/* What a gain must exceed to be the mistake's doing: what the mistake itself took, and on top of
 * that whatever the gainer gets in the other future too. */
struct baseline {
    int debt;
    int taken_instead; /* by the move that missed the chance */
    struct chess_line otherwise;
};

static void set_baseline(struct baseline *baseline, const struct evidence *evidence)
{
    const struct position *before =
        evidence->before != NULL ? evidence->before : evidence->position;
    baseline->debt = material_lead(before, evidence->gainer) -
                     material_lead(evidence->position, evidence->gainer);
    baseline->taken_instead =
        evidence->question == QUESTION_MISSED
            ? max_int(chess_trade_gain(board_of(&before->setup), move_narrow(evidence->played)), 0)
            : 0;
    baseline->otherwise.length = 0;
    baseline->otherwise.gains[0] = 0;
    if (evidence->before != NULL) {
        chess_line_lay_out(&baseline->otherwise, board_of(&before->setup), evidence->otherwise,
                           evidence->gainer);
    }
}

static int gain_anyway(const struct baseline *baseline, int ply)
{
    const struct chess_line *other = &baseline->otherwise;
    const int first = min_int(ply + 1, other->length);
    int anyway = other->gains[first];
    for (int later = first; later <= min_int(first + RIVAL_PLIES, other->length); later++) {
        anyway = min_int(anyway, other->gains[later]);
    }
    return max_int(anyway, baseline->taken_instead);
}

/* Whether a gain is a fair share of a greater one. A piece always is. */
static bool is_fair_share(int part, int whole)
{
    return part > 0 && 2 * part >= min_int(whole, 2 * chess_worth(KNIGHT));
}

/* What the line had won before the tactic bore fruit: a pin does not explain the capture by which
 * its piece arrives. */
static int gain_without(const struct chess_line *line, const struct tactic *tactic)
{
    const int key = tactic->key;
    const bool is_its_point = tactic->payoff == key || tactic->motif == MOTIF_KING_ATTACK;
    const int taken = is_its_point ? 0 : chess_trade_gain(&line->boards[key], line->moves[key]);
    return line->gains[key] + max_int(taken, 0);
}

/* What the tactic nets, or 0 if it adds little to the moves before it. */
static int profit_of(const struct chess_line *line, const struct baseline *baseline,
                     const struct tactic *tactic)
{
    const int end = chess_line_calm_after(line, tactic->payoff);
    const int kept = chess_line_kept_gain(line, end);
    const int extra = kept - gain_anyway(baseline, end);
    /* After a quiet move they have a free choice, so only a heavy loss is likely to be forced. */
    const int least = tactic->is_forced ? 1 : 2;
    if (extra < least || !is_fair_share(kept - gain_without(line, tactic), kept - baseline->debt)) {
        return 0;
    }
    /* To take back is no news, but a trick that wins back what the mistake took is. */
    const bool is_trick = tactic->motif >= MOTIF_FORK && tactic->motif <= MOTIF_PIN;
    return max_int(extra - baseline->debt, is_trick ? 1 : 0);
}

static bool comes_before(const struct tactic *a, const struct tactic *b)
{
    if ((a->motif == MOTIF_KING_ATTACK) != (b->motif == MOTIF_KING_ATTACK)) {
        return b->motif == MOTIF_KING_ATTACK;
    }
    if (a->payoff != b->payoff) {
        return a->payoff < b->payoff;
    }
    return a->motif != b->motif ? a->motif < b->motif : a->key < b->key;
}

/* The first to win a fair share of all that the line wins. */
static const struct tactic *choose(const struct chess_line *line, const struct baseline *baseline,
                                   const struct tactics *tactics, uint32_t *motifs)
{
    int profits[MAX_TACTICS];
    int most = 0;
    for (int i = 0; i < tactics->count; i++) {
        profits[i] = profit_of(line, baseline, &tactics->items[i]);
        most = max_int(most, profits[i]);
    }
    const struct tactic *chosen = NULL;
    for (int i = 0; i < tactics->count; i++) {
        const struct tactic *tactic = &tactics->items[i];
        if (!is_fair_share(profits[i], most)) {
            continue;
        }
        *motifs |= 1U << tactic->motif;
        chosen = chosen == NULL || comes_before(tactic, chosen) ? tactic : chosen;
    }
    return chosen;
}

static void draw_tactic(const struct chess_line *line, const struct tactic *tactic,
                        const struct evidence *evidence, struct reason *reason)
{
    const int mover = flip_square(move_landing(line->moves[tactic->key]));
    reason_draw_line(reason, evidence, tactic->key + 1);
    for (int i = 0; i < reason->target_count; i++) {
        reason_add_spot(reason, reason->targets[i], EMPHASIS_TARGET, 0);
    }
    const int *targets = reason->targets;
    switch (tactic->motif) {
    case MOTIF_FORK:
    case MOTIF_DISCOVERED_ATTACK:
    case MOTIF_TRAPPED_PIECE:
        reason_add_arrow(reason, reason->actor, targets[0], EMPHASIS_TARGET);
        if (reason->target_count > 1) {
            reason_add_arrow(reason, mover, targets[1], EMPHASIS_TARGET);
        }
        break;
    case MOTIF_SKEWER:
    case MOTIF_PIN:
        reason_add_arrow(reason, reason->actor, targets[1], EMPHASIS_TARGET);
        break;
    default:
        break;
    }
}

static void give_tactic(const struct chess_line *line, const struct tactic *tactic,
                        const struct evidence *evidence, struct reason *reason)
{
    reason->motif = &list[tactic->motif];
    reason->length = chess_line_calm_after(line, tactic->payoff);
    for (int i = 0; i < reason->length; i++) {
        reason->line[i] = move_widen(line->moves[i]);
    }
    reason->gain = line->gains[reason->length];
    reason->key = tactic->key;
    reason->actor = flip_square(tactic->actor);
    if (tactic->first != NO_SQUARE) {
        reason_add_target(reason, flip_square(tactic->first));
    }
    if (tactic->second != NO_SQUARE) {
        reason_add_target(reason, flip_square(tactic->second));
    }
    draw_tactic(line, tactic, evidence, reason);
    chess_describe_tactic(evidence, line, tactic, reason);
}

/* A piece that is taken back after a capture of its own was traded, not left hanging. */
static void tell_trades_apart(const struct evidence *evidence, const struct baseline *baseline,
                              struct tactics *tactics)
{
    for (int i = 0; baseline->debt > 0 && i < tactics->count; i++) {
        struct tactic *tactic = &tactics->items[i];
        const chess_move mistake = move_narrow(evidence->played);
        const enum piece taken = taken_piece(board_of(&evidence->before->setup), mistake);
        if (tactic->motif == MOTIF_HANGING_PIECE && tactic->actor == move_to(mistake) &&
            taken > PAWN) {
            tactic->motif = MOTIF_LOSING_EXCHANGE;
        }
    }
}

/* A mate may be prepared by these. The others only win material, which is then beside the point. */
static uint32_t motifs_on_way_to_mate(const struct chess_line *line, const struct tactics *tactics)
{
    const uint32_t means = 1U << MOTIF_HANGING_PIECE | 1U << MOTIF_PIN |
                           1U << MOTIF_DISCOVERED_ATTACK | 1U << MOTIF_REMOVED_DEFENDER |
                           1U << MOTIF_PROMOTION;
    uint32_t motifs = 0;
    for (int i = 0; i < tactics->count; i++) {
        motifs |= 1U << tactics->items[i].motif & means;
    }
    for (int ply = 1; ply <= line->length; ply += 2) {
        motifs |= chess_pin_upholds_check(&line->boards[ply]) ? 1U << MOTIF_PIN : 0;
    }
    return motifs;
}

static bool find(const struct evidence *evidence, struct reason *reason)
{
    if (evidence->line.length == 0) {
        return true;
    }
    struct chess_line line;
    struct baseline baseline;
    struct tactics tactics;
    chess_line_lay_out(&line, board_of(&evidence->position->setup), evidence->line,
                       evidence->gainer);
    set_baseline(&baseline, evidence);
    chess_find_tactics(&line, &tactics);
    tell_trades_apart(evidence, &baseline, &tactics);
    if (find_mate(evidence, reason)) {
        reason->also |= motifs_on_way_to_mate(&line, &tactics);
        return true;
    }
    const struct tactic *chosen = choose(&line, &baseline, &tactics, &reason->also);
    if (chosen != NULL) {
        give_tactic(&line, chosen, evidence, reason);
    }
    return true;
}

static struct message name_gain(const struct position *start, const struct position *end,
                                dmk_colour gainer)
{
    return chess_name_gain(board_of(&start->setup), board_of(&end->setup), gainer);
}

const struct motifs chess_motifs = {
    .list = list,
    .count = CHESS_MOTIF_COUNT,
    .find = find,
    .name_gain = name_gain,
};
