#include "terminal/completion.h"

#include <stdio.h>

#include "base/utf8.h"
#include "games/catalogue.h"
#include "terminal/entry.h"
#include "terminal/verbs.h"

static void list_word(struct completion *completion, const char *word)
{
    static const char more[] = " ...";
    const size_t length = strlen(completion->listed);
    const bool fits = length + 1 + strlen(word) + sizeof more <= sizeof completion->listed;
    if (strstr(completion->listed, more) == NULL) {
        snprintf(completion->listed + length, sizeof completion->listed - length, "%s%s",
                 length > 0 && fits ? " " : "", fits ? word : more);
    }
}

static void offer(struct completion *completion, const char *word)
{
    const struct span typed = completion->typed;
    if (strlen(word) < typed.length || strlen(word) >= sizeof completion->common ||
        memcmp(word, typed.start, typed.length) != 0) {
        return;
    }
    if (completion->count++ == 0) {
        snprintf(completion->common, sizeof completion->common, "%s", word);
    }
    size_t shared = 0;
    while (word[shared] != '\0' && word[shared] == completion->common[shared]) {
        shared++;
    }
    completion->common[utf8_whole_length(word, shared)] = '\0';
    list_word(completion, word);
}

static void offer_moves(struct completion *completion, const struct play *play)
{
    const struct game *game = play_game(play);
    const struct next_steps next = entry_next(play);
    for (int i = 0; play->entered.count > 0 && i < game->choice_count; i++) {
        if (entry_offers_choice(&next, i)) {
            offer(completion, game->choices[i].code);
        }
    }
    struct move_list legal = {0};
    const bool listed = play_check_turn(play, NULL) == DMK_OK &&
                        position_moves(play_position(play), &legal, NULL) == DMK_OK;
    for (size_t i = 0; listed && i < legal.count; i++) {
        offer(completion,
              position_move_text(play_position(play), legal.moves[i], NOTATION_STANDARD).text);
    }
    move_list_free(&legal);
}

static void offer_pieces(struct completion *completion, const struct game *game)
{
    for (int i = 0; i < game->piece_count; i++) {
        if (strstr(completion->listed, game->pieces[i].plural) == NULL) {
            offer(completion, game->pieces[i].plural);
        }
    }
}

struct completion completion_of(const struct play *play, struct span line)
{
    size_t start = line.length;
    while (start > 0 && !is_space(line.start[start - 1])) {
        start--;
    }
    struct completion completion = {.typed = span_after(line, start)};
    const struct span before = span_trim((struct span){line.start, start});
    if (play == NULL) {
        for (int i = 0; before.length == 0 && i < catalogue_count(); i++) {
            offer(&completion, catalogue_game(i)->name);
        }
    } else if (before.length == 0) {
        for (const struct verb *verb = verbs; verb->name != NULL; verb++) {
            offer(&completion, verb->name);
        }
        offer_moves(&completion, play);
    } else if (span_is(before, "where")) {
        offer_pieces(&completion, play_game(play));
    }
    return completion;
}
