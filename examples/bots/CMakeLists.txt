add_executable(minimax_bot minimax_bot.c)
target_link_libraries(minimax_bot PRIVATE damoku::damoku)
set_target_properties(minimax_bot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
