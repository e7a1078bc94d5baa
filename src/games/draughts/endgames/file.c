#include "base/disk_file.h"
#include "draughts/draws.h"
#include "draughts/endgames/table.h"

#define ENDGAMES_MAGIC "DAMOKUEG"

/* Raise it when the layout changes, or what a move or a draw rule's material means. */
enum { ENDGAMES_VERSION = 1 };

/* Each step can be undone, so a change to any one word always shows. */
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const char *start = bytes;
    size_t at = 0;
    for (uint64_t word; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, start + at, sizeof word);
        hash = scramble(hash + word + at);
    }
    for (; at < size; at++) {
        hash = scramble(hash + (unsigned char)start[at]);
    }
    return hash;
}

static uint64_t hash_rules(const struct game *game)
{
    const struct draughts_draws *draws = draughts_variant(game)->draws;
    uint64_t hash = hash_bytes(0, game->name, strlen(game->name));
    for (int i = 0; i < draws->count; i++) {
        const struct draw_rule *rule = &draws->rules[i];
        hash = scramble(hash + rule->material);
        hash = scramble(hash + rule->restarted);
        hash = scramble(hash + (uint64_t)rule->moves);
    }
    return hash;
}

static uint64_t hash_entries(const struct endgames *tables)
{
    return hash_bytes(0, tables->entries, tables->entry_count);
}

void endgames_write_header(struct endgames *tables)
{
    *tables->header = (struct endgames_header){.version = ENDGAMES_VERSION,
                                               .pieces = (uint32_t)tables->pieces,
                                               .rules = hash_rules(tables->game),
                                               .checksum = hash_entries(tables)};
    memcpy(tables->header->magic, ENDGAMES_MAGIC, sizeof tables->header->magic);
}

struct span endgames_bytes(const struct endgames *tables)
{
    return (struct span){(const char *)tables->header, endgames_size(tables)};
}

static dmk_status fail_for_damage(struct fault *fault)
{
    return FAIL(fault, DMK_BAD_FILE, "these endgame tables are damaged");
}

/* Mapped, so that all the players of a server share one copy. */
static dmk_status map_bytes(struct endgames *tables, const struct disk_file *file,
                            struct fault *fault)
{
    if (file->size != (int64_t)endgames_size(tables)) {
        return fail_for_damage(fault);
    }
    void *bytes = disk_file_map(file);
    if (bytes == NULL) {
        return fault_no_memory(fault);
    }
    endgames_adopt(tables, bytes, true);
    return DMK_OK;
}

static dmk_status read_tables(struct endgames **tables, const struct game *game,
                              const struct disk_file *file, struct fault *fault)
{
    struct endgames_header header;
    if (!disk_file_read(file, 0, &header, sizeof header) ||
        memcmp(header.magic, ENDGAMES_MAGIC, sizeof header.magic) != 0) {
        return FAIL(fault, DMK_BAD_FILE, "this is not a file of endgame tables");
    }
    const uint32_t most = (uint32_t)endgames_most_pieces(game);
    if (header.version != ENDGAMES_VERSION || most == 0 || header.rules != hash_rules(game)) {
        return FAIL(fault, DMK_BAD_FILE,
                    "these endgame tables are for another game or another version of Damoku");
    }
    if (header.pieces < FEWEST_ENDGAME_PIECES || header.pieces > most) {
        return fail_for_damage(fault);
    }
    TRY(endgames_create(tables, game, (int)header.pieces, fault));
    TRY(map_bytes(*tables, file, fault));
    return hash_entries(*tables) == header.checksum ? DMK_OK : fail_for_damage(fault);
}

dmk_status endgames_load(struct endgames **tables, const struct game *game, const char *path,
                         struct fault *fault)
{
    struct disk_file file;
    const int error = disk_file_open(&file, path);
    if (error != 0) {
        return FAIL(fault, DMK_SYSTEM, "{0}: {1}", as_text(path), as_system_error(error));
    }
    struct endgames *read = NULL;
    struct fault problem;
    const dmk_status status = read_tables(&read, game, &file, &problem);
    disk_file_close(&file);
    if (status != DMK_OK) {
        endgames_free(read);
        return FAIL(fault, status, "{0}: {1}", as_text(path), as_message(&problem.cause));
    }
    *tables = read;
    return DMK_OK;
}
