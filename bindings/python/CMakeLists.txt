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
elseif(WIN32)
  # Some builds of MinGW would leave the module in need of their DLL for threads.
  target_link_options(python_core PRIVATE -static)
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

# tests/peers needs packages that Debian lacks, so only bindings/python/test runs that.
set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python DAMOKU=$<TARGET_FILE:damoku>
  LANGUAGE= LC_ALL=C.UTF-8)
set(tests ${CMAKE_CURRENT_SOURCE_DIR}/tests)
set(chosen ${tests} --ignore ${tests}/peers)
if(DAMOKU_SANITIZE MATCHES address)
  execute_process(OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND ${CMAKE_C_COMPILER} -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so)
  list(APPEND environment LD_PRELOAD=${runtime} PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0)
  set(chosen ${tests}/test_misuse.py ${tests}/test_files.py ${tests}/test_batches.py --capture sys)
endif()
add_test(NAME python.package
  COMMAND ${CMAKE_COMMAND} -E env ${environment}
    ${Python_EXECUTABLE} -m pytest --quiet -p no:cacheprovider ${chosen})
set_tests_properties(python.package PROPERTIES LABELS python TIMEOUT 600)
