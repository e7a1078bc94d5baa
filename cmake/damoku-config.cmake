# Defines damoku::damoku, the static library, and damoku::shared.
include(CMakeFindDependencyMacro)
if(NOT WIN32)
  find_dependency(Threads)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/damoku-targets.cmake)
