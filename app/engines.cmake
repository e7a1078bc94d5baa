# The three engine programs. They need nothing but libdamoku's layers, so Windows has them too.
set(app ${CMAKE_CURRENT_LIST_DIR})
damoku_layer(${app}/command USES dmk_api)
damoku_layer(${app}/engine_commands USES dmk_command dmk_engines)

# A GUI cannot pass arguments, so each protocol is also a program of its own, under any name.
function(damoku_engine_program name protocol)
  add_executable(${name} ${app}/engine_main.c)
  target_compile_definitions(${name} PRIVATE
    ENGINE_NAME="${name}" ENGINE_COMMAND=engine_${protocol}_command)
  target_link_libraries(${name} PRIVATE dmk_engine_commands)
  install(TARGETS ${name})
  if(DAMOKU_PROGRAM)
    file(CONFIGURE OUTPUT app/${name}.1 CONTENT ".so man1/damoku-engine-${protocol}.1\n")
    install(FILES ${PROJECT_BINARY_DIR}/app/${name}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endfunction()

damoku_engine_program(damoku-uci uci)
damoku_engine_program(damoku-hub hub)
damoku_engine_program(pbrain-damoku gomocup)
