# Tests of the WebAssembly build, which tools/test-wasm runs. bench/wasm uses the module too.
damoku_module(trials SOURCES module/trials.c USES dmk_api)

set(DAMOKU_NATIVE ${PROJECT_SOURCE_DIR}/build/damoku CACHE FILEPATH "The program to compare with")

file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.mjs)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE "^test_(.*)\\.mjs$" "wasm.\\1" name ${script})
  add_test(NAME ${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${script})
  set_tests_properties(${name} PROPERTIES LABELS wasm TIMEOUT 600
    ENVIRONMENT "DAMOKU_BUILD=${PROJECT_BINARY_DIR};DAMOKU_NATIVE=${DAMOKU_NATIVE}")
endforeach()
