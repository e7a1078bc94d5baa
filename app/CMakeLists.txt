get_property(layers GLOBAL PROPERTY DAMOKU_LAYERS)
damoku_layer(cli USES ${layers} PkgConfig::POPT)

add_executable(damoku main.c)
target_link_libraries(damoku PRIVATE dmk_cli)
set_target_properties(damoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
