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

struct inquiry {
    const struct evidence *evidence;
    const struct draughts_variant *variant;
    struct tactics tactics;
    struct move_list replies;
    struct course otherwise;
    struct finding *finding;
};

static bool found(const struct inquiry *inquiry, enum finding_kind kind, int key, int length)
{
    inquiry->finding->kind = kind;
    inquiry->finding->key = key;
    inquiry->finding->length = length;
    return true;
}

/* Material */

/* What is gained by this ply and still there a little later. */
static int lasting_gain(const struct course *course, int ply)
{
    return min_int(draughts_course_gain_by(course, ply),
                   draughts_course_gain_by(course, ply + LASTING_PLIES));
}

/* What the gainer has by this ply of the course even in the other future. */
static int gain_anyway(const struct inquiry *inquiry, int ply)
{
    const struct evidence *evidence = inquiry->evidence;
    const struct course *otherwise = &inquiry->otherwise;
    if (otherwise->length == 0 || evidence->question == QUESTION_THREAT) {
        return 0;
    }
    if (evidence->question == QUESTION_MISSED) {
        return lasting_gain(otherwise, ply);
    }
    /* That future starts a move earlier. If both moves capture, the larger capture counts. */
    const int taken =
        draughts_worth(&inquiry->tactics, &otherwise->stops[0].board, evidence->played);
    return lasting_gain(otherwise, ply + 1) - min_int(taken, otherwise->stops[1].gain);
}

static bool gain_lasts(const struct inquiry *inquiry, int end)
{
    const struct course *course = &inquiry->finding->course;
    return lasting_gain(course, end) > 0 && course->stops[end].gain > gain_anyway(inquiry, end);
}

/* Where the forced play from `start` has gained most, or `start` if it gains nothing. */
static int end_of_haul(const struct course *course, int start)
{
    int end = start;
    for (int ply = start; ply <= draughts_course_forced_until(course, start); ply++) {
        if (course->stops[ply].quiet && course->stops[ply].gain > course->stops[end].gain) {
            end = ply;
        }
    }
    return end;
}

static bool find_haul(const struct inquiry *inquiry)
{
    const struct course *course = &inquiry->finding->course;
    const int end = end_of_haul(course, 0);
    if (!gain_lasts(inquiry, end)) {
        return false;
    }
    for (int ply = 0; ply < end; ply += 2) {
        if (course->stops[ply].quiet) {
            return found(inquiry, FOUND_SHOT, ply, end);
        }
    }
    /* To a player who must capture anyway, only the choice of capture is news. */
    const struct evidence *evidence = inquiry->evidence;
    if (evidence->question == QUESTION_MISSED &&
        course->stops[1].gain <= inquiry->otherwise.stops[1].gain) {
        return false;
    }
    return found(inquiry, FOUND_CAPTURE, 0, end);
}

/* Binds: positions in which every move loses material */

