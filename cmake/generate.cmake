set(DAMOKU_HOST_CC cc CACHE STRING "When cross-compiling, the compiler for the table generators")

# damoku_generate(TARGET OUTPUT.c GENERATOR.c [ARGS argument...] [DEPENDS file...])
#
# Compiles the one-file program GENERATOR.c, runs it with the path of OUTPUT.c and ARGS, and adds
# the result to TARGET. Tables made this way are constant data: nothing to set up, nothing to lock.
# The generator may include headers, by their path under src/.
function(damoku_generate target output generator)
  cmake_parse_arguments(PARSE_ARGV 3 generate "" "" "ARGS;DEPENDS")
  get_filename_component(source ${generator} ABSOLUTE)
  get_filename_component(name ${output} NAME_WE)
  set(program ${CMAKE_CURRENT_BINARY_DIR}/generate_${name})
  set(result ${CMAKE_CURRENT_BINARY_DIR}/${output})

  if(CMAKE_CROSSCOMPILING)
    add_custom_command(OUTPUT ${program} DEPENDS ${source} DEPFILE ${program}.d VERBATIM
      COMMAND ${DAMOKU_HOST_CC} -O2 -I${PROJECT_SOURCE_DIR}/src -I${PROJECT_SOURCE_DIR}/include
              -MD -MF ${program}.d -o ${program} ${source} -lm)
  else()
    set(program generate_${name})
    add_executable(${program} ${source})
    target_include_directories(${program} PRIVATE
      ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(${program} PRIVATE m)
  endif()

  add_custom_command(OUTPUT ${result} DEPENDS ${program} ${generate_DEPENDS} VERBATIM
    COMMAND ${program} ${result} ${generate_ARGS})
  target_sources(${target} PRIVATE ${result})
endfunction()

# damoku_embed(TARGET TABLE FILE...)
#
# Adds the files to TARGET as `const struct embedded_file TABLE[]`, from base/embedded.h.
function(damoku_embed target table)
  damoku_generate(${target} ${table}.c ${PROJECT_SOURCE_DIR}/tools/embed/embed.c
    ARGS base/embedded.h ${table} ${ARGN} DEPENDS ${ARGN})
endfunction()
