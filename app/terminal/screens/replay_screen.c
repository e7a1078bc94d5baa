#include "terminal/screens/replay_screen.h"

#include "base/utf8.h"
#include "terminal/draw/widgets.h"

enum { PAGE_PLIES = 10 };

void replay_screen_add_comments(const struct replay_screen *replay, struct buffer *out)
{
    const struct record here = replay_path_here(&replay->path);
    for (enum comment_place place = COMMENT_BEFORE; place <= COMMENT_AFTER; place++) {
        const char *comment = tree_comment(&here.tree, record_node(&here), place);
        if (comment[0] != '\0') {
            utf8_add_printable(out, comment, strlen(comment));
            buffer_add_char(out, '\n');
        }
    }
}

/* All that the panel may have no room for: the whole comment, and the tags. */
static void show_notes(const struct replay_screen *replay)
{
    const struct tags *tags = &replay->path.line.tags;
    struct buffer text = {0};
    replay_screen_add_comments(replay, &text);
    buffer_add(&text, text.length > 0 ? "\n" : "");
    for (size_t i = 0; i < tags->count; i++) {
        const struct message tag =
            MESSAGE("{0}: {1}", as_text(tags_name(tags, i)), as_text(tags_value(tags, i)));
        message_write(&tag, replay->screen.stack->language, &text);
        buffer_add_char(&text, '\n');
    }
    page_screen_open(replay->screen.stack, buffer_text(&text));
    buffer_free(&text);
}

/* What follows is another game, so it takes this one's moves, but not its names, result, variations
 * or clocks. */
static void strip_to_line(struct record *record)
{
    record_end_at_cursor(record);
    tags_clear(&record->tags);
    for (int ply = 1; ply <= record->ply; ply++) {
        struct node *node = &record->tree.nodes[record->nodes[ply]];
        node->next_sibling = NO_NODE;
        node->clock_ms = NO_CLOCK;
    }
}

static dmk_status play_on(const struct replay_screen *replay, struct fault *fault)
{
    const struct record here = replay_path_here(&replay->path);
    struct record opening = {0};
    TRY(record_copy(&opening, &here, fault));
    strip_to_line(&opening);
    const dmk_status status = record_check_in_play(&opening, fault);
    if (status == DMK_OK) {
        setup_screen_open_at(replay->screen.stack, &opening);
    }
    record_free(&opening);
    return status;
}

static dmk_status go_to(struct replay_screen *replay, int ply, struct fault *fault)
{
    replay->branch = 0;
    return replay_path_go_to(&replay->path, ply, fault);
}

static dmk_status take_branch(struct replay_screen *replay, int index, struct fault *fault)
{
    replay->branch = 0;
    return index < replay->path.branch_count ? replay_path_take_branch(&replay->path, index, fault)
                                             : DMK_OK;
}

static dmk_status press(struct replay_screen *replay, int spot, struct fault *fault)
{
    switch (spot) {
    case REPLAY_BACK:
        return go_to(replay, replay->path.ply - 1, fault);
    case REPLAY_ON:
        return take_branch(replay, replay->branch, fault);
    case REPLAY_START:
        return go_to(replay, 0, fault);
    case REPLAY_END:
        return go_to(replay, replay->path.line.ply, fault);
    case REPLAY_PLAY_ON:
        return play_on(replay, fault);
    case REPLAY_RESUME:
        if (replay->game.resumable) {
            game_screen_open(replay->screen.stack, &(struct game_source){.id = replay->game.id});
        }
        return DMK_OK;
    case REPLAY_REVIEW:
        review_screen_open(
            replay->screen.stack,
            &(struct review_request){.order.id = replay->game.id, .flipped = replay->flipped});
        return DMK_OK;
    case REPLAY_NOTES:
        show_notes(replay);
        return DMK_OK;
    default:
        replay->flipped ^= spot == REPLAY_FLIP;
        replay->screen.done = spot == REPLAY_LEAVE;
        return spot >= REPLAY_BRANCHES ? take_branch(replay, spot - REPLAY_BRANCHES, fault)
                                       : DMK_OK;
    }
}

static int spot_of(struct input input)
{
    static const struct key_binding keys[] = {
        {{INPUT_ESCAPE, 0}, REPLAY_LEAVE},
        {{INPUT_CHARACTER, 'q'}, REPLAY_LEAVE},
        {{INPUT_LEFT, 0}, REPLAY_BACK},
        {{INPUT_WHEEL_UP, 0}, REPLAY_BACK},
        {{INPUT_RIGHT, 0}, REPLAY_ON},
        {{INPUT_WHEEL_DOWN, 0}, REPLAY_ON},
        {{INPUT_CHARACTER, ' '}, REPLAY_ON},
        {{INPUT_HOME, 0}, REPLAY_START},
        {{INPUT_END, 0}, REPLAY_END},
        {{INPUT_ENTER, 0}, REPLAY_PLAY_ON},
        {{INPUT_FUNCTION_KEY, 2}, REPLAY_RESUME},
        {{INPUT_FUNCTION_KEY, 3}, REPLAY_NOTES},
        {{INPUT_FUNCTION_KEY, 5}, REPLAY_FLIP},
        {{INPUT_FUNCTION_KEY, 6}, REPLAY_REVIEW},
    };
    return widget_spot_of(input, keys, COUNT_OF(keys));
}

static void handle(struct screen *screen, struct input input)
{
    struct replay_screen *replay = (struct replay_screen *)screen;
    const int step = widget_scroll_step(input, PAGE_PLIES);
    struct fault fault;
    dmk_status status = DMK_OK;
    if (input.kind == INPUT_UP || input.kind == INPUT_DOWN) {
        replay->branch = max_int(min_int(replay->branch + step, replay->path.branch_count - 1), 0);
    } else if (input.kind == INPUT_PAGE_UP || input.kind == INPUT_PAGE_DOWN) {
        status = go_to(replay, replay->path.ply + step, &fault);
    } else {
        status = press(replay, spot_of(input), &fault);
    }
    if (status != DMK_OK) {
        page_screen_open_message(screen->stack, fault.cause);
    }
}

static void close_replay(struct screen *screen)
{
    replay_path_free(&((struct replay_screen *)screen)->path);
}

void replay_screen_open(struct screen_stack *stack, const struct game_list_item *game)
{
    static const struct screen_kind kind = {.size = sizeof(struct replay_screen),
                                            .draw = replay_screen_draw,
                                            .handle = handle,
                                            .close = close_replay};
    struct replay_screen *replay = screen_open(stack, &kind);
    if (replay == NULL) {
        return;
    }
    replay->game = *game;
    struct fault fault;
    struct store *store = NULL;
    if (host_store(stack->host, &store, &fault) != DMK_OK ||
        replay_path_open(&replay->path, store, game->id, &fault) != DMK_OK) {
        replay->screen.done = true;
        page_screen_open_message(stack, fault.cause);
    }
}
