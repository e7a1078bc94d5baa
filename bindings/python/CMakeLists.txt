# damoku._core. pip builds it through pyproject.toml. The tests' build has it too, for the linter and
# the sanitizers, in a package that PYTHONPATH=build/python finds.
if(SKBUILD)
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
else()
  set(Python_EXECUTABLE /usr/bin/python3)
  find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
endif()

file(GLOB sources CONFIGURE_DEPENDS extension/*.c)
if(SKBUILD_SABI_VERSION)
  python_add_library(python_core MODULE USE_SABI ${SKBUILD_SABI_VERSION} WITH_SOABI ${sources})
else()
  python_add_library(python_core MODULE WITH_SOABI ${sources})
endif()
set_target_properties(python_core PROPERTIES OUTPUT_NAME _core)
target_link_libraries(python_core PRIVATE damoku::damoku)
# Python's tables hold functions as `void *`.
target_compile_options(python_core PRIVATE -Wno-pedantic)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  # Calls go straight to their functions, and libdamoku's names stay within the module.
  target_compile_options(python_core PRIVATE -fno-plt)
  target_link_options(python_core PRIVATE LINKER:--exclude-libs,ALL)
endif()

if(SKBUILD)
  install(TARGETS python_core DESTINATION damoku)
  return()
endif()

set(package ${PROJECT_BINARY_DIR}/python/damoku)
target_compile_definitions(python_core PRIVATE Py_LIMITED_API=0x030b0000)
set_target_properties(python_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package} SUFFIX .abi3.so)
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/damoku damoku/*.py* damoku/py.typed)
foreach(name IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/damoku/${name} ${package}/${name} SYMBOLIC)
endforeach()
