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
struct telling {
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
    return &finding->course.stops[finding->length].board;
}

static bool ends_the_game(const struct telling *telling)
{
    const struct game *game = position_game(telling->evidence->position);
    return !draughts_can_move(draughts_variant(game), last_board(telling->finding));
}

static bool gains_a_king(const struct finding *finding)
{
    const dmk_colour gainer = finding->course.gainer;
    return set_count(board_kings(last_board(finding), gainer)) >
           set_count(board_kings(&finding->course.stops[0].board, gainer));
}

static struct message describe_haul(const struct telling *telling)
{
    const struct message given = name_pieces(telling->given);
    const struct message taken = name_pieces(telling->taken);
    if (piece_count(telling->given) == 0) {
        if (gains_a_king(telling->finding)) {
            return MESSAGE("{0} takes {1} and makes a king", telling->first, as_message(&taken));
        }
        const struct evidence *evidence = telling->evidence;
        const bool is_free =
            evidence->question == QUESTION_ALLOWED && move_taken(evidence->played) == 0;
        return is_free ? MESSAGE("{0} takes {1} for nothing", telling->first, as_message(&taken))
                       : MESSAGE("{0} takes {1}", telling->first, as_message(&taken));
    }
    if (telling->finding->kind == FOUND_CAPTURE) {
        return MESSAGE("{0} takes {1} and loses only {2}, starting with {3}", telling->gainer,
                       as_message(&taken), as_message(&given), telling->first);
    }
    if (gains_a_king(telling->finding)) {
        return MESSAGE("{0} gives {1}, takes {2} and makes a king, in a shot that starts with {3}",
                       telling->gainer, as_message(&given), as_message(&taken), telling->first);
    }
    return MESSAGE("{0} gives {1} and takes {2}, in a shot that starts with {3}", telling->gainer,
                   as_message(&given), as_message(&taken), telling->first);
}

static struct message describe_breakthrough(const struct telling *telling)
{
    const struct finding *finding = telling->finding;
    const struct cell_name square = draughts_square_name(
        &telling->evidence->position->setup, move_to(finding->course.moves[finding->key]));
    if (finding->key == 0) {
        return MESSAGE("{0} makes a king", telling->first);
    }
    if (piece_count(telling->given) == 0 || finding->course.stops[1].quiet) {
        return MESSAGE("{0} breaks through to king on {1}, starting with {2}", telling->gainer,
                       as_text(square.text), telling->first);
    }
    const struct message given = name_pieces(telling->given);
    if (piece_count(telling->taken) == 0) {
        return MESSAGE("{0} gives {1} and breaks through to king on {2}, starting with {3}",
                       telling->gainer, as_message(&given), as_text(square.text), telling->first);
    }
    const struct message taken = name_pieces(telling->taken);
    return MESSAGE("{0} gives {1}, takes {2} and breaks through to king on {3}, starting with {4}",
                   telling->gainer, as_message(&given), as_message(&taken), as_text(square.text),
                   telling->first);
}

static struct message describe_trap(const struct telling *telling)
{
    const struct finding *finding = telling->finding;
    const struct cell_name name =
        draughts_square_name(&telling->evidence->position->setup, finding->victim);
    const struct argument square = as_text(name.text);
    const bool is_king = set_has(finding->course.stops[0].board.kings, finding->victim);
    if (finding->key == 0) {
        return is_king ? MESSAGE("{0} traps the king on {1}", telling->first, square)
                       : MESSAGE("{0} traps the man on {1}", telling->first, square);
    }
    return is_king ? MESSAGE("{0} traps the king on {1} in {2}, starting with {3}", telling->gainer,
                             square, telling->moves, telling->first)
                   : MESSAGE("{0} traps the man on {1} in {2}, starting with {3}", telling->gainer,
                             square, telling->moves, telling->first);
}

static struct message describe_threat(const struct telling *telling)
{
    if (telling->finding->key == 0) {
        return MESSAGE("{0} makes a threat that {1} cannot meet without losing material",
                       telling->first, telling->loser);
    }
    return MESSAGE("{0} leads in {1} to a threat that {2} cannot meet without losing material",
                   telling->first, telling->moves, telling->loser);
}

static struct message describe_zugzwang(const struct telling *telling)
{
    const struct finding *finding = telling->finding;
    const bool is_blocked = finding->key == finding->length - 1;
    if (finding->key == 0) {
        return is_blocked
                   ? MESSAGE("{0} leaves {1} with no move at all", telling->first, telling->loser)
                   : MESSAGE("{0} leaves {1} with no safe move", telling->first, telling->loser);
    }
    return is_blocked ? MESSAGE("{0} leaves {1} with no move at all in {2}, starting with {3}",
                                telling->gainer, telling->loser, telling->moves, telling->first)
                      : MESSAGE("{0} leaves {1} with no safe move in {2}, starting with {3}",
                                telling->gainer, telling->loser, telling->moves, telling->first);
}

