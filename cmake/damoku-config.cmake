# Defines damoku::damoku, the static library, and damoku::shared.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/damoku-targets.cmake)
