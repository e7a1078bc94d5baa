#include "record/change.h"

static dmk_status apply(struct live_game *live, struct change change, int64_t now_ms,
                        struct fault *fault)
{
    switch (change.kind) {
    case CHANGE_MOVE:
        return live_play(live, change.move, now_ms, fault);
    case CHANGE_UNDO:
        return live_undo(live, change.seat, now_ms, fault);
    case CHANGE_REDO:
        return live_redo(live, change.seat, now_ms, fault);
    case CHANGE_END:
        return live_end(live, change.seat, change.ending, now_ms, fault);
    case CHANGE_SEEK_DRAW:
        return live_seek_draw(live, change.seat, now_ms, fault);
    case CHANGE_DECLINE_DRAW:
        live_decline_draw(live);
        break;
    case CHANGE_START:
    case CHANGE_NAME:
    case CHANGE_FLAG:
        break;
    }
    return DMK_OK;
}

dmk_status change_make(struct live_game *live, struct change *change, int64_t now_ms,
                       struct fault *fault)
{
    if (live_check_flag(live, now_ms)) {
        *change = (struct change){.kind = CHANGE_FLAG};
    }
    return apply(live, *change, now_ms, fault);
}

bool change_is_only_talk(struct change change, const struct live_game *live)
{
    return change.kind == CHANGE_NAME || change.kind == CHANGE_DECLINE_DRAW ||
           (change.kind == CHANGE_SEEK_DRAW && !live_is_over(live));
}
