# Compiles po/*.po into dmk_languages. msgfmt leaves out what is untranslated or fuzzy, so the build
# goes on with English in its place: it is `tools/lint translations` that objects.

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)

# msggrep's * stops at a slash, so each of the browser app's files is named.
file(GLOB_RECURSE app_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/web/src/*.ts ${PROJECT_SOURCE_DIR}/web/src/*.tsx)
list(TRANSFORM app_files PREPEND --location=)

set(compiled "")
foreach(catalogue IN LISTS catalogues)
  get_filename_component(code ${catalogue} NAME_WE)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${code})
  add_custom_command(OUTPUT ${stem}.mo ${stem}-app.mo DEPENDS ${catalogue} VERBATIM
    COMMAND ${MSGFMT} --check-format --no-hash -o ${stem}.mo ${catalogue}
    COMMAND ${MSGGREP} --force-po ${app_files} -o ${stem}-app.po ${catalogue}
    COMMAND ${MSGFMT} --no-hash -o ${stem}-app.mo ${stem}-app.po
    COMMENT "Compiling po/${code}.po")
  list(APPEND compiled ${stem}.mo ${stem}-app.mo)
endforeach()

damoku_generate(dmk_languages compiled_languages.c ${PROJECT_SOURCE_DIR}/tools/catalogues/compile.c
  ARGS ${compiled} DEPENDS ${compiled})
