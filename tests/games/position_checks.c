#include "checks.h"
#include "core/perft.h"
#include "core/view.h"

static bool same_moves(const struct move_list *legal, const struct position *position)
{
    struct move_list other = {0};
    assert_ok(position_moves(position, &other, NULL), NULL);
    bool same = other.count == legal->count;
    for (size_t i = 0; same && i < legal->count; i++) {
        const struct move move = legal->moves[i];
        same = move_equals(other.moves[i], move) || move_list_has(&other, move);
    }
    move_list_free(&other);
    return same;
}

static struct position read_back(const struct sample *sample, enum audience audience)
{
    const struct position_text written = text_for(&sample->position->setup, audience);
    struct position copy;
    struct fault fault;
    expect_ok(sample, position_read(&copy, &sample->settings, span_of(written.text), &fault),
              &fault, "the text reads back");
    const struct position_text again = text_for(&copy.setup, audience);
    expect(sample, strcmp(written.text, again.text) == 0, "the text round-trips", again.text);
    expect(sample, position_key(&copy) == position_key(sample->position),
           "the text gives the same key", written.text);
    expect(sample, same_moves(&sample->legal, &copy), "the text gives the same moves", "");
    const struct outcome outcome = position_outcome(sample->position, 1);
    const struct outcome read = position_outcome(&copy, 1);
    expect(sample,
           read.ending == outcome.ending && read.winner == outcome.winner &&
               read.claim == outcome.claim,
           "the text gives the same outcome", written.text);
    return copy;
}

void check_texts(const struct sample *sample)
{
    const struct setup *setup = &sample->position->setup;
    const struct position stored = read_back(sample, FOR_STORAGE);
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        if (setup_piece(&stored.setup, cell) != setup_piece(setup, cell)) {
            fail_sample(sample, "the text gives the same piece", cell_name(setup, cell).text);
        }
    }
    const struct turn turn = setup_turn(setup);
    const struct turn read = position_turn(&stored);
    expect(sample, read.colour == turn.colour && read.seat == turn.seat,
           "the text gives the same turn", "");
    if (strcmp(text_for(setup, FOR_PLAYERS).text, text_for(setup, FOR_STORAGE).text) != 0) {
        read_back(sample, FOR_PLAYERS);
    }
}

/* Editing may drop rights, such as castling. It then shows in the text, and the key follows. */
void check_rebuilding(const struct sample *sample)
{
    const struct setup *setup = &sample->position->setup;
    if (setup->game->rules->put == NULL) {
        return;
    }
    struct setup rebuilt = *setup;
    struct fault fault;
    expect_ok(sample, setup_clear(&rebuilt, &fault), &fault, "the board can be cleared");
    for (int cell = setup_cell_count(setup) - 1; cell >= 0; cell--) {
        const int piece = setup_piece(setup, cell);
        if (piece != DMK_OFF_BOARD) {
            expect_ok(sample, setup_put(&rebuilt, cell, piece, &fault), &fault, "a piece goes on");
            expect(sample, setup_piece(&rebuilt, cell) == piece, "a piece stays on", "");
        }
    }
    expect_ok(sample, setup_set_turn(&rebuilt, setup_turn(setup).colour, &fault), &fault,
              "the turn can be set");

    const struct position_text written = text_for(&rebuilt, FOR_STORAGE);
    struct setup fresh;
    expect_ok(sample, setup_read(&fresh, &sample->settings, span_of(written.text), &fault), &fault,
              "the rebuilt board reads back");
    expect(sample, setup_key(&rebuilt) == setup_key(&fresh), "putting pieces keeps the key true",
           written.text);
}

void check_outcome(const struct sample *sample)
{
    const struct game *game = position_game(sample->position);
    const struct outcome outcome = position_outcome(sample->position, 1);
    if (outcome.ending == NULL) {
        expect(sample, sample->legal.count > 0, "an open game has moves", "");
        expect(sample, outcome.winner == DMK_NOBODY, "an open game has no winner", "");
        return;
    }
    const bool is_draw = outcome.winner == DMK_NOBODY && game->seats > 1;
    expect(sample, is_draw || sample->legal.count == 0, "a decided game has no moves",
           outcome.ending->code);
    const struct message words = outcome_describe(game, outcome);
    expect_words(sample, &words, outcome.ending->code);
}

void check_view(const struct sample *sample)
{
    const struct setup *setup = &sample->position->setup;
    struct view view;
    view_of_position(&view, sample->position);
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        const int piece = view.cells[cell].piece;
        if (piece != DMK_EMPTY && piece != DMK_OFF_BOARD &&
            game_piece(setup->game, piece) == NULL) {
            fail_sample(sample, "the game lists the piece", cell_name(setup, cell).text);
        }
    }
    if (!message_is_empty(&view.prompt)) {
        expect_words(sample, &view.prompt, "the prompt");
    }
    const int score = setup->game->evaluate(setup);
    expect(sample, score > INT16_MIN && score < INT16_MAX, "the evaluation fits a score", "");
}

static uint64_t plain_perft(const struct position *position, int depth, bool each_route)
{
    const struct rules *rules = position_game(position)->rules;
    struct move_list legal = {0};
    assert_ok(position_moves(position, &legal, NULL), NULL);
    uint64_t leaves = 0;
    for (size_t i = 0; i < legal.count; i++) {
        uint64_t share = 1;
        if (depth > 1) {
            struct position next = *position;
            assert_ok(position_advance(&next, legal.moves[i], NULL), NULL);
            share = plain_perft(&next, depth - 1, each_route);
        }
        const bool by_route = each_route && rules->count_routes != NULL;
        leaves += share * (by_route ? (uint64_t)rules->count_routes(position, legal.moves[i]) : 1);
    }
    move_list_free(&legal);
    return leaves;
}

void check_perft(const struct sample *sample)
{
    enum { FEW_MOVES = 12, MANY_MOVES = 100 };
    if (position_game(sample->position)->rules->perft == NULL) {
        return;
    }
    const int deepest = 1 + (sample->legal.count < MANY_MOVES) + (sample->legal.count < FEW_MOVES);
    const bool each_route = random_below(sample->random, 2) == 0;
    for (int depth = 1; depth <= deepest; depth++) {
        uint64_t leaves = 0;
        assert_ok(perft(sample->position, depth, each_route, &leaves, NULL), NULL);
        expect(sample, leaves == plain_perft(sample->position, depth, each_route),
               "perft agrees with listing and playing", each_route ? "by route" : "by move");
    }
}

/* Junk that happens to be a position must be one that works. */
void check_junk_position(const struct sample *sample)
{
    struct position_text junk = text_for(&sample->position->setup, FOR_STORAGE);
    const struct span text = {junk.text, garble(junk.text, sizeof junk.text, sample->random)};
    struct position position = *sample->position;
    struct fault fault = {0};
    if (position_read(&position, &sample->settings, text, &fault) != DMK_OK) {
        expect(sample, !message_is_empty(&fault.cause), "a refusal has a cause", junk.text);
        expect(sample, position_key(&position) == position_key(sample->position),
               "a refused text changes nothing", junk.text);
        return;
    }
    struct sample accepted = *sample;
    accepted.position = &position;
    accepted.legal = (struct move_list){0};
    assert_ok(position_moves(&position, &accepted.legal, NULL), NULL);
    check_texts(&accepted);
    check_outcome(&accepted);
    check_view(&accepted);
    move_list_free(&accepted.legal);
}
