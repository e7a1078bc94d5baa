/* The words and arrows for what findings.c finds. */
#include "draughts/coach/motifs.h"

#include "draughts/coach/findings.h"
#include "draughts/moves/generator.h"
#include "draughts/text/text.h"
#include "search/score.h"

static const struct motif list[] = {
    [FOUND_CAPTURE] = {"capture", PHRASE("Lost piece"), PHRASE("Look for a capture that gains.")},
    [FOUND_SHOT] = {"shot", PHRASE("Shot"), PHRASE("Look for a shot: give, and take back more.")},
    [FOUND_BREAKTHROUGH] = {"breakthrough", PHRASE("Breakthrough"),
                            PHRASE("Look for a way through to king.")},
    [FOUND_TRAP] = {"trapped-piece", PHRASE("Trapped piece"),
                    PHRASE("Look for a piece that cannot get away.")},
    [FOUND_THREAT] = {"unstoppable-threat", PHRASE("Unstoppable threat"),
                      PHRASE("Look for a threat that cannot be met.")},
    [FOUND_ZUGZWANG] = {"no-safe-move", PHRASE("Out of safe moves"),
                        PHRASE("Leave your opponent with no safe move.")},
    [FOUND_FORCED_CAPTURES] =
        {"forced-captures", PHRASE("Forced captures"),
         PHRASE("Look for a way to make your opponent capture again and again.")},
    [FOUND_GIVEAWAY] = {"giveaway", PHRASE("Giveaway"),
                        PHRASE("You can keep your opponent capturing to the end.")},
};

/* The pieces of every sentence. */
struct sentence_parts {
    const struct evidence *evidence;
    const struct finding *finding;
    struct argument gainer;
    struct argument loser;
    struct argument first; /* the move that starts it */
    struct argument moves; /* how many the gainer makes up to the key move */
    struct pieces given;
    struct pieces taken;
};

static int piece_count(struct pieces pieces)
{
    return pieces.men + pieces.kings;
}

static struct message name_pieces(struct pieces pieces)
{
    const struct argument men = as_count(pieces.men, "{0} man", "{0} men");
    const struct argument kings = as_count(pieces.kings, "{0} king", "{0} kings");
    if (pieces.men > 0 && pieces.kings > 0) {
        return MESSAGE("{0} and {1}", kings, men);
    }
    return MESSAGE("{0}", pieces.kings > 0 ? kings : men);
}

static const struct draughts_board *last_board(const struct finding *finding)
{
    return &finding->line.positions[finding->length].board;
}

static bool ends_the_game(const struct sentence_parts *parts)
{
    const struct game *game = position_game(parts->evidence->position);
    return !draughts_can_move(draughts_variant(game), last_board(parts->finding));
}

static bool gains_a_king(const struct finding *finding)
{
    const dmk_colour gainer = finding->line.gainer;
    return set_count(board_kings(last_board(finding), gainer)) >
           set_count(board_kings(&finding->line.positions[0].board, gainer));
}

static struct message describe_haul(const struct sentence_parts *parts)
{
    const struct message given = name_pieces(parts->given);
    const struct message taken = name_pieces(parts->taken);
    if (piece_count(parts->given) == 0) {
        if (gains_a_king(parts->finding)) {
            return MESSAGE("{0} takes {1} and makes a king", parts->first, as_message(&taken));
        }
        const struct evidence *evidence = parts->evidence;
        const bool is_free =
            evidence->question == QUESTION_ALLOWED && move_taken(evidence->played) == 0;
        return is_free ? MESSAGE("{0} takes {1} for nothing", parts->first, as_message(&taken))
                       : MESSAGE("{0} takes {1}", parts->first, as_message(&taken));
    }
    if (parts->finding->kind == FOUND_CAPTURE) {
        return MESSAGE("{0} takes {1} and loses only {2}, starting with {3}", parts->gainer,
                       as_message(&taken), as_message(&given), parts->first);
    }
    if (gains_a_king(parts->finding)) {
        return MESSAGE("{0} gives {1}, takes {2} and makes a king, in a shot that starts with {3}",
                       parts->gainer, as_message(&given), as_message(&taken), parts->first);
    }
    return MESSAGE("{0} gives {1} and takes {2}, in a shot that starts with {3}", parts->gainer,
                   as_message(&given), as_message(&taken), parts->first);
}

static struct message describe_breakthrough(const struct sentence_parts *parts)
{
    const struct finding *finding = parts->finding;
    const struct cell_name square = draughts_square_name(
        &parts->evidence->position->setup, move_to(finding->line.moves[finding->key]));
    if (finding->key == 0) {
        return MESSAGE("{0} makes a king", parts->first);
    }
    if (piece_count(parts->given) == 0 || finding->line.positions[1].quiet) {
        return MESSAGE("{0} breaks through to king on {1}, starting with {2}", parts->gainer,
                       as_text(square.text), parts->first);
    }
    const struct message given = name_pieces(parts->given);
    if (piece_count(parts->taken) == 0) {
        return MESSAGE("{0} gives {1} and breaks through to king on {2}, starting with {3}",
                       parts->gainer, as_message(&given), as_text(square.text), parts->first);
    }
    const struct message taken = name_pieces(parts->taken);
    return MESSAGE("{0} gives {1}, takes {2} and breaks through to king on {3}, starting with {4}",
                   parts->gainer, as_message(&given), as_message(&taken), as_text(square.text),
                   parts->first);
}

