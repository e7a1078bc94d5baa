# The library, from the bottom up. It needs libc and threads alone.
damoku_layer(base USES Threads::Threads m)
target_include_directories(dmk_base PUBLIC ${PROJECT_SOURCE_DIR}/include)
damoku_layer(core USES dmk_base)
damoku_layer(search USES dmk_core)
add_subdirectory(games)
damoku_layer(record USES dmk_games)
