# Nobody packages libfathom for MinGW, so the engines compile its source in.
set(DAMOKU_SOURCES "" CACHE PATH "A folder that holds the source of Fathom as fathom/")
if(NOT DAMOKU_SOURCES)
  return()
endif()

# It opens its tables by a narrow path, which would lose what the system's code page lacks.
file(CONFIGURE OUTPUT fathom_paths.h CONTENT [[
#include <windows.h>
#include "base/windows/wide_path.h"
#undef CreateFile
#define CreateFile(path, ...) CreateFileW(wide_path_of(path).units, __VA_ARGS__)
]])

set(FATHOM fathom)
add_library(fathom STATIC ${DAMOKU_SOURCES}/fathom/src/tbprobe.c)
target_include_directories(fathom SYSTEM PUBLIC ${DAMOKU_SOURCES}/fathom/src)
target_compile_definitions(fathom PRIVATE TB_NO_HW_POP_COUNT)
target_compile_options(fathom PRIVATE -w -include ${PROJECT_BINARY_DIR}/fathom_paths.h)
target_link_libraries(fathom PRIVATE dmk_base)
