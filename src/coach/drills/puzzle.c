/* As text, a puzzle has ten fields with bars between them:
 *
 *     game|task|position|lead|mistake|asked|score|solution|motif|rating
 */
#include "coach/drills/puzzle.h"

#include "coach/general_reasons.h"
#include "games/catalogue.h"

enum { GAME, TASK, POSITION, LEAD, MISTAKE, ASKED, SCORE, SOLUTION, MOTIF, RATING, FIELD_COUNT };

static const char *task_code(enum puzzle_task task)
{
    static const char *const codes[PUZZLE_TASKS] = {"find", "improve", "punish"};
    return codes[task];
}

void puzzle_open(struct puzzle *puzzle, const struct position *before, struct move lead)
{
    *puzzle = (struct puzzle){.before = *before,
                              .lead = lead,
                              .start = *before,
                              .solution.score = SCORE_NONE,
                              .motif = &general_motifs[GENERAL_LINE]};
    if (move_exists(lead)) {
        position_play(&puzzle->start, lead);
    }
}

int plies_in_turn(const struct position *start, const struct line *line)
{
    struct position position = *start;
    const int first_seat = position_turn(start).seat;
    int ply = 0;
    for (; ply < line->length && position_outcome(&position, 1).ending == NULL; ply++) {
        const struct turn turn = position_turn(&position);
        if (turn.seat != (first_seat + ply) % 2 ||
            turn_seat_colour(turn, turn.seat) != turn.colour) {
            break;
        }
        position_play(&position, line->moves[ply]);
    }
    return ply;
}

static void write_move_field(const struct position *position, struct move move, struct buffer *out)
{
    buffer_add_char(out, '|');
    if (move_exists(move)) {
        buffer_add(out, position_move_text(position, move, NOTATION_CANONICAL).text);
    }
}

void puzzle_write(const struct puzzle *puzzle, struct buffer *out)
{
    const struct line *line = &puzzle->solution.line;
    buffer_printf(out, "%s|%s|", position_game(&puzzle->start)->name, task_code(puzzle->task));
    setup_write(&puzzle->before.setup, FOR_STORAGE, out);
    write_move_field(&puzzle->before, puzzle->lead, out);
    write_move_field(&puzzle->start, puzzle->mistake, out);
    buffer_printf(out, "|%d|", puzzle->asked);
    if (puzzle->solution.score != SCORE_NONE) {
        buffer_add_number(out, puzzle->solution.score);
    }
    buffer_add_char(out, '|');
    position_write_line(&puzzle->start, line->moves, (size_t)line->length, NOTATION_CANONICAL, out);
    buffer_printf(out, "|%s|%d", puzzle->motif->code, puzzle->rating);
}

/* A game may have been lost by a forbidden move, and a line may end with one. */
static dmk_status read_move(const struct position *position, struct span text, struct move *move,
                            struct fault *fault)
{
    *move = NO_MOVE;
    const dmk_status status =
        text.length > 0 ? position_read_move(position, text, NULL, move, fault) : DMK_OK;
    return status == DMK_FORBIDDEN_MOVE ? DMK_OK : status;
}

dmk_status puzzle_read_solution(struct puzzle *puzzle, struct span moves, struct fault *fault)
{
    struct line *line = &puzzle->solution.line;
    struct position position = puzzle->start;
    for (struct span word = span_take_word(&moves); word.length > 0;
         word = span_take_word(&moves)) {
        if (line->length == MAX_PLY) {
            return FAIL(fault, DMK_BAD_FILE, "the solution is too long");
        }
        TRY(read_move(&position, word, &line->moves[line->length], fault));
        position_play(&position, line->moves[line->length++]);
    }
    return DMK_OK;
}

static bool read_task(struct puzzle *puzzle, struct span code)
{
    for (enum puzzle_task task = 0; task < PUZZLE_TASKS; task++) {
        if (span_is(code, task_code(task))) {
            puzzle->task = task;
            return move_exists(puzzle->mistake) == (task == PUZZLE_IMPROVE) &&
                   (task != PUZZLE_PUNISH || move_exists(puzzle->lead));
        }
    }
    return false;
}

static bool read_numbers(struct puzzle *puzzle, const struct span *fields)
{
    const int playable = plies_in_turn(&puzzle->start, &puzzle->solution.line);
    return span_to_int(fields[ASKED], 1, playable, &puzzle->asked) && puzzle->asked % 2 == 1 &&
           span_to_int(fields[RATING], 0, MAX_RATING, &puzzle->rating) &&
           (fields[SCORE].length == 0 ||
            span_to_int(fields[SCORE], -SCORE_MATE, SCORE_MATE, &puzzle->solution.score));
}

dmk_status puzzle_read(struct puzzle *puzzle, struct span text, struct fault *fault)
{
    struct span fields[FIELD_COUNT];
    for (int i = 0; i < FIELD_COUNT; i++) {
        fields[i] = span_take_until(&text, '|');
    }
    const struct game *game = NULL;
    TRY(catalogue_find(fields[GAME], &game, fault));
    TRY(check_can_coach(game, fault));
    const struct settings settings = settings_preset(game, 0);
    struct position before;
    struct move lead;
    TRY(position_read(&before, &settings, fields[POSITION], fault));
    TRY(read_move(&before, fields[LEAD], &lead, fault));
    puzzle_open(puzzle, &before, lead);
    TRY(read_move(&puzzle->start, fields[MISTAKE], &puzzle->mistake, fault));
    TRY(puzzle_read_solution(puzzle, fields[SOLUTION], fault));
    if (!read_task(puzzle, fields[TASK]) || !read_numbers(puzzle, fields)) {
        return FAIL(fault, DMK_BAD_FILE, "the puzzle is damaged");
    }
    /* A motif that this release does not know leaves the general one. */
    for (int i = 0; i < coach_motif_count(game); i++) {
        if (span_is(fields[MOTIF], coach_motif(game, i)->code)) {
            puzzle->motif = coach_motif(game, i);
        }
    }
    return DMK_OK;
}

dmk_colour puzzle_solver(const struct puzzle *puzzle)
{
    return position_turn(&puzzle->start).colour;
}

int puzzle_grade(const struct puzzle *puzzle)
{
    if (puzzle->rating == UNRATED) {
        return 0;
    }
    return clamp_int(1 + (puzzle->rating - EASY_RATING) / GRADE_WIDTH, 1, GRADES);
}

struct message puzzle_describe(const struct puzzle *puzzle)
{
    const struct argument solver =
        as_phrase(side_name(position_game(&puzzle->start), puzzle_solver(puzzle)));
    if (puzzle->task == PUZZLE_IMPROVE) {
        const struct move_text mistake =
            position_move_text(&puzzle->start, puzzle->mistake, NOTATION_STANDARD);
        return MESSAGE("{0} to move. In the game you played {1}: find a better move.", solver,
                       as_moves(mistake.text));
    }
    if (puzzle->task == PUZZLE_PUNISH) {
        const struct move_text mistake =
            position_move_text(&puzzle->before, puzzle->lead, NOTATION_STANDARD);
        return MESSAGE("In the game you played {1}. Now take {0}'s side, and punish it.", solver,
                       as_moves(mistake.text));
    }
    return MESSAGE("{0} to move. Find the best move.", solver);
}
