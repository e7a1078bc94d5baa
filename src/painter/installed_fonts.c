/* The fonts that the system has. */
#include <fontconfig/fontconfig.h>

#include "painter/font.h"
#include "picture/lettering.h"

/* The installed font that is most like ours and has the character. NULL if memory runs out. */
static FcPattern *font_with(int32_t character)
{
    FcCharSet *characters = FcCharSetCreate();
    if (characters == NULL) {
        return NULL;
    }
    FcCharSetAddChar(characters, (FcChar32)character);
    FcPattern *wanted = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, LETTERING_FONT, FC_CHARSET,
                                       FcTypeCharSet, characters, NULL);
    FcPattern *font = NULL;
    if (wanted != NULL) {
        FcResult result = FcResultNoMatch;
        FcConfigSubstitute(NULL, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        font = FcFontMatch(NULL, wanted, &result);
        FcPatternDestroy(wanted);
    }
    FcCharSetDestroy(characters);
    return font;
}

bool font_select(cairo_t *cairo, int32_t character, bool bold)
{
    FcPattern *font = character > '~' ? font_with(character) : NULL;
    FcChar8 *family = NULL;
    const bool found =
        font != NULL && FcPatternGetString(font, FC_FAMILY, 0, &family) == FcResultMatch;
    cairo_select_font_face(cairo, found ? (const char *)family : LETTERING_FONT,
                           CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    if (font == NULL) {
        return true;
    }
    FcCharSet *characters = NULL;
    const bool has_it = FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
                        FcCharSetHasChar(characters, (FcChar32)character);
    FcPatternDestroy(font);
    return has_it;
}

dmk_status font_refuse(const char *character, struct fault *fault)
{
    return FAIL(fault, DMK_UNSUPPORTED,
                "no installed font has the character {0}: install a Chinese font, such as "
                "Noto Sans CJK (the package fonts-noto-cjk), or draw an SVG",
                as_text(character));
}

void font_release_caches(void)
{
    FcFini();
}
