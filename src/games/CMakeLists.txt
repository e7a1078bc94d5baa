# Each folder here is one family of games. None can see another.
file(GLOB families CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */games.h)
list(TRANSFORM families REPLACE "/games.h$" "")

foreach(family IN LISTS families)
  damoku_layer(${family} TOPICS moves text engine endgames solver coach USES dmk_search)
  include(${family}/tables.cmake OPTIONAL)
endforeach()

list(TRANSFORM families PREPEND dmk_)
damoku_layer(. USES ${families})
