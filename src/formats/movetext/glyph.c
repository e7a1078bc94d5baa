#include "formats/movetext/glyph.h"

static const struct {
    const char *text;
    int nag;
} glyphs[] = {
    {"□", 7},
    {"=", 10},
    {"∞", 13},
    {"~", 13},
    {"+=", 14},
    {"+/=", 14},
    {"⩲", 14},
    {"=+", 15},
    {"=/+", 15},
    {"⩱", 15},
    {"+/-", 16},
    {"±", 16},
    {"-/+", 17},
    {"∓", 17},
    {"+-", 18},
    {"+--", 20},
    {"-+", 19},
    {"--+", 21},
    {"N", 146},
    {"TN", 146},
    {"+", SILENT_GLYPH},
    {"++", SILENT_GLYPH},
    {"#", SILENT_GLYPH},
    {"e.p.", SILENT_GLYPH},
    {"ep", SILENT_GLYPH},
};

int glyph_nag(const char *text)
{
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        if (strcmp(text, glyphs[i].text) == 0) {
            return glyphs[i].nag;
        }
    }
    return NOT_A_GLYPH;
}

size_t glyph_start(const struct plain_word *word)
{
    for (size_t length = 2; length < word->length; length++) {
        const char last = word->text[length - 1];
        const bool ends_move = is_digit(last) || is_upper(last) || last == '+' || last == '#';
        if (ends_move && !is_letter(word->text[length]) && glyph_nag(word->text + length) > 0) {
            return length;
        }
    }
    return word->length;
}
