# Bundles the browser app, and makes it the target dmk_web, which defines `web_files`.
# Each build folder installs the bundler for itself, so that builds can run side by side.

find_program(DAMOKU_NODE node REQUIRED)
find_program(DAMOKU_NPM npm REQUIRED)

set(work ${CMAKE_CURRENT_BINARY_DIR})
set(manifest package.json package-lock.json .npmrc)
list(TRANSFORM manifest PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)

# npm writes this file last.
set(installed ${work}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${installed} DEPENDS ${manifest} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy ${manifest} ${work}
  COMMAND ${DAMOKU_NPM} ci --omit=dev --prefer-offline --loglevel=error
  COMMENT "Installing the bundler")

set(esbuild ${CMAKE_COMMAND} -E env NODE_PATH=${work}/node_modules
  ${work}/node_modules/.bin/esbuild --bundle --log-level=warning)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.ts src/*.tsx src/*.css)
add_custom_command(OUTPUT ${work}/app.js ${work}/app.css VERBATIM
  DEPENDS ${installed} ${sources} tsconfig.json
  COMMAND ${esbuild} ${CMAKE_CURRENT_SOURCE_DIR}/src/main.tsx --outfile=${work}/app.js --minify
          --target=chrome123,firefox121,safari17.5
  COMMENT "Bundling the browser app")

add_library(dmk_web STATIC)
target_link_libraries(dmk_web PRIVATE dmk_base)
damoku_embed(dmk_web web_files ${work}/app.js ${work}/app.css
  ${CMAKE_CURRENT_SOURCE_DIR}/src/index.html ${CMAKE_CURRENT_SOURCE_DIR}/src/favicon.svg)

if(NOT DAMOKU_TESTS OR DAMOKU_SANITIZE)
  return()
endif()

# Each tests/NAME.test.ts is known to CTest as browser.NAME. Node 18 needs them as JavaScript.
file(GLOB test_sources CONFIGURE_DEPENDS tests/*.ts)
file(GLOB programs CONFIGURE_DEPENDS tests/*.test.ts)
set(scripts "")
foreach(program IN LISTS programs)
  get_filename_component(name ${program} NAME_WE)
  list(APPEND scripts ${work}/tests/${name}.test.cjs)
  add_test(NAME browser.${name} COMMAND ${DAMOKU_NODE} ${work}/tests/${name}.test.cjs)
  set_tests_properties(browser.${name} PROPERTIES LABELS browser TIMEOUT 600)
  set_property(TEST browser.${name} PROPERTY ENVIRONMENT
    DAMOKU=${PROJECT_BINARY_DIR}/damoku NODE_PATH=${CMAKE_CURRENT_SOURCE_DIR}/node_modules)
endforeach()

add_custom_command(OUTPUT ${scripts} DEPENDS ${installed} ${sources} ${test_sources} VERBATIM
  COMMAND ${esbuild} ${programs} --outdir=${work}/tests --platform=node --packages=external
          --out-extension:.js=.cjs
  COMMENT "Bundling the browser tests")

# The tests share their packages with the linters and with an editor, in the source folder.
set(tools ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/.installed-lock.json)
add_custom_command(OUTPUT ${tools} DEPENDS package-lock.json VERBATIM
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install-tools
  COMMENT "Installing the browser tests' packages")
add_custom_target(browser_tests ALL DEPENDS ${scripts} ${tools})
