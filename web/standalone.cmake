# The app with no server: the targets pack_site and pack_page.

set(site ${PROJECT_BINARY_DIR}/site)
set(page ${PROJECT_BINARY_DIR}/damoku.html)

file(GLOB packing CONFIGURE_DEPENDS package/* offline/*.ts)
file(GLOB weights CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/weights/*.nn)
add_custom_command(OUTPUT ${work}/pack.cjs DEPENDS ${installed} ${packing} VERBATIM
  COMMAND ${esbuild} ${CMAKE_CURRENT_SOURCE_DIR}/package/pack.ts --outfile=${work}/pack.cjs
          --platform=node --packages=external)

function(damoku_pack kind out made_last)
  add_custom_command(OUTPUT ${made_last} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} VERBATIM
    DEPENDS ${work}/pack.cjs ${sources} ${weights} service pictures dmk_languages
    COMMAND ${DAMOKU_NODE} ${work}/pack.cjs ${kind} ${PROJECT_BINARY_DIR} ${out} ${DAMOKU_SOURCES}
            ${EMSCRIPTEN_ROOT_PATH})
  add_custom_target(pack_${kind} ALL DEPENDS ${made_last})
endfunction()

damoku_pack(site ${site} ${site}/index.html)
damoku_pack(page ${page} ${page})
