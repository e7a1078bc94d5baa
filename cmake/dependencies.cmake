# What the program needs. The library needs none of it.
find_package(PkgConfig REQUIRED)
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(NCURSES REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)
# ncursesw asks for an older _XOPEN_SOURCE than the one that everything here is built with.
set_property(TARGET PkgConfig::NCURSES PROPERTY INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
