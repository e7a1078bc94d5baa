/* How a game ends: by the rules, by a claim or by a declaration. */
#include "api/handles.h"

const char *dmk_game_ending(const dmk_game *game)
{
    const struct ending *ending =
        api_is_known_open(game) ? NULL : record_outcome(&game->record).ending;
    return ending != NULL ? ending->code : NULL;
}

dmk_colour dmk_game_winner(const dmk_game *game)
{
    const struct outcome outcome = record_outcome(&game->record);
    return outcome.ending != NULL ? outcome.winner : DMK_NOBODY;
}

size_t dmk_game_describe_ending(const dmk_game *game, char *out, size_t size)
{
    const struct outcome outcome = record_outcome(&game->record);
    if (outcome.ending == NULL) {
        return api_copy_text("", out, size);
    }
    const struct message words = outcome_describe_by_name(record_game(&game->record), outcome);
    return api_copy_message(&words, game->board.language, out, size);
}

static dmk_status end_by(dmk_game *game, struct outcome outcome, struct fault *fault)
{
    if (!game->is_at_end) {
        return FAIL(fault, DMK_REFUSED, "a result belongs at the end of the main line");
    }
    record_withdraw_result(&game->record);
    record_declare(&game->record, outcome.winner, outcome.ending->code);
    api_game_settle(game);
    return DMK_OK;
}

static const struct ending *find_declarable(const char *code)
{
    static const struct ending *const endings[] = {&ending_resignation, &ending_timeout,
                                                   &ending_forfeit, &ending_agreement,
                                                   &ending_adjudication};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        if (strcmp(endings[i]->code, code) == 0) {
            return endings[i];
        }
    }
    return NULL;
}

static bool can_end_so(const struct game *game, const struct ending *ending, dmk_colour winner)
{
    if (game->seats == 1) {
        return winner == DMK_NOBODY && ending != &ending_agreement;
    }
    return winner == DMK_NOBODY ? ending == &ending_agreement || ending == &ending_adjudication
                                : api_is_side(winner) && ending != &ending_agreement;
}

static dmk_status declare(dmk_game *game, dmk_colour winner, const char *code, struct fault *fault)
{
    const struct ending *ending = find_declarable(code);
    if (ending == NULL || !can_end_so(record_game(&game->record), ending, winner)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "this game cannot end by \"{0}\" with that winner",
                    as_text(code));
    }
    TRY(record_check_in_play(&game->record, fault));
    return end_by(game,
                  ending == &ending_timeout ? record_timeout(&game->record, winner)
                                            : outcome_win(winner, ending),
                  fault);
}

dmk_status dmk_game_declare(dmk_game *game, dmk_colour winner, const char *ending, dmk_error *error)
{
    struct fault fault;
    return api_report(declare(game, winner, ending, &fault), &fault, game->board.language, error);
}

static const struct ending *claimable(const dmk_game *game)
{
    const struct outcome outcome = record_outcome(&game->record);
    return outcome.ending == NULL ? outcome.claim : NULL;
}

const char *dmk_game_claimable(const dmk_game *game)
{
    const struct ending *claim = claimable(game);
    return claim != NULL ? claim->code : NULL;
}

dmk_status dmk_game_claim_draw(dmk_game *game, dmk_error *error)
{
    const struct ending *claim = claimable(game);
    struct fault fault;
    const dmk_status status = claim != NULL
                                  ? end_by(game, outcome_draw(claim), &fault)
                                  : FAIL(&fault, DMK_REFUSED, "there is no draw to claim");
    return api_report(status, &fault, game->board.language, error);
}

bool dmk_game_can_win(const dmk_game *game, dmk_colour colour)
{
    return api_is_side(colour) && position_can_win(record_position(&game->record), colour);
}

int dmk_game_evaluate(const dmk_game *game)
{
    enum { WON = 30000 };
    const struct outcome outcome = record_outcome(&game->record);
    if (outcome.ending == NULL) {
        return dmk_board_evaluate(&game->board);
    }
    return outcome.winner == DMK_NOBODY ? 0 : outcome.winner == DMK_WHITE ? WON : -WON;
}
