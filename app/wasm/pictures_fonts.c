/* The painter's fonts where none is installed: pictures.cmake builds them in. */
#include <cairo-ft.h>

#include "base/embedded.h"
#include "painter/font.h"

extern const struct embedded_file embedded_fonts[];

struct font {
    const char *file;
    bool is_thickened; /* it has no bold of its own */
    FT_Face face;
    cairo_font_face_t *for_cairo;
};

enum { CHOICES = 2 };

/* Each is opened when it is first needed, and stays for as long as the module does. */
static struct {
    FT_Library library;
    struct font plain[CHOICES];
    struct font bold[CHOICES];
} fonts = {.plain = {{.file = "regular.ttf"}, {.file = "chinese.ttf"}},
           .bold = {{.file = "bold.ttf"}, {.file = "chinese.ttf", .is_thickened = true}}};

/* It fails only if memory runs out. */
static bool open_font(struct font *font)
{
    if (font->for_cairo != NULL) {
        return true;
    }
    const struct embedded_file *file = embedded_find(embedded_fonts, font->file);
    if ((fonts.library == NULL && FT_Init_FreeType(&fonts.library) != 0) ||
        FT_New_Memory_Face(fonts.library, (const FT_Byte *)file->bytes, (FT_Long)file->size, 0,
                           &font->face) != 0) {
        return false;
    }
    font->for_cairo = cairo_ft_font_face_create_for_ft_face(font->face, 0);
    if (font->is_thickened) {
        cairo_ft_font_face_set_synthesize(font->for_cairo, CAIRO_FT_SYNTHESIZE_BOLD);
    }
    return true;
}

bool font_select(cairo_t *cairo, int32_t character, bool bold)
{
    struct font *choices = bold ? fonts.bold : fonts.plain;
    for (struct font *font = choices; font < choices + CHOICES; font++) {
        if (open_font(font) && FT_Get_Char_Index(font->face, (FT_ULong)character) != 0) {
            cairo_set_font_face(cairo, font->for_cairo);
            return true;
        }
    }
    cairo_set_font_face(cairo, choices->for_cairo);
    return false;
}

dmk_status font_refuse(const char *character, struct fault *fault)
{
    return FAIL(fault, DMK_UNSUPPORTED, "this app's fonts lack the character {0}: draw an SVG",
                as_text(character));
}

void font_release_caches(void)
{
}
