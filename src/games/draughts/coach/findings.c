#include "draughts/coach/findings.h"

#include "draughts/draws.h"
#include "draughts/moves/generator.h"
#include "search/score.h"

enum {
    TACTIC_NODES = 40000,
    MOST_OFFERS = 4,
    LASTING_PLIES = 4,   /* a gain or a king must outlive these, or it was only lent */
    LATEST_THREAT = 4,   /* the last ply at which a trap or a threat may be set */
    LATEST_SQUEEZE = 10, /* and at which the moves may run out */
    LEAST_SHED = 2,      /* pieces, in antidraughts */
    LONGEST_RUN = 7,     /* plain moves on the way to a king */
    MOST_ASIDES = 2      /* of them by other pieces, without forcing a capture */
};

struct motif_search {
    const struct evidence *evidence;
    const struct draughts_variant *variant;
    struct tactics tactics;
    struct move_list replies;
    struct draughts_line otherwise;
    struct finding *finding;
};

static bool found(const struct motif_search *search, enum finding_kind kind, int key, int length)
{
    search->finding->kind = kind;
    search->finding->key = key;
    search->finding->length = length;
    return true;
}

/* Material */

/* What is gained by this ply and still there a little later. */
static int lasting_gain(const struct draughts_line *line, int ply)
{
    return min_int(draughts_line_gain_by(line, ply),
                   draughts_line_gain_by(line, ply + LASTING_PLIES));
}

/* What the gainer has by this ply of the line even in the other future. */
static int gain_anyway(const struct motif_search *search, int ply)
{
    const struct evidence *evidence = search->evidence;
    const struct draughts_line *otherwise = &search->otherwise;
    if (otherwise->length == 0 || evidence->question == QUESTION_THREAT) {
        return 0;
    }
    if (evidence->question == QUESTION_MISSED) {
        return lasting_gain(otherwise, ply);
    }
    /* That future starts a move earlier. If both moves capture, the larger capture counts. */
    const int taken =
        draughts_worth(&search->tactics, &otherwise->positions[0].board, evidence->played);
    return lasting_gain(otherwise, ply + 1) - min_int(taken, otherwise->positions[1].gain);
}

static bool gain_lasts(const struct motif_search *search, int end)
{
    const struct draughts_line *line = &search->finding->line;
    return lasting_gain(line, end) > 0 && line->positions[end].gain > gain_anyway(search, end);
}

/* Where the forced play from `start` has gained most, or `start` if it gains nothing. */
static int end_of_haul(const struct draughts_line *line, int start)
{
    int end = start;
    for (int ply = start; ply <= draughts_line_forced_until(line, start); ply++) {
        if (line->positions[ply].quiet && line->positions[ply].gain > line->positions[end].gain) {
            end = ply;
        }
    }
    return end;
}

static bool find_haul(const struct motif_search *search)
{
    const struct draughts_line *line = &search->finding->line;
    const int end = end_of_haul(line, 0);
    if (!gain_lasts(search, end)) {
        return false;
    }
    for (int ply = 0; ply < end; ply += 2) {
        if (line->positions[ply].quiet) {
            return found(search, FOUND_SHOT, ply, end);
        }
    }
    /* To a player who must capture anyway, only the choice of capture is news. */
    const struct evidence *evidence = search->evidence;
    if (evidence->question == QUESTION_MISSED &&
        line->positions[1].gain <= search->otherwise.positions[1].gain) {
        return false;
    }
    return found(search, FOUND_CAPTURE, 0, end);
}

/* Binds: positions in which every move loses material */

static struct tactic punishment(struct motif_search *search, const struct draughts_board *board,
                                struct move reply)
{
    struct draughts_board after = *board;
    draughts_play(search->variant, &after, reply);
    /* The fewest offers make the plainest line. */
    struct tactic tactic = {0};
    for (int offers = 0; offers <= MOST_OFFERS && tactic.gain <= 0; offers++) {
        tactic = draughts_best_tactic(&search->tactics, &after, offers);
        tactic.gain += draughts_worth(&search->tactics, board, reply);
    }
    return tactic;
}

/* Of the pieces in `hunted`, those that a reply does not get to safety. One that gives another
 * piece away only puts off the loss. */
static square_set still_hunted(square_set hunted, struct move reply, const struct tactic *tactic)
{
    const square_set taken = move_taken(tactic->moves[0]);
    if (!set_has(taken, move_to(reply))) {
        return hunted & taken;
    }
    return hunted;
}

