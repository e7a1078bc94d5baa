# The library, from the bottom up. It needs libc and threads alone.
damoku_layer(base USES Threads::Threads m)
target_include_directories(dmk_base PUBLIC ${PROJECT_SOURCE_DIR}/include)
damoku_layer(core USES dmk_base)
damoku_layer(picture USES dmk_core)
damoku_layer(nn USES dmk_core)
file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/weights/*.nn)
damoku_embed(dmk_nn embedded_weights ${weights})
damoku_layer(search USES dmk_nn)
add_subdirectory(games)
damoku_layer(record USES dmk_games)
damoku_layer(formats USES dmk_record)
damoku_layer(api USES dmk_formats)
target_compile_definitions(dmk_api PRIVATE DAMOKU_VERSION="${PROJECT_VERSION}")
include(${PROJECT_SOURCE_DIR}/cmake/library.cmake)

# What only the program carries.
if(DAMOKU_PROGRAM)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(COMPRESSION REQUIRED IMPORTED_TARGET zlib libzstd)
  pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET cairo cairo-pdf fontconfig)
  find_package(GIF 5 REQUIRED)
  damoku_layer(media USES dmk_formats dmk_picture PkgConfig::COMPRESSION PkgConfig::DRAWING GIF::GIF)
endif()

# What links into the program alone.
if(DAMOKU_PROGRAM)
  damoku_layer(protocols USES dmk_record PkgConfig::JANSSON)
endif()
