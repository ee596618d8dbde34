find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
# Debian compiles cpp-httplib, and describes it to pkg-config. Elsewhere it is a header with a CMake package.
pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
if(httplib_FOUND)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
else()
  find_package(httplib REQUIRED)
endif()

windoku_floor(windoku http)
target_link_libraries(windoku PRIVATE httplib::httplib PkgConfig::glib)

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)
windoku_embed(windoku page_files ${page})
