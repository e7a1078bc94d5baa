# `cpack` in the build folder makes a zip for Windows.
set(DAMOKU_MINGW_NOTICE /usr/share/doc/mingw-w64-common/copyright CACHE FILEPATH
  "The licences of MinGW-w64's runtime, parts of which are linked in")

install(FILES cmake/windows_readme.txt DESTINATION . RENAME README.txt)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES ${PROJECT_BINARY_DIR}/libdamoku.def TYPE LIB)
if(EXISTS ${DAMOKU_MINGW_NOTICE})
  install(FILES ${DAMOKU_MINGW_NOTICE} DESTINATION notices RENAME MinGW-w64.txt)
endif()
if(FATHOM)
  install(FILES ${DAMOKU_SOURCES}/fathom/LICENSE DESTINATION notices RENAME Fathom.txt)
endif()

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME windows-x64)
include(CPack)
