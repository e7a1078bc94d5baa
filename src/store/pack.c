#include "store/pack.h"

#include <stdlib.h>

#include "store/fingerprint.h"
#include "store/stored_text.h"

struct packing {
    struct packed_game *packed;
    const struct record *record;
    struct record walker; /* a twin whose cursor can move; most games need none */
    int *written;         /* the nodes so far, in the order of writing */
    int written_count;
};

static void pack_line(struct packing *packing, const struct record *line, int first_ply, int parent)
{
    struct packed_game *packed = packing->packed;
    stored_line_write(line, first_ply, parent, &packed->moves);
    packed->fingerprint = fingerprint_add_line(packed->fingerprint, line, first_ply, parent);
    for (int ply = first_ply; ply <= line->ply; ply++) {
        if (line->nodes[ply] == record_node(packing->record)) {
            packed->cursor = packing->written_count;
        }
        packing->written[packing->written_count++] = line->nodes[ply];
    }
}

static void pack_main_line(struct packing *packing, const struct record *line)
{
    struct packed_game *packed = packing->packed;
    const struct outcome outcome = record_outcome(line);
    packed->game = record_game(line);
    packed->plies = line->ply;
    packed->result = result_of_outcome(packed->game, outcome);
    packed->ending = outcome.ending;
    packed->declared = line->declared.ending;
    stored_tags_write(&line->tags, &packed->tags);
    setup_write(&line->positions[0].setup, FOR_STORAGE, &packed->start);
    visits_collect(line, &packed->visits);
    packed->fingerprint = fingerprint_begin(line, buffer_text(&packed->start));
    pack_line(packing, line, 0, ROOT_NODE);
}

static dmk_status pack_variation(struct packing *packing, int node, int parent, struct fault *fault)
{
    struct record *walker = &packing->walker;
    TRY(record_go_to(walker, node, fault));
    const int first_ply = walker->ply;
    while (record_next_node(walker) != NO_NODE) {
        TRY(record_enter(walker, record_next_node(walker), fault));
    }
    pack_line(packing, walker, first_ply, parent);
    return DMK_OK;
}

static dmk_status pack_lines(struct packing *packing, struct fault *fault)
{
    const struct record *record = packing->record;
    const bool cursor_has_passed_every_move = record->tree.count == (size_t)record->ply + 1;
    if (cursor_has_passed_every_move) {
        pack_main_line(packing, record);
        return DMK_OK;
    }
    TRY(record_copy(&packing->walker, record, fault));
    TRY(record_go_to_end(&packing->walker, fault));
    pack_main_line(packing, &packing->walker);

    /* Each variation joins the list that this loop runs through, so no depth needs recursion. */
    const struct node *nodes = record->tree.nodes;
    for (int parent = 0; parent < packing->written_count; parent++) {
        int child = nodes[packing->written[parent]].first_child;
        while (child != NO_NODE && nodes[child].next_sibling != NO_NODE) {
            child = nodes[child].next_sibling;
            TRY(pack_variation(packing, child, parent, fault));
        }
    }
    return DMK_OK;
}

dmk_status pack_game(struct packed_game *packed, const struct record *record, struct fault *fault)
{
    struct packing packing = {.packed = packed, .record = record};
    packing.written = calloc(record->tree.count, sizeof *packing.written);
    if (packing.written == NULL) {
        return fault_no_memory(fault);
    }
    pack_free(packed);
    const dmk_status status = pack_lines(&packing, fault);
    record_free(&packing.walker);
    free(packing.written);
    const bool failed = packed->tags.failed || packed->start.failed || packed->moves.failed ||
                        packed->visits.failed;
    return status == DMK_OK && failed ? fault_no_memory(fault) : status;
}

void pack_free(struct packed_game *packed)
{
    buffer_free(&packed->tags);
    buffer_free(&packed->start);
    buffer_free(&packed->moves);
    buffer_free(&packed->visits);
    *packed = (struct packed_game){0};
}
