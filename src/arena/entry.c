#include "arena/entry.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "arena/schedule.h"
#include "base/random.h"
#include "base/utf8.h"
#include "players/player_kind.h"
#include "protocols/io/command_words.h"
#include "protocols/outside_players.h"

/* Files of games store these digests, so every release must compute the same. */
uint64_t digest_add_text(uint64_t digest, struct span text)
{
    for (size_t i = 0; i < text.length; i++) {
        digest = random_derive(digest, (unsigned char)text.start[i]);
    }
    return random_derive(digest, 0);
}

/* All of a player's text that bears on its play. */
static uint64_t digest_of_command(const char *text)
{
    struct player_text parts = player_text_split(text);
    uint64_t digest = digest_add_text(digest_add_text(0, parts.kind), span_trim(parts.target));
    for (struct span name, value; player_take_option(&parts.options, &name, &value);) {
        if (!span_is(name, "Name") && !span_is(name, "Log")) {
            digest = digest_add_text(digest_add_text(digest, name), value);
        }
    }
    return digest;
}

/* Names */

static bool is_outside_kind(struct span name)
{
    player_kinds kinds = outside_players;
    while (*kinds != NULL && !span_is(name, (*kinds)->name)) {
        kinds++;
    }
    return *kinds != NULL;
}

static dmk_status read_entry(struct entry *entry, const char *text, struct fault *fault)
{
    const struct player_text parts = player_text_split(text);
    *entry = (struct entry){.text = text, .is_outside = is_outside_kind(parts.kind)};
    TRY(player_options_take_name(parts.options, &entry->name, NULL, fault));
    entry->is_named = entry->name.text[0] != '\0';
    entry->mark.id =
        entry->is_named ? digest_add_text(1, span_of(entry->name.text)) : digest_of_command(text);
    return DMK_OK;
}

dmk_status entries_read(struct entry *entries, const char *const *texts, int count,
                        struct fault *fault)
{
    for (int i = 0; i < count; i++) {
        struct entry *entry = &entries[i];
        TRY(read_entry(entry, texts[i], fault));
        for (const struct entry *earlier = entries; earlier < entry; earlier++) {
            if (entry->is_named && strcmp(earlier->name.text, entry->name.text) == 0) {
                return FAIL(fault, DMK_BAD_ARGUMENT, "two players have the name {0}: {1} and {2}",
                            as_text(entry->name.text), as_text(earlier->text),
                            as_text(entry->text));
            }
            /* A player that meets its twin needs an id of its own. */
            entry->mark.id += entry->mark.id == earlier->mark.id;
        }
    }
    return DMK_OK;
}

void entries_number_namesakes(struct entry *entries, int count)
{
    enum { ROOM_FOR_NUMBER = 8 };
    bool has_namesake[MAX_PLAYERS] = {0};
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            has_namesake[i] |= j != i && strcmp(entries[i].name.text, entries[j].name.text) == 0;
        }
    }
    for (int i = 0; i < count; i++) {
        char *name = entries[i].name.text;
        if (has_namesake[i] && !entries[i].is_named) {
            const size_t most = min_size(strlen(name), sizeof entries->name - ROOM_FOR_NUMBER);
            snprintf(name + utf8_whole_length(name, most), ROOM_FOR_NUMBER, " #%d", i + 1);
        }
    }
}

/* Versions */

/* A file that cannot be read adds nothing. If the player needs it, starting it fails. */
static uint64_t digest_add_file(uint64_t digest, const char *path)
{
    enum { BLOCK_BYTES = 16 << 10, MOST_BLOCKS = 4 << 10 };
    struct stat about;
    FILE *file = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(path, "rbe") : NULL;
    if (file == NULL) {
        return digest;
    }
    digest = random_derive(digest, (uint64_t)about.st_size);
    unsigned char block[BLOCK_BYTES];
    for (size_t i = 0, length = BLOCK_BYTES; i < MOST_BLOCKS && length == BLOCK_BYTES; i++) {
        length = fread(block, 1, sizeof block, file);
        for (size_t j = 0; j < length; j++) {
            digest = (digest ^ block[j]) * UINT64_C(0x100000001b3); /* FNV-1a */
        }
    }
    fclose(file);
    return digest;
}

/* A program on the PATH, such as python3, belongs to the system and not to the player. */
static uint64_t digest_add_files(uint64_t digest, char *const *words)
{
    const char *folder = NULL; /* of "env -C FOLDER COMMAND" */
    for (int i = strchr(words[0], '/') != NULL ? 0 : 1; words[i] != NULL; i++) {
        char path[PATH_MAX];
        struct buffer out = buffer_over(path, sizeof path);
        if (folder != NULL && words[i][0] != '/') {
            buffer_printf(&out, "%s/", folder);
        }
        buffer_add(&out, words[i]);
        digest = digest_add_file(digest, buffer_text(&out));
        if (i == 2 && strcmp(words[0], "env") == 0 && strcmp(words[1], "-C") == 0) {
            folder = words[i];
        }
    }
    return digest;
}

void entry_read_version(struct entry *entry)
{
    entry->mark.version = digest_of_command(entry->text);
    struct command_words command = {0};
    if (entry->is_outside &&
        command_words_split(&command, player_text_split(entry->text).target, NULL) == DMK_OK) {
        entry->mark.version = digest_add_files(entry->mark.version, command.words);
    }
    command_words_free(&command);
}
