# Each NAME.c is the program tutorial/NAME.
file(GLOB lessons CONFIGURE_DEPENDS *.c)
foreach(lesson IN LISTS lessons)
  get_filename_component(name ${lesson} NAME_WE)
  add_executable(tutorial_${name} ${lesson})
  target_link_libraries(tutorial_${name} PRIVATE damoku::damoku)
  set_target_properties(tutorial_${name} PROPERTIES OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tutorial)
endforeach()
