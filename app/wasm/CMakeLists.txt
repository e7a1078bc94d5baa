# The service as a module for the browser app's worker: see web/src/worker.
damoku_module(service SOURCES exports.c fiber_host.c reply.c USES dmk_service
  OPTIONS -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString)

include(pictures.cmake)
