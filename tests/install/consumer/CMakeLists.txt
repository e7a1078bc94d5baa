# Someone else's project. It takes libdamoku from DAMOKU_SOURCE if that is set, and else finds it.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES C)

if(DAMOKU_SOURCE)
  include(FetchContent)
  FetchContent_Declare(damoku SOURCE_DIR ${DAMOKU_SOURCE})
  FetchContent_MakeAvailable(damoku)
else()
  find_package(damoku 1.0 REQUIRED)
endif()

foreach(library damoku shared)
  add_executable(with_${library} ../../compatibility/1.0/program.c)
  target_link_libraries(with_${library} PRIVATE damoku::${library})
endforeach()
