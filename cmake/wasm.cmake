# What every WebAssembly module shares. `./package` configures this build.

set(DAMOKU_SOURCES "" CACHE PATH "The sources of the libraries to compile in: see tools/sources.sh")
set(DAMOKU_WASM_OPT "" CACHE STRING "More flags for wasm-opt: -g keeps the names for a profiler")

# Size counts, except in the layers that src/CMakeLists.txt marks as hot.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
# Only JavaScript calls an exported function, so no header declares it.
add_compile_options(-msimd128 -Wno-missing-prototypes)

# For the scripts that need the compiler's headers or licences.
file(CREATE_LINK ${EMSCRIPTEN_ROOT_PATH} ${PROJECT_BINARY_DIR}/emscripten SYMBOLIC)

find_program(EM_CONFIG em-config HINTS ${EMSCRIPTEN_ROOT_PATH} REQUIRED NO_CMAKE_FIND_ROOT_PATH)
execute_process(COMMAND ${EM_CONFIG} BINARYEN_ROOT
  OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(FINISH_WASM ${PROJECT_SOURCE_DIR}/tools/finish-wasm)
set(JS_LIBRARIES ${PROJECT_SOURCE_DIR}/src/wasm/asyncify.js ${PROJECT_SOURCE_DIR}/src/wasm/iconv.js)
list(TRANSFORM JS_LIBRARIES PREPEND --js-library= OUTPUT_VARIABLE JS_LIBRARY_OPTIONS)

# damoku_module(NAME [NO_SEARCH] SOURCES file... USES target... [OPTIONS emcc's...])
#
# Links NAME.wasm, with NAME.mjs to start it. The caller passes `instantiateWasm`, so that one
# module serves a page, a worker and Node. One with NO_SEARCH never pauses, so it is smaller.
function(damoku_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module NO_SEARCH "" "SOURCES;USES;OPTIONS")
  add_executable(${name} ${module_SOURCES} $<TARGET_OBJECTS:dmk_wasm>)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs)
  target_link_libraries(${name} PRIVATE ${module_USES} dmk_wasm)
  # At -O1 emcc does not run Binaryen, which must see the functions before any is inlined.
  target_link_options(${name} PRIVATE -O1 -g2 --no-entry -sASSERTIONS=0 -sWASM_BIGINT
    -sENVIRONMENT=web -sUSE_ES6_IMPORT_META=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB -sINITIAL_HEAP=16MB -Wl,--stack-first
    -sEXPORTED_FUNCTIONS=_malloc,_free ${JS_LIBRARY_OPTIONS} ${module_OPTIONS})
  set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS ${FINISH_WASM} ${JS_LIBRARIES})
  # The lowest addresses are the far end of the main stack, so small offsets may join their loads.
  set(flags -O2 --low-memory-unused)
  if(module_NO_SEARCH)
    set(flags --no-search -Os)
  endif()
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${FINISH_WASM} ${binaryen}/bin ${name}.wasm ${flags} ${DAMOKU_WASM_OPT})
endfunction()
