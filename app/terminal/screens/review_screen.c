#include "terminal/screens/review_screen.h"

#include <time.h>

#include "coach/review/report.h"
#include "terminal/draw/widgets.h"

static const char manual[] =
    PHRASE("Left and Right step through the game, and Up and Down from one mistake to the next. T "
           "goes to the turning point, where the game was lost. A click on the graph goes there.\n"
           "\n"
           "At a mistake, Enter plays the line that shows its cost, and B the better line. Left "
           "and Right step through either, and Esc leads back to the game.\n"
           "\n"
           "D drills your mistakes of this game. In an imported game, it takes those of the side "
           "whose move is in focus. S saves the game with the coach's notes, F3 shows the whole "
           "report, and F5 turns the board round.\n"
           "\n"
           "The graph shows White's winning chances.\n"
           "Marks: {the move that proves it}  >what it attacks<");

static dmk_status go_to(struct review_screen *review, int ply, struct fault *fault)
{
    review->track = TRACK_GAME;
    review->ply = clamp_int(ply, 0, review->session.review.count);
    if (!review_screen_is_at_fault(review)) {
        return DMK_OK;
    }
    const dmk_status status =
        explain_move(&review_screen_move(review)->judgement, &review->explanation, fault);
    review->ply = status == DMK_OK ? review->ply : 0;
    return status;
}

/* The nearest fault beyond `ply` in this direction, or else `fallback`. */
static int find_fault(const struct review *review, int ply, int direction, int fallback)
{
    for (ply += direction; ply >= 1 && ply <= review->count; ply += direction) {
        if (label_is_fault(review->moves[ply - 1].judgement.label)) {
            return ply;
        }
    }
    return fallback;
}

static dmk_status step(struct review_screen *review, int plies, struct fault *fault)
{
    if (review->track == TRACK_GAME) {
        return go_to(review, review->ply + plies, fault);
    }
    review->step =
        clamp_int(review->step + plies, 0, review_screen_line(review, review->track)->length);
    return DMK_OK;
}

/* The same key goes on along the line, and from its end back to the game. */
static void follow(struct review_screen *review, enum review_track track)
{
    if (!review_screen_is_at_fault(review)) {
        return;
    }
    review->step = review->track == track ? review->step + 1 : 1;
    review->track = review->step <= review_screen_line(review, track)->length ? track : TRACK_GAME;
}

static void open_drills(struct review_screen *review)
{
    const struct review_session *session = &review->session;
    struct message why = session->unsaved;
    if (session->drill_count > 0) {
        game_screen_open_drills(
            review->screen.stack,
            &(struct drill_filter){.game_id = session->order.id, .again_before = time(NULL)});
    } else if (message_is_empty(&why)) {
        why = session->order.id == 0 ? MESSAGE("Only games in your library give drills.")
                                     : MESSAGE("No mistake of this game makes a puzzle.");
    }
    review->notice = message_words(&why, review->screen.stack->language);
}

static dmk_status drill(struct review_screen *review, struct fault *fault)
{
    struct review_session *session = &review->session;
    if (session->order.id == 0 || review_session_has_host(session)) {
        open_drills(review);
        return DMK_OK;
    }
    const dmk_colour side = session->review.moves[max_int(review->ply - 1, 0)].side;
    TRY(review_session_choose(session, side == DMK_WHITE ? OF_WHITE : OF_BLACK, fault));
    review->drills_next = true;
    review->is_ready = false;
    return DMK_OK;
}

static dmk_status save(struct review_screen *review, struct span path, struct fault *fault)
{
    struct buffer said = buffer_over(review->notice.text, sizeof review->notice.text);
    return reviewing_save(&review->session, path, review->screen.stack->language, &said, fault);
}

static dmk_status show_report(const struct review_screen *review, struct fault *fault)
{
    const struct review_session *session = &review->session;
    struct screen_stack *stack = review->screen.stack;
    struct buffer text = {0};
    const dmk_status status = report_write_moves(&session->review, stack->language, &text, fault);
    if (status == DMK_OK) {
        page_screen_open(stack, text.length > 0 ? buffer_text(&text) + 1 : "");
    }
    buffer_free(&text);
    return status;
}

static dmk_status move_about(struct review_screen *review, int spot, struct fault *fault)
{
    const struct review *found = &review->session.review;
    const int ply = review->ply;
    switch (spot) {
    case REVIEW_BACK:
    case REVIEW_ON:
        return step(review, spot == REVIEW_ON ? 1 : -1, fault);
    case REVIEW_START:
    case REVIEW_END:
        return step(review, spot == REVIEW_END ? MAX_GAME_PLIES : -MAX_GAME_PLIES, fault);
    case REVIEW_LAST_FAULT:
    case REVIEW_NEXT_FAULT:
        return go_to(review, find_fault(found, ply, spot == REVIEW_NEXT_FAULT ? 1 : -1, ply),
                     fault);
    case REVIEW_TURNING_POINT:
        return go_to(review, found->turning_point != 0 ? found->turning_point : ply, fault);
    case REVIEW_REFUTATION:
        follow(review, review->track == TRACK_GAME ? TRACK_REFUTATION : review->track);
        return DMK_OK;
    case REVIEW_BETTER:
        follow(review, TRACK_BETTER);
        return DMK_OK;
    default:
        return spot >= REVIEW_PLIES ? go_to(review, spot - REVIEW_PLIES, fault) : DMK_OK;
    }
}

