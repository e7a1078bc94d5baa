#include "picture/replay.h"

static void start_at(struct diagram *diagram, const struct record *record, int ply,
                     struct diagram_style style)
{
    struct view view;
    view_of_position(&view, &record->positions[ply]);
    if (ply > 0) {
        view_mark_move(&view, &record->positions[ply - 1], record_move(record, ply - 1));
    }
    diagram_start(diagram, &view, style);
    if (style.numbered) {
        diagram_number_stones(diagram, record->positions, ply + 1);
    }
}

void replay_diagram(struct diagram *diagram, const struct record *record,
                    struct diagram_style style)
{
    start_at(diagram, record, record->ply, style);
    /* Players have gone on past a draw by rule, and then it did not end their game. */
    if (record->ply > 0 && record_next_node(record) == NO_NODE) {
        diagram_show_outcome(diagram, record_outcome(record));
    }
}

/* The move after `ply`, as a score sheet has it, or with the number that its stone shows. */
static struct message describe_move(const struct record *record, int ply,
                                    const struct diagram *diagram)
{
    const struct position *before = &record->positions[ply];
    const struct move_text move =
        position_move_text(before, record_move(record, ply), NOTATION_STANDARD);
    if (diagram->last_number > 0) {
        return MESSAGE("{0}. {1}", as_number(diagram->last_number), as_moves(move.text));
    }
    const struct argument number = as_number(record_move_number(record, ply));
    if (position_turn(before).colour == record_game(record)->first) {
        return MESSAGE("{0}. {1}", number, as_moves(move.text));
    }
    return MESSAGE("{0}... {1}", number, as_moves(move.text));
}

static void draw_frame(const void *subject, int ply, struct canvas *canvas)
{
    const struct replay *replay = subject;
    const struct record *record = replay->record;
    struct diagram frame = *replay->last;
    if (ply < record->ply) {
        start_at(&frame, record, ply, replay->last->style);
        diagram_set_caption(&frame, replay->last->caption);
    }
    if (ply > 0) {
        const struct message move = describe_move(record, ply - 1, &frame);
        frame.status =
            frame.over ? MESSAGE("{0} ({1})", as_message(&move), as_message(&frame.status)) : move;
        frame.token = DMK_NOBODY;
    }
    diagram_picture(&frame).draw(&frame, 0, canvas);
}

struct picture replay_picture(const struct replay *replay)
{
    struct picture picture = diagram_picture(replay->last);
    picture.page_count = replay->record->ply + 1;
    picture.subject = replay;
    picture.draw = draw_frame;
    return picture;
}
