get_property(layers GLOBAL PROPERTY DAMOKU_LAYERS)
damoku_layer(terminal USES ${layers} PkgConfig::NCURSES PkgConfig::EDIT)
damoku_layer(cli USES dmk_terminal PkgConfig::POPT)

add_executable(damoku main.c)
target_link_libraries(damoku PRIVATE dmk_cli)
set_target_properties(damoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
