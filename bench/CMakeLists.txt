# Each NAME.c is the program bench_NAME. They are built with the tests, which do not run them.
get_property(layers GLOBAL PROPERTY DAMOKU_LAYERS)
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE ${layers})
endforeach()
target_sources(bench_classroom PRIVATE ${PROJECT_SOURCE_DIR}/tests/http/browser.c)
