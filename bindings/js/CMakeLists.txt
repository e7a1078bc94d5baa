# The module of the JavaScript package. `./package npm` bundles it.

# It exports the public functions that src/c.ts declares.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/c.ts)
file(READ src/c.ts declarations)
string(REGEX MATCHALL "\n  dmk_[a-z_]+" exports "${declarations}")
list(TRANSFORM exports REPLACE "\n  " "-Wl,--export=")

file(GLOB sources CONFIGURE_DEPENDS module/*.c)
damoku_module(libdamoku SOURCES ${sources} USES dmk_api dmk_json
  OPTIONS ${exports} -sFILESYSTEM=0 -sEXPORTED_RUNTIME_METHODS=UTF8ToString,wasmExports)
target_compile_options(libdamoku PRIVATE -O2)