static struct message describe_trap(const struct sentence_parts *parts)
{
    const struct finding *finding = parts->finding;
    const struct cell_name name =
        draughts_square_name(&parts->evidence->position->setup, finding->victim);
    const struct argument square = as_text(name.text);
    const bool is_king = set_has(finding->line.positions[0].board.kings, finding->victim);
    if (finding->key == 0) {
        return is_king ? MESSAGE("{0} traps the king on {1}", parts->first, square)
                       : MESSAGE("{0} traps the man on {1}", parts->first, square);
    }
    return is_king ? MESSAGE("{0} traps the king on {1} in {2}, starting with {3}", parts->gainer,
                             square, parts->moves, parts->first)
                   : MESSAGE("{0} traps the man on {1} in {2}, starting with {3}", parts->gainer,
                             square, parts->moves, parts->first);
}

static struct message describe_threat(const struct sentence_parts *parts)
{
    if (parts->finding->key == 0) {
        return MESSAGE("{0} makes a threat that {1} cannot meet without losing material",
                       parts->first, parts->loser);
    }
    return MESSAGE("{0} leads in {1} to a threat that {2} cannot meet without losing material",
                   parts->first, parts->moves, parts->loser);
}

static struct message describe_zugzwang(const struct sentence_parts *parts)
{
    const struct finding *finding = parts->finding;
    const bool is_blocked = finding->key == finding->length - 1;
    if (finding->key == 0) {
        return is_blocked
                   ? MESSAGE("{0} leaves {1} with no move at all", parts->first, parts->loser)
                   : MESSAGE("{0} leaves {1} with no safe move", parts->first, parts->loser);
    }
    return is_blocked ? MESSAGE("{0} leaves {1} with no move at all in {2}, starting with {3}",
                                parts->gainer, parts->loser, parts->moves, parts->first)
                      : MESSAGE("{0} leaves {1} with no safe move in {2}, starting with {3}",
                                parts->gainer, parts->loser, parts->moves, parts->first);
}

static struct message describe_forced_captures(const struct sentence_parts *parts)
{
    const struct message given = name_pieces(parts->given);
    return MESSAGE("{0} forces {1} in a row and gives away {2}, starting with {3}", parts->gainer,
                   as_count(parts->finding->length / 2, "{0} capture", "{0} captures"),
                   as_message(&given), parts->first);
}

static struct message describe_giveaway(const struct sentence_parts *parts)
{
    const struct message given = name_pieces(parts->given);
    if (last_board(parts->finding)->pieces[parts->evidence->gainer] != 0) {
        return MESSAGE("{0} gives away {1} by force and wins with no move left, starting with {2}",
                       parts->gainer, as_message(&given), parts->first);
    }
    return MESSAGE("{0} gives away {1} by force and wins with no piece left, starting with {2}",
                   parts->gainer, as_message(&given), parts->first);
}

static struct message describe(const struct sentence_parts *parts)
{
    switch (parts->finding->kind) {
    case FOUND_BREAKTHROUGH:
        return describe_breakthrough(parts);
    case FOUND_TRAP:
        return describe_trap(parts);
    case FOUND_THREAT:
        return describe_threat(parts);
    case FOUND_ZUGZWANG:
        return describe_zugzwang(parts);
    case FOUND_FORCED_CAPTURES:
        return describe_forced_captures(parts);
    case FOUND_GIVEAWAY:
        return describe_giveaway(parts);
    default:
        return describe_haul(parts);
    }
}

/* For a proof that ends the game. Some clauses say so themselves. */
static struct message describe_win(const struct sentence_parts *parts)
{
    const struct finding *finding = parts->finding;
    const struct message clause = describe(parts);
    const bool says_so = finding->kind == FOUND_GIVEAWAY ||
                         (finding->kind == FOUND_ZUGZWANG && finding->key == finding->length - 1);
    return says_so ? clause : MESSAGE("{0}, which wins the game", as_message(&clause));
}

static int cell_of(const struct evidence *evidence, int square)
{
    return draughts_cell(draughts_variant(position_game(evidence->position))->shape, square);
}

static void mark_target(const struct evidence *evidence, int square, struct reason *reason)
{
    reason_add_spot(reason, cell_of(evidence, square), EMPHASIS_TARGET, 0);
    reason_add_target(reason, cell_of(evidence, square));
}

