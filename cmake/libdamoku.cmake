# Makes libdamoku, shared and static, from the layers that are defined so far.

get_property(layers GLOBAL PROPERTY DAMOKU_LAYERS)
set(objects "")
foreach(layer IN LISTS layers)
  list(APPEND objects $<TARGET_OBJECTS:${layer}>)
endforeach()

add_library(damoku_shared SHARED ${objects})
# The soname never follows the version, since every release serves the programs of the ones before.
set_target_properties(damoku_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1 EXPORT_NAME shared)

# Windows has no hidden names, so the DLL is given a list of the public ones. Other compilers can make
# an import library from it.
if(WIN32)
  file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/damoku/*.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  set(exports "LIBRARY libdamoku.dll\nEXPORTS\n")
  foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REGEX MATCHALL "\nDMK_API [^(]*" declarations "${text}")
    list(TRANSFORM declarations REPLACE "^.*(dmk_[a-z0-9_]+)$" "  \\1\n")
    string(APPEND exports ${declarations})
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/libdamoku.def CONTENT "${exports}")
  target_sources(damoku_shared PRIVATE ${PROJECT_BINARY_DIR}/libdamoku.def)
endif()

set(localize "")
if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(localize --wildcard --keep-global-symbol=dmk_*)
elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  set(localize --localize-hidden)
endif()

# An archive would show every internal name to the linker, to clash with the embedder's own. Joined
# into one object first, those names can be made local.
if(localize AND CMAKE_OBJCOPY AND NOT DAMOKU_SANITIZE)
  set(joined ${CMAKE_CURRENT_BINARY_DIR}/damoku.o)
  # The list is longer than Windows allows a command to be.
  set(listed ${CMAKE_CURRENT_BINARY_DIR}/objects-$<CONFIG>.txt)
  file(GENERATE OUTPUT ${listed} CONTENT "\"$<JOIN:${objects},\"\n\">\"\n")
  add_custom_command(OUTPUT ${joined} DEPENDS ${layers} VERBATIM
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${joined} @${listed}
    COMMAND ${CMAKE_OBJCOPY} ${localize} ${joined})
  add_library(damoku_static STATIC ${joined})
else()
  add_library(damoku_static STATIC ${objects})
endif()

set_target_properties(damoku_static PROPERTIES EXPORT_NAME damoku)

foreach(library damoku_shared damoku_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME damoku LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE ${DAMOKU_SYSTEM_LIBRARIES})
endforeach()

add_library(damoku::damoku ALIAS damoku_static)
add_library(damoku::shared ALIAS damoku_shared)
