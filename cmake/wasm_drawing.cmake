# cairo with what it needs for PNG and PDF, and giflib, as in wasm_dependencies.cmake.

set(configuration ${PROJECT_BINARY_DIR}/drawing)

# damoku_define(HEADER NAME[=VALUE]...) writes a header of a library's configuration.
function(damoku_define header)
  list(TRANSFORM ARGN APPEND =1 REGEX "^[^=]*$")
  list(TRANSFORM ARGN REPLACE "^(.*)=(.*)$" "#define \\1 \\2\n")
  string(JOIN "" lines ${ARGN})
  file(CONFIGURE OUTPUT ${configuration}/${header} CONTENT "${lines}")
endfunction()

set(gif ${DAMOKU_SOURCES}/giflib)
damoku_dependency(GIF::GIF HEADERS ${gif}
  SOURCES ${gif}/egif_lib.c ${gif}/gifalloc.c ${gif}/gif_hash.c ${gif}/openbsd-reallocarray.c)

set(png ${DAMOKU_SOURCES}/libpng1.6)
configure_file(${png}/scripts/pnglibconf.h.prebuilt ${configuration}/pnglibconf.h COPYONLY)
file(GLOB sources ${png}/png.c ${png}/png[egmrsw]*.c ${png}/pngtrans.c)
damoku_dependency(Drawing::PNG SOURCES ${sources} HEADERS ${png} ${configuration})
target_link_libraries(Drawing__PNG PUBLIC PkgConfig::COMPRESSION)

# TrueType outlines alone, with the slight hinting that the painter asks for.
set(freetype ${DAMOKU_SOURCES}/freetype)
file(CONFIGURE OUTPUT ${configuration}/freetype/config/ftoption.h CONTENT [[
#include_next <freetype/config/ftoption.h>
#undef FT_CONFIG_OPTION_MAC_FONTS
#undef FT_CONFIG_OPTION_USE_ZLIB
#undef TT_CONFIG_OPTION_COLOR_LAYERS
#undef TT_CONFIG_OPTION_EMBEDDED_BITMAPS
#undef TT_CONFIG_OPTION_GX_VAR_SUPPORT
#undef TT_USE_BYTECODE_INTERPRETER
#undef TT_SUPPORT_SUBPIXEL_HINTING_MINIMAL
]])
file(CONFIGURE OUTPUT ${configuration}/freetype/config/ftmodule.h CONTENT [[
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(sources base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsynth base/ftsystem
  truetype/truetype sfnt/sfnt autofit/autofit smooth/smooth)
list(TRANSFORM sources REPLACE "^.+$" "${freetype}/src/\\0.c")
damoku_dependency(Drawing::FREETYPE SOURCES ${sources} HEADERS ${configuration} ${freetype}/include
  DEFINES FT2_BUILD_LIBRARY)

# cairo asks only whether pixman is new enough.
set(pixman ${DAMOKU_SOURCES}/pixman/pixman)
set(PIXMAN_VERSION_MAJOR 0)
set(PIXMAN_VERSION_MINOR 42)
set(PIXMAN_VERSION_MICRO 0)
configure_file(${pixman}/pixman-version.h.in ${configuration}/pixman-version.h @ONLY)
file(GLOB sources ${pixman}/*.c)
list(FILTER sources EXCLUDE REGEX "pixman-((arm|mips)-.*|mmx|ss+e.|vmx|rvv|region|timer)\\.c$")
damoku_dependency(Drawing::PIXMAN SOURCES ${sources} HEADERS ${pixman} ${configuration}
  DEFINES PACKAGE=pixman PIXMAN_NO_TLS)

set(cairo ${DAMOKU_SOURCES}/cairo/src)
damoku_define(cairo-features.h CAIRO_FEATURES_H CAIRO_HAS_IMAGE_SURFACE CAIRO_HAS_PDF_SURFACE
  CAIRO_HAS_FT_FONT CAIRO_HAS_PNG_FUNCTIONS)
damoku_define(config.h CAIRO_NO_MUTEX HAVE_STDINT_H HAVE_UINT64_T HAVE_UNISTD_H HAVE_CTIME_R
  HAVE_GMTIME_R HAVE_LOCALTIME_R HAVE_STRNDUP HAVE_FT_GLYPHSLOT_EMBOLDEN HAVE_FT_LOAD_SFNT_TABLE
  HAVE_FT_GET_X11_FONT_FORMAT HAVE_FT_DONE_MM_VAR SIZEOF_VOID_P=4 SIZEOF_INT=4 SIZEOF_LONG=4)
file(GLOB sources ${cairo}/cairo*.c)
set(other_backends "cogl|directfb|egl|gl|glx|os2|ps|quartz|script|svg|tee|vg|wgl|xcb|xlib|xml")
list(FILTER sources EXCLUDE REGEX "cairo-(${other_backends}|image-mask|colr)-[^/]*$")
damoku_dependency(PkgConfig::DRAWING SOURCES ${sources} HEADERS ${cairo} DEFINES HAVE_CONFIG_H)
target_link_libraries(PkgConfig__DRAWING PUBLIC Drawing::FREETYPE Drawing::PIXMAN Drawing::PNG)