static struct message describe_forced_captures(const struct telling *telling)
{
    const struct message given = name_pieces(telling->given);
    return MESSAGE("{0} forces {1} in a row and gives away {2}, starting with {3}", telling->gainer,
                   as_count(telling->finding->length / 2, "{0} capture", "{0} captures"),
                   as_message(&given), telling->first);
}

static struct message describe_giveaway(const struct telling *telling)
{
    const struct message given = name_pieces(telling->given);
    if (last_board(telling->finding)->pieces[telling->evidence->gainer] != 0) {
        return MESSAGE("{0} gives away {1} by force and wins with no move left, starting with {2}",
                       telling->gainer, as_message(&given), telling->first);
    }
    return MESSAGE("{0} gives away {1} by force and wins with no piece left, starting with {2}",
                   telling->gainer, as_message(&given), telling->first);
}

static struct message describe(const struct telling *telling)
{
    switch (telling->finding->kind) {
    case FOUND_BREAKTHROUGH:
        return describe_breakthrough(telling);
    case FOUND_TRAP:
        return describe_trap(telling);
    case FOUND_THREAT:
        return describe_threat(telling);
    case FOUND_ZUGZWANG:
        return describe_zugzwang(telling);
    case FOUND_FORCED_CAPTURES:
        return describe_forced_captures(telling);
    case FOUND_GIVEAWAY:
        return describe_giveaway(telling);
    default:
        return describe_haul(telling);
    }
}

/* For a proof that ends the game. Some clauses say so themselves. */
static struct message describe_win(const struct telling *telling)
{
    const struct finding *finding = telling->finding;
    const struct message clause = describe(telling);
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
    const struct course *course = &finding->course;
    const int forced = min_int(draughts_course_forced_until(course, 0), finding->length);
    reason_draw_line(reason, evidence, forced);
    for (int ply = forced + 1; ply < finding->length; ply += 2) {
        const struct move move = course->moves[ply];
        if (draughts_course_follow(course, move_to(move), ply + 1, finding->length) ==
            move_to(course->moves[finding->key])) {
            reason_add_arrow(reason, cell_of(evidence, move_from(move)),
                             cell_of(evidence, move_to(move)), EMPHASIS_MOVE);
        }
    }
    mark_target(evidence, move_to(course->moves[finding->key]), reason);
}

static void draw(const struct evidence *evidence, const struct finding *finding,
                 struct reason *reason)
{
    const struct course *course = &finding->course;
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
    const dmk_colour owner = sheds ? course->gainer : opposite(course->gainer);
    for (square_set left = course->stops[0].board.pieces[owner]; left != 0;) {
        const int square = set_pop(&left);
        if (draughts_course_follow(course, square, 0, finding->length) == NO_SQUARE) {
            mark_target(evidence, square, reason);
        }
    }
}

static void explain(const struct evidence *evidence, const struct finding *finding,
                    struct reason *reason)
{
    const struct course *course = &finding->course;
    const dmk_colour gainer = evidence->gainer;
    reason_set_line(reason, course->moves, finding->length);
    const struct move_text first = reason_move_text(reason, evidence, 0);
    const struct telling telling = {
        .evidence = evidence,
        .finding = finding,
        .gainer = as_phrase(colour_name(gainer)),
        .loser = as_phrase(colour_name(opposite(gainer))),
        .first = as_moves(first.text),
        .moves = as_count(finding->key / 2 + 1, "{0} move", "{0} moves"),
        .given = draughts_course_losses(course, gainer, finding->length),
        .taken = draughts_course_losses(course, opposite(gainer), finding->length),
    };
    struct position end = *evidence->position;
    *draughts_edit_board(&end.setup) = *last_board(finding);

    reason->motif = &list[finding->kind];
    reason->wins = ends_the_game(&telling) && evidence->line.score >= SCORE_MATE_BOUND;
    reason->text = reason->wins ? describe_win(&telling) : describe(&telling);
    reason->gain = material_lead(&end, gainer) - material_lead(evidence->position, gainer);
    reason->given = piece_count(telling.given);
    reason->taken = piece_count(telling.taken);
    reason->key = finding->key;
    reason->actor = cell_of(evidence, move_to(course->moves[finding->key]));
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
