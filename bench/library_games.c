/* Prints distinct, seeded chess games as PGN, for bench/library. Like real ones they average 80
 * plies, and share their openings before they part.
 *
 *     bench_library_games COUNT */
#include <stdio.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/random.h"
#include "formats/writer.h"
#include "games/catalogue.h"

enum { FEWEST_PLIES = 30, MORE_PLIES = 100, OPENING_PLIES = 12, PLAYERS = 2000, YEARS = 25 };

struct maker {
    struct position start;
    struct record record;
    struct move_list legal;
    struct buffer text;
};

/* In the opening, each move is twice as popular as the next. */
static int choose(struct random *random, int ply, int count)
{
    if (ply >= OPENING_PLIES) {
        return random_below(random, count);
    }
    int choice = 0;
    while (choice + 1 < count && random_below(random, 2) == 0) {
        choice++;
    }
    return choice;
}

static dmk_status add_tag(struct record *record, const char *name, const char *prefix, int number,
                          struct fault *fault)
{
    char value[64];
    snprintf(value, sizeof value, "%s%d", prefix, number);
    return tags_set(&record->tags, span_of(name), span_of(value), fault);
}

static dmk_status print_game(struct maker *maker, int index, struct fault *fault)
{
    struct record *record = &maker->record;
    struct random random = {random_derive(1, (uint64_t)index)};
    TRY(record_start(record, &maker->start, fault));
    TRY(add_tag(record, "Event", "Club championship ", 2000 + index % YEARS, fault));
    TRY(add_tag(record, "Round", "", index + 1, fault));
    TRY(add_tag(record, "White", "Player ", random_below(&random, PLAYERS), fault));
    TRY(add_tag(record, "Black", "Player ", random_below(&random, PLAYERS), fault));
    const int plies = FEWEST_PLIES + random_below(&random, MORE_PLIES + 1);
    while (record->ply < plies && record_board_outcome(record).ending == NULL) {
        TRY(position_moves(record_position(record), &maker->legal, fault));
        const int choice = choose(&random, record->ply, (int)maker->legal.count);
        TRY(record_append(record, maker->legal.moves[choice], fault));
    }
    if (record_board_outcome(record).ending == NULL) {
        record_declare(record, random_below(&random, DMK_NOBODY + 1), ending_recorded.code);
    }
    buffer_clear(&maker->text);
    TRY(writer_add_game(&maker->text, record, FORMAT_PGN, NULL, fault));
    const bool printed = fputs(buffer_text(&maker->text), stdout) != EOF && fflush(stdout) == 0;
    return printed ? DMK_OK : FAIL(fault, DMK_SYSTEM, "cannot write the games");
}

static dmk_status print_games(struct maker *maker, int count, struct fault *fault)
{
    const struct game *chess = NULL;
    TRY(catalogue_find(span_of("chess"), &chess, fault));
    const struct settings settings = settings_preset(chess, 0);
    TRY(position_start(&maker->start, &settings, fault));
    for (int index = 0; index < count; index++) {
        TRY(print_game(maker, index, fault));
    }
    return DMK_OK;
}

int main(int argc, char **argv)
{
    int count = 0;
    if (argc != 2 || !span_to_int(span_of(argv[1]), 1, INT32_MAX, &count)) {
        (void)fputs("usage: bench_library_games COUNT\n", stderr);
        return EXIT_FAILURE;
    }
    struct maker maker = {0};
    struct fault fault;
    const dmk_status status = print_games(&maker, count, &fault);
    if (status != DMK_OK) {
        (void)fprintf(stderr, "%s\n", message_words(&fault.cause, NULL).text);
    }
    record_free(&maker.record);
    move_list_free(&maker.legal);
    buffer_free(&maker.text);
    return status == DMK_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
