# damoku_layer(FOLDER [TOPICS subfolder...] [USES target...])
#
# Builds the C files of FOLDER and its TOPICS as the target dmk_<name>, after its last component.
# Its headers are reached as "<name>/file.h" through an include path that holds this layer alone,
# so an include of a layer that is not in USES fails to compile. That takes a symbolic link:
# where there are none, as on Windows, the build works without the check.
function(damoku_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "TOPICS;USES")
  get_filename_component(path ${folder} ABSOLUTE)
  get_filename_component(name ${path} NAME)
  set(gateway ${PROJECT_BINARY_DIR}/layers/${name})
  set(failure "no links")
  if(NOT CMAKE_HOST_WIN32)
    file(MAKE_DIRECTORY ${gateway})
    file(CREATE_LINK ${path} ${gateway}/${name} RESULT failure SYMBOLIC)
  endif()
  if(NOT failure STREQUAL "0")
    get_filename_component(gateway ${path} DIRECTORY)
  endif()

  list(TRANSFORM layer_TOPICS REPLACE "^.+$" "${path}/\\0/*.c")
  file(GLOB sources CONFIGURE_DEPENDS ${path}/*.c ${layer_TOPICS})
  add_library(dmk_${name} STATIC ${sources})
  target_include_directories(dmk_${name} PUBLIC ${gateway})
  target_link_libraries(dmk_${name} PUBLIC ${layer_USES})
  set_property(GLOBAL APPEND PROPERTY DAMOKU_LAYERS dmk_${name})
endfunction()
