# Makes libdamoku, shared and static, from the layers that are defined so far.

get_property(layers GLOBAL PROPERTY DAMOKU_LAYERS)
set(objects "")
foreach(layer IN LISTS layers)
  list(APPEND objects $<TARGET_OBJECTS:${layer}>)
endforeach()

add_library(damoku_shared SHARED ${objects})
# The soname never follows the version, since every release serves the programs of the ones before.
set_target_properties(damoku_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 1 EXPORT_NAME shared)

# An archive would show every internal name to the linker, to clash with the embedder's own. Joined
# into one object first, those names can be made local.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY AND NOT DAMOKU_SANITIZE)
  set(joined ${CMAKE_CURRENT_BINARY_DIR}/damoku.o)
  add_custom_command(OUTPUT ${joined} DEPENDS ${layers} COMMAND_EXPAND_LISTS VERBATIM
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${joined} ${objects}
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${joined})
  add_library(damoku_static STATIC ${joined})
else()
  add_library(damoku_static STATIC ${objects})
endif()

set_target_properties(damoku_static PROPERTIES EXPORT_NAME damoku)

foreach(library damoku_shared damoku_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME damoku LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE Threads::Threads m)
endforeach()

add_library(damoku::damoku ALIAS damoku_static)
add_library(damoku::shared ALIAS damoku_shared)
