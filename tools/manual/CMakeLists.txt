# The manual pages and the completion scripts. They are written by a program, so a cross-build has
# them only if it has an emulator.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  return()
endif()

damoku_layer(. USES dmk_cli)
add_executable(write_manual main/main.c)
target_link_libraries(write_manual PRIVATE dmk_manual)

set(out ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT ${out}/damoku.bash ${out}/_damoku ${out}/damoku.fish VERBATIM
  DEPENDS write_manual
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${out}/man1
  COMMAND ${CMAKE_COMMAND} -E make_directory ${out}/man1
  COMMAND write_manual ${out}
  COMMENT "Writing the manual pages and completions")
add_custom_target(manual ALL DEPENDS ${out}/damoku.fish)

install(DIRECTORY ${out}/man1 TYPE MAN)
install(FILES ${out}/damoku.bash RENAME damoku
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# zsh looks in site-functions, except that Debian's looks under /usr in vendor-completions alone.
install(FILES ${out}/_damoku DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(FILES ${out}/_damoku DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${out}/damoku.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
