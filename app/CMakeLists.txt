damoku_layer(host USES dmk_session)

get_property(layers GLOBAL PROPERTY DAMOKU_LAYERS)
damoku_layer(terminal TOPICS commands draw plain play screens
  USES ${layers} PkgConfig::NCURSES PkgConfig::EDIT)
damoku_layer(http USES dmk_service dmk_host PkgConfig::HTTP ${WSLAY} PkgConfig::QRENCODE)
damoku_layer(cli TOPICS coach engine files games library
  USES dmk_terminal dmk_http dmk_web PkgConfig::POPT)

add_executable(damoku main.c)
target_link_libraries(damoku PRIVATE dmk_cli)
set_target_properties(damoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

install(TARGETS damoku)

# A GUI cannot pass arguments, so each protocol is also a program of its own, under any name.
function(damoku_engine_program name protocol)
  add_executable(${name} engine_main.c)
  target_compile_definitions(${name} PRIVATE
    ENGINE_NAME="${name}" ENGINE_COMMAND=engine_${protocol}_command)
  target_link_libraries(${name} PRIVATE dmk_cli)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(damoku ${name})
  install(TARGETS ${name})
  file(CONFIGURE OUTPUT ${name}.1 CONTENT ".so man1/damoku-engine-${protocol}.1\n")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

damoku_engine_program(damoku-uci uci)
damoku_engine_program(damoku-hub hub)
damoku_engine_program(pbrain-damoku gomocup)
