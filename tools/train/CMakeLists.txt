damoku_layer(. USES dmk_cli)
# The trainer's sums may be reordered into vectors; nothing in it needs to match another machine.
target_compile_options(dmk_train PRIVATE -fno-math-errno -fno-trapping-math -fno-signed-zeros
  -fassociative-math)

add_executable(damoku-train main/main.c)
target_link_libraries(damoku-train PRIVATE dmk_train)
set_target_properties(damoku-train PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