/* The pieces that the gainer's best capture would take, if it were to move again. */
static square_set attacked_pieces(struct motif_search *search, struct draughts_board board,
                                  bool *threatened)
{
    board.turn = search->tactics.gainer;
    *threatened = draughts_best_tactic(&search->tactics, &board, MOST_OFFERS).gain > 0;
    const struct tactic capture = draughts_best_tactic(&search->tactics, &board, 0);
    return capture.gain > 0 ? move_taken(capture.moves[0]) : 0;
}

/* Makes the line show the trapped piece fall, where the engine prefers to give up another. */
static void show_trap(struct motif_search *search, int ply)
{
    struct finding *finding = search->finding;
    struct draughts_line *line = &finding->line;
    const struct draughts_board board = line->positions[ply].board;
    for (size_t i = 0; draughts_line_follow(line, finding->victim, ply, ply + 2) != NO_SQUARE &&
                       i < search->replies.count;
         i++) {
        const struct move reply = search->replies.moves[i];
        const struct tactic tactic = punishment(search, &board, reply);
        draughts_line_branch(line, &search->tactics, ply, &reply, 1);
        draughts_line_branch(line, &search->tactics, ply + 1, tactic.moves, tactic.length);
        finding->length = line->length;
    }
}

/* At `ply` the gainer's opponent is to move, and has no capture. */
static bool find_bind_at(struct motif_search *search, int ply)
{
    struct finding *finding = search->finding;
    const struct draughts_line *line = &finding->line;
    const struct draughts_board *board = &line->positions[ply].board;
    const int end = end_of_haul(line, ply + 1);
    if (line->positions[end].gain <= line->positions[ply].gain || !gain_lasts(search, end)) {
        return false;
    }

    bool threatened = false;
    square_set hunted = attacked_pieces(search, *board, &threatened);
    square_set falling = 0;
    move_list_clear(&search->replies);
    draughts_add_moves(search->variant, board, &search->replies);
    for (size_t i = 0; i < search->replies.count; i++) {
        const struct move reply = search->replies.moves[i];
        const struct tactic tactic = punishment(search, board, reply);
        if (tactic.gain <= 0) {
            return false;
        }
        const square_set taken = move_taken(tactic.moves[0]);
        hunted = still_hunted(hunted, reply, &tactic);
        falling |= set_has(taken, move_to(reply)) ? taken | set_of(move_from(reply)) : taken;
    }

    if (!threatened) {
        /* A null move changes who runs out of moves, so it shows no such threat. */
        return search->evidence->question != QUESTION_THREAT &&
               found(search, FOUND_ZUGZWANG, ply - 1, end);
    }
    if (ply - 1 > LATEST_THREAT) {
        return false;
    }
    hunted &= falling;
    if (set_count(hunted) != 1 ||
        draughts_line_follow(line, set_lowest(hunted), 0, ply) != set_lowest(hunted) ||
        !set_has(line->positions[0].board.pieces[board->turn], set_lowest(hunted))) {
        return found(search, FOUND_THREAT, ply - 1, end);
    }
    finding->victim = set_lowest(hunted);
    found(search, FOUND_TRAP, ply - 1, end);
    show_trap(search, ply);
    return true;
}

static bool find_bind(struct motif_search *search, int first_key, int last_key)
{
    const struct draughts_line *line = &search->finding->line;
    for (int ply = first_key + 1; ply <= last_key + 1 && ply < line->length; ply += 2) {
        if (line->positions[ply].quiet && find_bind_at(search, ply)) {
            return true;
        }
    }
    return false;
}

/* The end of the game */

static bool ends_in_a_win(const struct motif_search *search)
{
    const struct draughts_line *line = &search->finding->line;
    return search->evidence->line.score >= SCORE_MATE_BOUND &&
           !draughts_can_move(search->variant, &line->positions[line->length].board);
}

static bool find_blockade(const struct motif_search *search)
{
    const struct draughts_line *line = &search->finding->line;
    const struct draughts_board *last = &line->positions[line->length].board;
    return ends_in_a_win(search) && line->length - 1 <= LATEST_SQUEEZE &&
           last->pieces[last->turn] != 0 && !draughts_won_by_crowning(search->variant, last) &&
           found(search, FOUND_ZUGZWANG, line->length - 1, line->length);
}

/* In antidraughts material is no gain, and pieces are given to keep the other side capturing. */
static bool find_giveaway(const struct motif_search *search)
{
    const struct draughts_line *line = &search->finding->line;
    return ends_in_a_win(search) && draughts_line_forced_until(line, 0) == line->length &&
           found(search, FOUND_GIVEAWAY, 0, line->length);
}

