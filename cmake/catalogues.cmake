set(DAMOKU_LANGUAGES "*" CACHE STRING "The files of po/ to compile in, such as de;es; * is all")

# damoku_catalogues(TARGET [LANGUAGES name...] [ONLY folder...])
#
# Adds the translations of po/NAME.po to TARGET: all of them, or those that the files in the folders
# use. They are the whole of one object file, so a link of the layers that never asks for a
# language leaves them out, and one that is given a table of its own has that in their place.
function(damoku_catalogues target)
  cmake_parse_arguments(PARSE_ARGV 1 wanted "" "" "LANGUAGES;ONLY")
  set(catalogues "")
  foreach(name IN LISTS wanted_LANGUAGES)
    file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/${name}.po)
    if(NOT found)
      message(FATAL_ERROR "There is no po/${name}.po")
    endif()
    list(APPEND catalogues ${found})
  endforeach()
  list(TRANSFORM wanted_ONLY PREPEND --only=)
  if(EMSCRIPTEN)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/languages)
    list(PREPEND wanted_ONLY --apart=${PROJECT_BINARY_DIR}/languages)
  endif()
  damoku_generate(${target} ${target}_table.c ${PROJECT_SOURCE_DIR}/tools/catalogues/compile.c
    ARGS ${wanted_ONLY} ${catalogues} DEPENDS ${catalogues})
endfunction()

# Where the words of libdamoku itself come from.
set(DAMOKU_LIBRARY_FOLDERS base core nn search games record picture formats coach languages api)
list(TRANSFORM DAMOKU_LIBRARY_FOLDERS PREPEND src/)

if(EMSCRIPTEN)
  damoku_catalogues(dmk_languages LANGUAGES ${DAMOKU_LANGUAGES} ONLY src web/src bindings)
elseif(DAMOKU_ENGINES)
  damoku_catalogues(dmk_languages LANGUAGES ${DAMOKU_LANGUAGES})
else()
  damoku_catalogues(dmk_languages LANGUAGES ${DAMOKU_LANGUAGES} ONLY ${DAMOKU_LIBRARY_FOLDERS})
endif()
