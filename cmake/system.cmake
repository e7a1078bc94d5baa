# What differs between Linux, macOS and Windows. It sets:
#   DAMOKU_SYSTEM            the folder of src/base that holds this system's code
#   DAMOKU_SYSTEM_LIBRARIES  what that code links, and DAMOKU_SYSTEM_FLAGS the same for pkg-config

if(MSVC)
  message(FATAL_ERROR "Damoku needs gcc or clang. On Windows use MinGW-w64: cmake -G Ninja "
    "-DCMAKE_C_COMPILER=gcc")
endif()

if(WIN32)
  set(DAMOKU_SYSTEM windows)
  # Without it, a DLL that holds our code would need one of MinGW's.
  set(DAMOKU_SYSTEM_LIBRARIES -static-libgcc)
  set(DAMOKU_SYSTEM_FLAGS -static-libgcc)
  # The standard's printf, and localtime_r.
  add_compile_definitions(
    WIN32_LEAN_AND_MEAN __USE_MINGW_ANSI_STDIO=1 _POSIX_THREAD_SAFE_FUNCTIONS=200112L)
  if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # gcc puts AVX registers on a stack that Windows aligns to only 16 bytes (its bug 54412), so the
    # assembler, from binutils 2.38 on, must undo the aligned moves. The small model reaches data
    # with no pointers in between, which the static library could not hide.
    add_compile_options(-Wa,-muse-unaligned-vector-move -mcmodel=small)
  endif()
  return()
endif()

find_package(Threads REQUIRED)
set(DAMOKU_SYSTEM posix)
set(DAMOKU_SYSTEM_LIBRARIES Threads::Threads m)
set(DAMOKU_SYSTEM_FLAGS "-pthread -lm")
if(APPLE)
  # _XOPEN_SOURCE alone hides the system's own names.
  add_compile_definitions(_DARWIN_C_SOURCE)
  list(APPEND DAMOKU_SYSTEM_LIBRARIES iconv)
  string(APPEND DAMOKU_SYSTEM_FLAGS " -liconv")
endif()
