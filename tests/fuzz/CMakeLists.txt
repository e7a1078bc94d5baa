# Each fuzz_NAME.c is one libFuzzer program. The other C files here are shared by them.
#
#     cmake --preset fuzz && ninja -C build-fuzz fuzz_sgf
#     build-fuzz/tests/fuzz/fuzz_sgf -max_total_time=600 CORPUS_FOLDER
get_property(layers GLOBAL PROPERTY DAMOKU_LAYERS)
file(GLOB shared CONFIGURE_DEPENDS *.c)
list(FILTER shared EXCLUDE REGEX "/fuzz_[^/]*$")
add_library(shared_fuzzing STATIC ${shared})
target_link_libraries(shared_fuzzing PUBLIC ${layers})

file(GLOB programs CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS programs)
  get_filename_component(target ${source} NAME_WE)
  if(DAMOKU_FUZZ)
    add_executable(${target} ${source})
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    # Compiled all the same, so that a target cannot rot unseen.
    add_library(${target} OBJECT ${source})
  endif()
  target_link_libraries(${target} PRIVATE shared_fuzzing)
endforeach()
