# The language level, warnings and sanitizers of everything built below this folder.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _FILE_OFFSET_BITS=64)
add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wundef -Wformat=2 -Wwrite-strings
  -Wstrict-prototypes -Wmissing-prototypes -Wno-overlength-strings
  # Fused multiply-add rounds differently, and a search must be the same on every CPU.
  -ffp-contract=off)

if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # snprintf into a fixed field is how names are cut to size.
  add_compile_options(-Wno-format-truncation)
endif()

if(DAMOKU_WERROR)
  add_compile_options(-Werror)
endif()

if(DAMOKU_SANITIZE)
  add_compile_options(
    -fsanitize=${DAMOKU_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${DAMOKU_SANITIZE})
endif()
