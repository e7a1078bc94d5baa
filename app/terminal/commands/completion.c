#include "terminal/commands/completion.h"

#include <glob.h>
#include <stdio.h>

#include "base/utf8.h"
#include "games/catalogue.h"
#include "terminal/commands/table.h"
#include "terminal/play/entry.h"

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
        const struct move_text text =
            position_move_text(play_position(play), legal.moves[i], NOTATION_STANDARD);
        const struct message move = MESSAGE("{0}", as_moves(text.text));
        offer(completion, message_words(&move, play->language).text);
    }
    move_list_free(&legal);
}

static void offer_pieces(struct completion *completion, const struct play *play)
{
    const struct game *game = play_game(play);
    for (int i = 0; i < game->piece_count; i++) {
        const char *plural = language_translate(play->language, game->pieces[i].plural);
        if (strstr(completion->listed, plural) == NULL) {
            offer(completion, plural);
        }
    }
}

/* Names that could upset the terminal are left out. */
static void offer_files(struct completion *completion)
{
    char pattern[sizeof completion->common];
    snprintf(pattern, sizeof pattern, "%.*s*", (int)completion->typed.length,
             completion->typed.start);
    glob_t found = {0};
    const bool has_matches = glob(pattern, GLOB_MARK, NULL, &found) == 0;
    for (size_t i = 0; has_matches && i < found.gl_pathc; i++) {
        char printable[sizeof completion->common];
        struct buffer out = buffer_over(printable, sizeof printable);
        utf8_add_printable(&out, found.gl_pathv[i], strlen(found.gl_pathv[i]));
        if (strcmp(printable, found.gl_pathv[i]) == 0) {
            offer(completion, printable);
        }
    }
    globfree(&found);
}

static void offer_commands(struct completion *completion, const struct play *play)
{
    for (const struct typed_command *command = typed_commands; command->name != NULL; command++) {
        if (typed_command_applies(command, play)) {
            offer(completion, command->name);
        }
    }
}

static void offer_games(struct completion *completion)
{
    for (int i = 0; i < catalogue_count(); i++) {
        offer(completion, catalogue_game(i)->name);
    }
}

static bool takes(const struct typed_command *command, const char *kind)
{
    return command != NULL && command->argument != NULL && strstr(command->argument, kind) != NULL;
}

struct completion completion_of(const struct play *play, struct span line)
{
    size_t start = line.length;
    while (start > 0 && !is_space(line.start[start - 1])) {
        start--;
    }
    struct completion completion = {.typed = span_after(line, start)};
    const struct span before = span_trim((struct span){line.start, start});
    const struct typed_command *command = typed_command_find(before);
    if (before.length == 0) {
        offer_commands(&completion, play);
        if (play != NULL) {
            offer_moves(&completion, play);
        } else {
            offer_games(&completion);
        }
    } else if (takes(command, "FILE")) {
        offer_files(&completion);
    } else if (play != NULL && takes(command, "MOVE") && typed_command_applies(command, play)) {
        offer_moves(&completion, play);
    } else if (span_is(before, "drill") || span_is(before, "progress")) {
        offer_games(&completion);
    } else if (play != NULL && span_is(before, "where")) {
        offer_pieces(&completion, play);
    }
    return completion;
}
