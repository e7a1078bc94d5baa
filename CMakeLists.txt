cmake_minimum_required(VERSION 3.21)
project(damoku VERSION 0.1.0 LANGUAGES C
  DESCRIPTION "Chess, draughts and gomoku: rules, engines and a coach")

option(DAMOKU_PROGRAM "Build the damoku program as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(DAMOKU_TESTS "Build the tests" OFF)
option(DAMOKU_FUZZ "Build the fuzz targets; it needs clang" OFF)
option(DAMOKU_WERROR "Treat warnings as errors" OFF)
set(DAMOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

find_package(Threads REQUIRED)
include(cmake/compiler.cmake)
include(cmake/layers.cmake)
include(cmake/generate.cmake)
if(DAMOKU_PROGRAM)
  include(cmake/dependencies.cmake)
endif()

if(DAMOKU_TESTS)
  enable_testing()
endif()

add_subdirectory(src)
if(DAMOKU_PROGRAM)
  add_subdirectory(web)
  add_subdirectory(app)
  add_subdirectory(examples/bots)
endif()

if(DAMOKU_TESTS)
  add_subdirectory(bench)
  add_subdirectory(tools/train)
  add_subdirectory(tests)
  add_subdirectory(tests/fuzz)
endif()
