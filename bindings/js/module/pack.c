/* A game as plain bytes, which JavaScript keeps and its collector frees: see src/handle.ts.
 *
 * They hold the game's struct, its first position, its nodes, its tags and their texts. The
 * pointers to constants among them stay good in this module, so the bytes never leave it. Most are
 * zero, so each eight are stored as a mask of those that are not, and then those. */
#include <stdlib.h>

#include "api/handles.h"
#include "glue.h"

struct head {
    dmk_game game;
    struct position start;
    int node;
};

struct part {
    void *bytes;
    size_t size;
};

enum { GROUP = 8, ARRAY_COUNT = 4 };

static void list_parts(const struct record *record, struct part parts[ARRAY_COUNT])
{
    const struct tree *tree = &record->tree;
    const struct tags *tags = &record->tags;
    parts[0] = (struct part){tree->nodes, tree->count * sizeof *tree->nodes};
    parts[1] = (struct part){tags->items, tags->count * sizeof *tags->items};
    parts[2] = (struct part){tree->texts.bytes, tree->texts.length};
    parts[3] = (struct part){tags->texts.bytes, tags->texts.length};
}

static size_t most_packed(size_t size)
{
    return size + size / GROUP + 1;
}

static uint8_t *pack(uint8_t *out, struct part part)
{
    const uint8_t *bytes = part.bytes;
    for (size_t at = 0; at < part.size; at += GROUP) {
        uint64_t group = 0;
        if (part.size - at >= GROUP) {
            memcpy(&group, bytes + at, GROUP);
        } else {
            memcpy(&group, bytes + at, part.size - at);
        }
        uint8_t *mask = out++;
        *mask = 0;
        for (unsigned bit = 1; group != 0; bit <<= 1, group >>= GROUP) {
            if ((uint8_t)group != 0) {
                *mask |= (uint8_t)bit;
                *out++ = (uint8_t)group;
            }
        }
    }
    return out;
}

/* The part must be zeroed. */
static const uint8_t *unpack(const uint8_t *packed, struct part part)
{
    uint8_t *bytes = part.bytes;
    for (size_t at = 0; at < part.size; at += GROUP) {
        for (unsigned mask = *packed++; mask != 0; mask &= mask - 1) {
            bytes[at + (size_t)__builtin_ctz(mask)] = *packed++;
        }
    }
    return packed;
}

/* Makes bytes to `free`, and gives their number; or 0 if memory runs out. */
EXPORT size_t game_pack(const dmk_game *game)
{
    struct head head = {*game, game->record.positions[0], dmk_game_node(game)};
    struct part parts[1 + ARRAY_COUNT] = {{&head, sizeof head}};
    list_parts(&game->record, &parts[1]);
    size_t room = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        room += most_packed(parts[i].size);
    }
    uint8_t *packed = malloc(room);
    uint8_t *end = packed;
    for (int i = 0; packed != NULL && i < COUNT_OF(parts); i++) {
        end = pack(end, parts[i]);
    }
    *last_made() = packed;
    return (size_t)(end - packed);
}

/* Copies the record that the parts make up, at its start, and then goes to where it stood. */
static dmk_status revive(struct head *head, const struct part parts[ARRAY_COUNT], dmk_game **game)
{
    uint64_t key = position_key(&head->start);
    int root = ROOT_NODE;
    struct record record = head->game.record;
    record.ply = 0;
    record.positions = &head->start;
    record.keys = &key;
    record.nodes = &root;
    record.tree.nodes = parts[0].bytes;
    record.tags.items = parts[1].bytes;
    record.tree.texts.bytes = parts[2].bytes;
    record.tags.texts.bytes = parts[3].bytes;

    struct fault fault;
    TRY(api_report(api_game_new(&record, &head->game.board, game, &fault), &fault, NULL,
                   last_error()));
    const dmk_status status = dmk_game_go_to(*game, head->node, last_error());
    if (status != DMK_OK) {
        dmk_game_free(*game);
    }
    return status;
}

EXPORT dmk_status game_unpack(const uint8_t *packed)
{
    struct head head;
    memset(&head, 0, sizeof head);
    packed = unpack(packed, (struct part){&head, sizeof head});
    struct part parts[ARRAY_COUNT];
    list_parts(&head.game.record, parts);
    bool is_whole = true;
    for (int i = 0; i < ARRAY_COUNT; i++) {
        parts[i].bytes = calloc(parts[i].size + 1, 1); /* a text ends in NUL */
        is_whole = is_whole && parts[i].bytes != NULL;
        packed = is_whole ? unpack(packed, parts[i]) : NULL;
    }
    const dmk_status status =
        is_whole ? revive(&head, parts, (dmk_game **)last_made()) : no_memory();
    for (int i = 0; i < ARRAY_COUNT; i++) {
        free(parts[i].bytes);
    }
    return status;
}
