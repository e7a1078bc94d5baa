#include "formats/stones/openings.h"

#include "formats/movetext/lexer.h"
#include "formats/positions.h"
#include "formats/stones/stone_file.h"

enum { LARGEST_OFFSET = 99 };

/* A spreadsheet may quote its cells, part them with semicolons, and pad rows with empty ones. */
static const char cell_separators[] = ",;";
static const char cell_padding[] = " \"";

static struct span skip_any_of(struct span text, const char *set)
{
    while (text.length > 0 && is_one_of(text.start[0], set)) {
        text = span_after(text, 1);
    }
    return text;
}

static bool has_cells(struct span row)
{
    return skip_any_of(row, ",; \"\n").length > 0;
}

static bool take_offset(struct span *text, int *offset)
{
    struct span rest = skip_any_of(*text, cell_padding);
    size_t length = 0;
    while (length < rest.length && !is_one_of(rest.start[length], cell_separators) &&
           !is_one_of(rest.start[length], cell_padding)) {
        length++;
    }
    const struct span number = {rest.start, length};
    rest = skip_any_of(span_after(rest, length), cell_padding);
    *text = span_after(rest, rest.length > 0 && is_one_of(rest.start[0], cell_separators));
    return span_to_int(span_of(lexer_plain_word(number).text), -LARGEST_OFFSET, LARGEST_OFFSET,
                       offset);
}

bool openings_start(struct span text)
{
    struct span line = span_trim(span_take_until(&text, '\n'));
    const bool parted = span_find(line, ",") < line.length || span_find(line, ";") < line.length;
    int count = 0;
    for (int offset = 0; parted && has_cells(line); count++) {
        if (!take_offset(&line, &offset)) {
            return false;
        }
    }
    return count > 0;
}

struct cut openings_cut(struct span text, struct cut_memory *memory)
{
    struct cut cut = cut_line(text, memory, openings_start(text));
    cut.is_game &= has_cells((struct span){text.start, cut.length});
    return cut;
}

static dmk_status play_offsets(struct reading *reading, const struct candidate *candidate,
                               void *context, struct fault *fault)
{
    (void)context;
    TRY(stone_file_start(reading, candidate->game, 0, fault));
    const int centre = record_position(reading->record)->setup.rows / 2;
    for (struct span rest = span_trim(reading->game.text); has_cells(rest);) {
        int across = 0;
        int down = 0;
        if (!take_offset(&rest, &across) || !take_offset(&rest, &down)) {
            return FAIL(fault, DMK_BAD_NOTATION, "an opening is a list of offsets: dx,dy, dx,dy");
        }
        TRY(stone_file_play(reading, centre + down, centre + across, fault));
    }
    return DMK_OK;
}

dmk_status openings_read(struct reading *reading, struct fault *fault)
{
    return stone_file_read(reading, NULL, (struct attempt){play_offsets, NULL}, fault);
}