/* Where the forced play from `start` has shed most pieces, and how many. */
static int most_shed(const struct draughts_line *line, int start, int *end)
{
    const int last = draughts_line_forced_until(line, start);
    int most = 0;
    for (int ply = start; ply <= last; ply++) {
        const int shed = set_count(line->positions[0].board.pieces[line->gainer]) -
                         set_count(line->positions[ply].board.pieces[line->gainer]) -
                         set_count(line->positions[0].board.pieces[opposite(line->gainer)]) +
                         set_count(line->positions[ply].board.pieces[opposite(line->gainer)]);
        if (line->positions[ply].quiet && shed > most) {
            most = shed;
            *end = ply;
        }
    }
    return most;
}

/* Short of a win, which says more. To be rid of pieces is no good in itself, so the engine must
 * favour the side that sheds them. */
static bool find_forced_captures(const struct motif_search *search)
{
    const struct evidence *evidence = search->evidence;
    const struct draughts_line *otherwise = &search->otherwise;
    int end = 0;
    const int anyway =
        otherwise->length > 0 ? most_shed(otherwise, !line_gainer_moves(otherwise, 0), &end) : 0;
    const int shed = most_shed(&search->finding->line, 0, &end);
    return evidence->line.score > 0 && evidence->line.score < SCORE_MATE_BOUND &&
           shed >= anyway + LEAST_SHED && end / 2 >= 2 &&
           found(search, FOUND_FORCED_CAPTURES, 0, end);
}

/* Kings */

/* Captures are left out, so that men thrown in the runner's way do not hide its run. */
static bool runs_straight(const struct draughts_line *line, int crowning)
{
    int runner = move_from(line->moves[crowning]);
    int steps = 0;
    int asides = 0;
    for (int ply = crowning - 2; ply >= 0; ply -= 2) {
        const bool runs = move_to(line->moves[ply]) == runner;
        runner = runs ? move_from(line->moves[ply]) : runner;
        steps += line->positions[ply].quiet;
        asides += !runs && line->positions[ply].quiet && line->positions[ply + 1].quiet;
    }
    return steps < LONGEST_RUN && asides <= MOST_ASIDES;
}

static bool find_breakthrough(const struct motif_search *search)
{
    const struct draughts_line *line = &search->finding->line;
    const dmk_colour gainer = line->gainer;
    const int ply = draughts_line_crowning(line, gainer);
    if (ply < 0 || board_kings(&line->positions[0].board, gainer) != 0 ||
        !runs_straight(line, ply)) {
        return false;
    }
    const int horizon = ply + 1 + LASTING_PLIES;
    const int answer = draughts_line_crowning(line, opposite(gainer));
    const int anyway = draughts_line_crowning(&search->otherwise, gainer);
    const bool crowns_anyway =
        search->evidence->question != QUESTION_THREAT && anyway >= 0 && anyway <= horizon;
    const int king = move_to(line->moves[ply]);
    return (answer < 0 || answer >= horizon) && !crowns_anyway &&
           draughts_line_follow(line, king, ply + 1, horizon) != NO_SQUARE &&
           found(search, FOUND_BREAKTHROUGH, ply, ply + 1);
}

/* The nearer a cause is to the start of the line, the better it explains. */
static bool find_any(struct motif_search *search)
{
    switch (search->variant->goal) {
    case GOAL_NO_MOVE:
        return find_giveaway(search) || find_forced_captures(search);
    case GOAL_FIRST_KING:
        if (ends_in_a_win(search) && find_breakthrough(search)) {
            return true;
        }
        break;
    case GOAL_LAST_MOVE:
        break;
    }
    return find_haul(search) || find_bind(search, 0, 0) || find_breakthrough(search) ||
           find_bind(search, 2, LATEST_SQUEEZE) || find_blockade(search);
}

bool draughts_find(const struct evidence *evidence, struct finding *finding)
{
    const struct game *game = position_game(evidence->position);
    struct motif_search search = {
        .evidence = evidence,
        .variant = draughts_variant(game),
        .tactics = {.game = game, .gainer = evidence->gainer, .nodes_left = TACTIC_NODES},
        .finding = finding,
    };
    finding->kind = FOUND_NOTHING;
    finding->victim = NO_SQUARE;
    if (evidence->line.length == 0) {
        return true;
    }
    draughts_line_start(&finding->line, &search.tactics, evidence->position, evidence->line);
    if (evidence->otherwise.length > 0) {
        draughts_line_start(&search.otherwise, &search.tactics, evidence->before,
                            evidence->otherwise);
    }
    find_any(&search);

    const bool complete = !search.tactics.stack.failed && !search.replies.failed;
    move_list_free(&search.tactics.stack);
    move_list_free(&search.replies);
    return complete;
}