static dmk_status press(struct review_screen *review, int spot, struct fault *fault)
{
    switch (spot) {
    case REVIEW_LEAVE:
        review->screen.done = review->track == TRACK_GAME;
        review->track = TRACK_GAME;
        return DMK_OK;
    case REVIEW_DRILL:
        return drill(review, fault);
    case REVIEW_SAVE:
        return save(review, span_of(""), fault);
    case REVIEW_REPORT:
        return show_report(review, fault);
    case REVIEW_HELP:
        page_screen_open(review->screen.stack,
                         language_translate(review->screen.stack->language, manual));
        return DMK_OK;
    case REVIEW_FLIP:
        review->flipped = !review->flipped;
        return DMK_OK;
    default:
        return move_about(review, spot, fault);
    }
}

static const struct key_binding keys[] = {
    {{INPUT_ESCAPE, 0}, REVIEW_LEAVE},
    {{INPUT_CHARACTER, 'q'}, REVIEW_LEAVE},
    {{INPUT_LEFT, 0}, REVIEW_BACK},
    {{INPUT_WHEEL_UP, 0}, REVIEW_BACK},
    {{INPUT_RIGHT, 0}, REVIEW_ON},
    {{INPUT_WHEEL_DOWN, 0}, REVIEW_ON},
    {{INPUT_CHARACTER, ' '}, REVIEW_ON},
    {{INPUT_HOME, 0}, REVIEW_START},
    {{INPUT_END, 0}, REVIEW_END},
    {{INPUT_UP, 0}, REVIEW_LAST_FAULT},
    {{INPUT_DOWN, 0}, REVIEW_NEXT_FAULT},
    {{INPUT_ENTER, 0}, REVIEW_REFUTATION},
    {{INPUT_CHARACTER, 'b'}, REVIEW_BETTER},
    {{INPUT_CHARACTER, 't'}, REVIEW_TURNING_POINT},
    {{INPUT_CHARACTER, 'd'}, REVIEW_DRILL},
    {{INPUT_CHARACTER, 's'}, REVIEW_SAVE},
    {{INPUT_CHARACTER, '?'}, REVIEW_HELP},
    {{INPUT_FUNCTION_KEY, 1}, REVIEW_HELP},
    {{INPUT_FUNCTION_KEY, 3}, REVIEW_REPORT},
    {{INPUT_FUNCTION_KEY, 5}, REVIEW_FLIP},
};

static void handle(struct screen *screen, struct input input)
{
    struct review_screen *review = (struct review_screen *)screen;
    const int spot = widget_spot_of(input, keys, COUNT_OF(keys));
    struct fault fault;
    if (!review->is_ready || spot == NO_SPOT) {
        screen->done = spot == REVIEW_LEAVE;
        return;
    }
    review->notice.text[0] = '\0';
    if (press(review, spot, &fault) != DMK_OK) {
        page_screen_open_message(screen->stack, fault.cause);
    }
}

/* It opens at the turning point, or else at the first mistake. */
static dmk_status take_result(struct review_screen *review, struct fault *fault)
{
    const struct review *found = &review->session.review;
    if (review->drills_next) {
        review->drills_next = false;
        open_drills(review);
        return DMK_OK;
    }
    review->notice = message_words(&review->session.unsaved, review->screen.stack->language);
    const int first = find_fault(found, 0, 1, found->count);
    TRY(go_to(review, found->turning_point != 0 ? found->turning_point : first, fault));
    return review->saves_next ? save(review, span_of_buffer(&review->path), fault) : DMK_OK;
}

static void give_up(struct screen *screen, const struct fault *fault)
{
    screen->done = true;
    page_screen_open_message(
        screen->stack, MESSAGE("The game cannot be reviewed: {0}", as_message(&fault->cause)));
}

static int tick(struct screen *screen)
{
    struct review_screen *review = (struct review_screen *)screen;
    struct fault fault;
    if (review->is_ready || review->session.job.is_running) {
        return FOR_EVER;
    }
    review->is_ready = true;
    if (reviewing_check_result(&review->session, &fault) != DMK_OK) {
        give_up(screen, &fault);
    } else if (take_result(review, &fault) != DMK_OK) {
        page_screen_open_message(screen->stack, fault.cause);
    }
    return 0;
}

static void close_review(struct screen *screen)
{
    struct review_screen *review = (struct review_screen *)screen;
    review_session_free(&review->session);
    buffer_free(&review->path);
}

void review_screen_open(struct screen_stack *stack, const struct review_request *request)
{
    static const struct screen_kind kind = {.size = sizeof(struct review_screen),
                                            .draw = review_screen_draw,
                                            .handle = handle,
                                            .tick = tick,
                                            .close = close_review};
    struct review_screen *review = screen_open(stack, &kind);
    struct fault fault;
    if (review == NULL) {
        return;
    }
    review->flipped = request->flipped;
    review->saves_next = request->saves;
    if (request->saves) {
        buffer_add_bytes(&review->path, request->path.start, request->path.length);
    }
    if (review->path.failed) {
        stack->status = fault_no_memory(stack->fault);
    } else if (review_session_start(&review->session, stack->host, &request->order, &fault) !=
               DMK_OK) {
        give_up(&review->screen, &fault);
    }
}