static struct tactic punishment(struct inquiry *inquiry, const struct draughts_board *board,
                                struct move reply)
{
    struct draughts_board after = *board;
    draughts_play(inquiry->variant, &after, reply);
    /* The fewest offers make the plainest line. */
    struct tactic tactic = {0};
    for (int offers = 0; offers <= MOST_OFFERS && tactic.gain <= 0; offers++) {
        tactic = draughts_best_tactic(&inquiry->tactics, &after, offers);
        tactic.gain += draughts_worth(&inquiry->tactics, board, reply);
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
static square_set attacked_pieces(struct inquiry *inquiry, struct draughts_board board,
                                  bool *threatened)
{
    board.turn = inquiry->tactics.gainer;
    *threatened = draughts_best_tactic(&inquiry->tactics, &board, MOST_OFFERS).gain > 0;
    const struct tactic capture = draughts_best_tactic(&inquiry->tactics, &board, 0);
    return capture.gain > 0 ? move_taken(capture.moves[0]) : 0;
}

/* Makes the course show the trapped piece fall, where the engine prefers to give up another. */
static void show_trap(struct inquiry *inquiry, int ply)
{
    struct finding *finding = inquiry->finding;
    struct course *course = &finding->course;
    const struct draughts_board board = course->stops[ply].board;
    for (size_t i = 0; draughts_course_follow(course, finding->victim, ply, ply + 2) != NO_SQUARE &&
                       i < inquiry->replies.count;
         i++) {
        const struct move reply = inquiry->replies.moves[i];
        const struct tactic tactic = punishment(inquiry, &board, reply);
        draughts_course_branch(course, &inquiry->tactics, ply, &reply, 1);
        draughts_course_branch(course, &inquiry->tactics, ply + 1, tactic.moves, tactic.length);
        finding->length = course->length;
    }
}

/* At `ply` the gainer's opponent is to move, and has no capture. */
static bool find_bind_at(struct inquiry *inquiry, int ply)
{
    struct finding *finding = inquiry->finding;
    const struct course *course = &finding->course;
    const struct draughts_board *board = &course->stops[ply].board;
    const int end = end_of_haul(course, ply + 1);
    if (course->stops[end].gain <= course->stops[ply].gain || !gain_lasts(inquiry, end)) {
        return false;
    }

    bool threatened = false;
    square_set hunted = attacked_pieces(inquiry, *board, &threatened);
    square_set falling = 0;
    move_list_clear(&inquiry->replies);
    draughts_add_moves(inquiry->variant, board, &inquiry->replies);
    for (size_t i = 0; i < inquiry->replies.count; i++) {
        const struct move reply = inquiry->replies.moves[i];
        const struct tactic tactic = punishment(inquiry, board, reply);
        if (tactic.gain <= 0) {
            return false;
        }
        const square_set taken = move_taken(tactic.moves[0]);
        hunted = still_hunted(hunted, reply, &tactic);
        falling |= set_has(taken, move_to(reply)) ? taken | set_of(move_from(reply)) : taken;
    }

    if (!threatened) {
        /* A null move changes who runs out of moves, so it shows no such threat. */
        return inquiry->evidence->question != QUESTION_THREAT &&
               found(inquiry, FOUND_ZUGZWANG, ply - 1, end);
    }
    if (ply - 1 > LATEST_THREAT) {
        return false;
    }
    hunted &= falling;
    if (set_count(hunted) != 1 ||
        draughts_course_follow(course, set_lowest(hunted), 0, ply) != set_lowest(hunted) ||
        !set_has(course->stops[0].board.pieces[board->turn], set_lowest(hunted))) {
        return found(inquiry, FOUND_THREAT, ply - 1, end);
    }
    finding->victim = set_lowest(hunted);
    found(inquiry, FOUND_TRAP, ply - 1, end);
    show_trap(inquiry, ply);
    return true;
}

static bool find_bind(struct inquiry *inquiry, int first_key, int last_key)
{
    const struct course *course = &inquiry->finding->course;
    for (int ply = first_key + 1; ply <= last_key + 1 && ply < course->length; ply += 2) {
        if (course->stops[ply].quiet && find_bind_at(inquiry, ply)) {
            return true;
        }
    }
    return false;
}

/* The end of the game */

static bool ends_in_a_win(const struct inquiry *inquiry)
{
    const struct course *course = &inquiry->finding->course;
    return inquiry->evidence->line.score >= SCORE_MATE_BOUND &&
           !draughts_can_move(inquiry->variant, &course->stops[course->length].board);
}

static bool find_blockade(const struct inquiry *inquiry)
{
    const struct course *course = &inquiry->finding->course;
    const struct draughts_board *last = &course->stops[course->length].board;
    return ends_in_a_win(inquiry) && course->length - 1 <= LATEST_SQUEEZE &&
           last->pieces[last->turn] != 0 && !draughts_won_by_crowning(inquiry->variant, last) &&
           found(inquiry, FOUND_ZUGZWANG, course->length - 1, course->length);
}

/* In antidraughts material is no gain, and pieces are given to keep the other side capturing. */
static bool find_giveaway(const struct inquiry *inquiry)
{
    const struct course *course = &inquiry->finding->course;
    return ends_in_a_win(inquiry) && draughts_course_forced_until(course, 0) == course->length &&
           found(inquiry, FOUND_GIVEAWAY, 0, course->length);
}

/* Where the forced play from `start` has shed most pieces, and how many. */
static int most_shed(const struct course *course, int start, int *end)
{
    const int last = draughts_course_forced_until(course, start);
    int most = 0;
    for (int ply = start; ply <= last; ply++) {
        const int shed = set_count(course->stops[0].board.pieces[course->gainer]) -
                         set_count(course->stops[ply].board.pieces[course->gainer]) -
                         set_count(course->stops[0].board.pieces[opposite(course->gainer)]) +
                         set_count(course->stops[ply].board.pieces[opposite(course->gainer)]);
        if (course->stops[ply].quiet && shed > most) {
            most = shed;
            *end = ply;
        }
    }
    return most;
}

/* Short of a win, which says more. To be rid of pieces is no good in itself, so the engine must
 * favour the side that sheds them. */
static bool find_forced_captures(const struct inquiry *inquiry)
{
    const struct evidence *evidence = inquiry->evidence;
    const struct course *otherwise = &inquiry->otherwise;
    int end = 0;
    const int anyway =
        otherwise->length > 0 ? most_shed(otherwise, !course_gainer_moves(otherwise, 0), &end) : 0;
    const int shed = most_shed(&inquiry->finding->course, 0, &end);
    return evidence->line.score > 0 && evidence->line.score < SCORE_MATE_BOUND &&
           shed >= anyway + LEAST_SHED && end / 2 >= 2 &&
           found(inquiry, FOUND_FORCED_CAPTURES, 0, end);
}

/* Kings */

/* Captures are left out, so that men thrown in the runner's way do not hide its run. */
static bool runs_straight(const struct course *course, int crowning)
{
    int runner = move_from(course->moves[crowning]);
    int steps = 0;
    int asides = 0;
    for (int ply = crowning - 2; ply >= 0; ply -= 2) {
        const bool runs = move_to(course->moves[ply]) == runner;
        runner = runs ? move_from(course->moves[ply]) : runner;
        steps += course->stops[ply].quiet;
        asides += !runs && course->stops[ply].quiet && course->stops[ply + 1].quiet;
    }
    return steps < LONGEST_RUN && asides <= MOST_ASIDES;
}

static bool find_breakthrough(const struct inquiry *inquiry)
{
    const struct course *course = &inquiry->finding->course;
    const dmk_colour gainer = course->gainer;
    const int ply = draughts_course_crowning(course, gainer);
    if (ply < 0 || board_kings(&course->stops[0].board, gainer) != 0 ||
        !runs_straight(course, ply)) {
        return false;
    }
    const int horizon = ply + 1 + LASTING_PLIES;
    const int answer = draughts_course_crowning(course, opposite(gainer));
    const int anyway = draughts_course_crowning(&inquiry->otherwise, gainer);
    const bool crowns_anyway =
        inquiry->evidence->question != QUESTION_THREAT && anyway >= 0 && anyway <= horizon;
    const int king = move_to(course->moves[ply]);
    return (answer < 0 || answer >= horizon) && !crowns_anyway &&
           draughts_course_follow(course, king, ply + 1, horizon) != NO_SQUARE &&
           found(inquiry, FOUND_BREAKTHROUGH, ply, ply + 1);
}

/* The nearer a cause is to the start of the line, the better it explains. */
static bool find_any(struct inquiry *inquiry)
{
    switch (inquiry->variant->goal) {
    case GOAL_NO_MOVE:
        return find_giveaway(inquiry) || find_forced_captures(inquiry);
    case GOAL_FIRST_KING:
        if (ends_in_a_win(inquiry) && find_breakthrough(inquiry)) {
            return true;
        }
        break;
    case GOAL_LAST_MOVE:
        break;
    }
    return find_haul(inquiry) || find_bind(inquiry, 0, 0) || find_breakthrough(inquiry) ||
           find_bind(inquiry, 2, LATEST_SQUEEZE) || find_blockade(inquiry);
}

bool draughts_find(const struct evidence *evidence, struct finding *finding)
{
    const struct game *game = position_game(evidence->position);
    struct inquiry inquiry = {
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
    draughts_course_start(&finding->course, &inquiry.tactics, evidence->position, evidence->line);
    if (evidence->otherwise.length > 0) {
        draughts_course_start(&inquiry.otherwise, &inquiry.tactics, evidence->before,
                              evidence->otherwise);
    }
    find_any(&inquiry);

    const bool complete = !inquiry.tactics.stack.failed && !inquiry.replies.failed;
    move_list_free(&inquiry.tactics.stack);
    move_list_free(&inquiry.replies);
    return complete;
}
