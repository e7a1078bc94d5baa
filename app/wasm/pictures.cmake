# The one route that needs cairo, as a module that is fetched when a diagram is first asked for.
# cairo 1.16 calls functions with more arguments than they take, which WebAssembly does not allow.
damoku_module(pictures NO_SEARCH USES dmk_service dmk_painter
  SOURCES pictures.c pictures_fonts.c reply.c
          ${PROJECT_SOURCE_DIR}/src/service/routes/diagram.c
  OPTIONS -sEMULATE_FUNCTION_POINTER_CASTS -sEXPORTED_RUNTIME_METHODS=UTF8ToString)

find_program(HB_SUBSET hb-subset REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
list(TRANSFORM catalogues PREPEND --text-file= OUTPUT_VARIABLE texts)

# damoku_font(OUTPUT INSTALLED [hb-subset's options...])
#
# Cuts an installed font down to the characters of the translations, and those that the options add.
# It keeps its copyright and licence, but not its name: the OFL reserves that for the whole font.
function(damoku_font output installed)
  # Debian 12 keeps version 1 of Liberation, which is under the GPL, in the folder "liberation".
  find_file(font ${installed} PATHS /usr/share/fonts/truetype PATH_SUFFIXES liberation2 liberation wqy
    REQUIRED NO_CACHE NO_CMAKE_FIND_ROOT_PATH)
  add_custom_command(OUTPUT ${output} DEPENDS ${font} ${catalogues} VERBATIM
    COMMAND ${HB_SUBSET} ${font} ${texts} ${ARGN} --name-IDs=0,13,14 --no-hinting --notdef-outline
            --drop-tables+=GDEF,GPOS,GSUB -o ${output})
endfunction()

# For captions: Latin, Greek, Cyrillic and punctuation.
set(alphabets --unicodes+=20-17F,218-21B,384-3CE,400-45F,490-491,2010-2026)
damoku_font(regular.ttf LiberationSans-Regular.ttf ${alphabets})
damoku_font(bold.ttf LiberationSans-Bold.ttf ${alphabets})
# FreeType's hinter measures these characters to align the others.
damoku_font(chinese.ttf wqy-microhei.ttc --unicodes+=56D7,7530
  --text-file=${DAMOKU_SOURCES}/freetype/src/autofit/afblue.dat)
damoku_embed(pictures embedded_fonts regular.ttf bold.ttf chinese.ttf)