/* The opponent's moves during a run would only clutter the board. */
static void draw_run(const struct evidence *evidence, const struct finding *finding,
                     struct reason *reason)
{
    const struct draughts_line *line = &finding->line;
    const int forced = min_int(draughts_line_forced_until(line, 0), finding->length);
    reason_draw_line(reason, evidence, forced);
    for (int ply = forced + 1; ply < finding->length; ply += 2) {
        const struct move move = line->moves[ply];
        if (draughts_line_follow(line, move_to(move), ply + 1, finding->length) ==
            move_to(line->moves[finding->key])) {
            reason_add_arrow(reason, cell_of(evidence, move_from(move)),
                             cell_of(evidence, move_to(move)), EMPHASIS_MOVE);
        }
    }
    mark_target(evidence, move_to(line->moves[finding->key]), reason);
}

static void draw(const struct evidence *evidence, const struct finding *finding,
                 struct reason *reason)
{
    const struct draughts_line *line = &finding->line;
    if (finding->kind == FOUND_BREAKTHROUGH) {
        draw_run(evidence, finding, reason);
        return;
    }
    const bool is_bind = finding->kind >= FOUND_TRAP && finding->kind <= FOUND_ZUGZWANG;
    reason_draw_line(reason, evidence,
                     is_bind && finding->key > 0 ? finding->key + 1 : finding->length);
    if (finding->kind == FOUND_TRAP) {
        mark_target(evidence, finding->victim, reason);
        return;
    }
    /* The pieces whose fall is the point, where they stand now. */
    const bool sheds = finding->kind == FOUND_FORCED_CAPTURES || finding->kind == FOUND_GIVEAWAY;
    const dmk_colour owner = sheds ? line->gainer : opposite(line->gainer);
    for (square_set left = line->positions[0].board.pieces[owner]; left != 0;) {
        const int square = set_pop(&left);
        if (draughts_line_follow(line, square, 0, finding->length) == NO_SQUARE) {
            mark_target(evidence, square, reason);
        }
    }
}

static void explain(const struct evidence *evidence, const struct finding *finding,
                    struct reason *reason)
{
    const struct draughts_line *line = &finding->line;
    const dmk_colour gainer = evidence->gainer;
    reason_set_line(reason, line->moves, finding->length);
    const struct move_text first = reason_move_text(reason, evidence, 0);
    const struct sentence_parts parts = {
        .evidence = evidence,
        .finding = finding,
        .gainer = as_phrase(colour_name(gainer)),
        .loser = as_phrase(colour_name(opposite(gainer))),
        .first = as_moves(first.text),
        .moves = as_count(finding->key / 2 + 1, "{0} move", "{0} moves"),
        .given = draughts_line_losses(line, gainer, finding->length),
        .taken = draughts_line_losses(line, opposite(gainer), finding->length),
    };
    struct position end = *evidence->position;
    *draughts_edit_board(&end.setup) = *last_board(finding);

    reason->motif = &list[finding->kind];
    reason->wins = ends_the_game(&parts) && evidence->line.score >= SCORE_MATE_BOUND;
    reason->text = reason->wins ? describe_win(&parts) : describe(&parts);
    reason->gain = material_lead(&end, gainer) - material_lead(evidence->position, gainer);
    reason->given = piece_count(parts.given);
    reason->taken = piece_count(parts.taken);
    reason->key = finding->key;
    reason->actor = cell_of(evidence, move_to(line->moves[finding->key]));
    if (finding->kind == FOUND_SHOT && gains_a_king(finding)) {
        reason->also |= 1U << FOUND_BREAKTHROUGH;
    }
    draw(evidence, finding, reason);
}

static bool find(const struct evidence *evidence, struct reason *reason)
{
    struct finding finding;
    if (!draughts_find(evidence, &finding)) {
        return false;
    }
    if (finding.kind != FOUND_NOTHING) {
        explain(evidence, &finding, reason);
    }
    return true;
}

/* Once a king comes or goes, a bare count would mislead. */
static struct message name_gain(const struct position *start, const struct position *end,
                                dmk_colour gainer)
{
    const struct draughts_board *first = draughts_board(&start->setup);
    const struct draughts_board *last = draughts_board(&end->setup);
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        if (set_count(board_kings(first, colour)) != set_count(board_kings(last, colour))) {
            return MESSAGE("material");
        }
    }
    return name_pieces(
        (struct pieces){.men = material_lead(end, gainer) - material_lead(start, gainer)});
}

/* A side that must capture cannot ask what happens if it does not. */
static bool stand_still(struct position *position)
{
    const struct game *game = position_game(position);
    const struct draughts_board *board = draughts_board(&position->setup);
    return draughts_capturers(draughts_variant(game), board, board->turn) == 0 &&
           game->rules->play_null(position);
}

const struct motifs draughts_motifs = {
    .list = list,
    .count = COUNT_OF(list),
    .find = find,
    .stand_still = stand_still,
    .name_gain = name_gain,
};
