#include "terminal/library_verbs.h"

#include "terminal/answers.h"
#include "terminal/save_notices.h"
#include "terminal/shelf.h"

enum { MOST_OFFERED = 5, MOST_LISTED = 15 };

static dmk_status show_shelf(const struct play *play, struct message heading,
                             const struct shelf *shelf, struct fault *fault)
{
    struct buffer text = {0};
    message_write_line(heading, play->language, &text);
    for (int i = 0; i < shelf->count; i++) {
        const struct shelf_game *game = &shelf->games[i];
        const struct message summary = shelf_summary(game);
        message_write_line(MESSAGE("{0}. {1}: {2}. {3}", as_number(game->id),
                                   as_phrase(game->game->title), as_message(&summary),
                                   as_phrase(scoreline_name(game->game, game->result))),
                           play->language, &text);
    }
    return answer_with(play, &text, fault);
}

void library_offer_unfinished(const struct play *play)
{
    struct shelf shelf = {0};
    struct fault fault;
    dmk_status status = shelf_list_unfinished(&shelf, play->host, MOST_OFFERED, &fault);
    if (status == DMK_OK && shelf.count > 0) {
        status = show_shelf(play, MESSAGE("To go on with a game, type resume and its number:"),
                            &shelf, &fault);
    }
    if (status != DMK_OK) {
        save_notice_failure(play, &fault.cause);
    }
    shelf_free(&shelf);
}

dmk_status library_verb_games(struct play *play, struct span argument, struct fault *fault)
{
    struct shelf shelf = {0};
    dmk_status status = shelf_search(&shelf, play->host, argument, MOST_LISTED, fault);
    if (status == DMK_OK) {
        status = show_shelf(
            play,
            shelf.count == 0 ? MESSAGE("No games were found")
                             : MESSAGE("The newest games. Type resume and a number to open one:"),
            &shelf, fault);
    }
    shelf_free(&shelf);
    return status;
}

dmk_status library_verb_resume(struct play *play, struct span argument, struct fault *fault)
{
    const int64_t present = play->is_under_way ? play->session.game.id : 0;
    struct origin origin = {0};
    TRY(argument.length > 0 ? shelf_read_id(argument, &origin.id, fault)
                            : shelf_find_unfinished(play->host, NULL, present, &origin.id, fault));
    return play_start(play, &play->plan, &origin, fault);
}

static struct message describe_explored(const struct position *position,
                                        const struct explored_move *explored)
{
    const struct move_text text = position_move_text(position, explored->move, NOTATION_STANDARD);
    const struct tally *tally = &explored->tally;
    const struct argument games = as_count(tally->games, "{0} game", "{0} games");
    const struct argument white = as_number(tally_per_cent(tally, SCORELINE_WHITE));
    const struct argument black = as_number(tally_per_cent(tally, SCORELINE_BLACK));
    if (position_game(position)->seats == 1) {
        return MESSAGE("{0}: {1}, {2}% won, {3}% lost", as_moves(text.text), games, white, black);
    }
    return MESSAGE("{0}: {1}, {2}% won by White, {3}% drawn, {4}% won by Black",
                   as_moves(text.text), games, white,
                   as_number(tally_per_cent(tally, SCORELINE_DRAW)), black);
}

dmk_status library_verb_explore(struct play *play, struct span argument, struct fault *fault)
{
    (void)argument;
    struct store *store = NULL;
    TRY(host_store(play->host, &store, fault));
    struct exploration found;
    dmk_status status = store_explore(store, play_position(play), &found, fault);
    if (status == DMK_OK) {
        struct buffer text = {0};
        for (size_t i = 0; i < found.count; i++) {
            message_write_line(describe_explored(play_position(play), &found.moves[i]),
                               play->language, &text);
        }
        if (found.count == 0) {
            message_write_line(MESSAGE("No game in the library goes on from here"), play->language,
                               &text);
        }
        status = answer_with(play, &text, fault);
    }
    exploration_free(&found);
    return status;
}
