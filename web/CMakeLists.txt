find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
# Debian compiles cpp-httplib, and describes it to pkg-config. Elsewhere it is a header with a CMake package.
pkg_check_modules(httplib QUIET IMPORTED_TARGET cpp-httplib)
if(httplib_FOUND)
  add_library(httplib::httplib ALIAS PkgConfig::httplib)
else()
  find_package(httplib REQUIRED)
endif()

windoku_floor(windoku)
target_link_libraries(windoku PRIVATE PkgConfig::glib)

# The server is a plug-in that calls back into the program, or every command would wait for cpp-httplib to load OpenSSL.
add_library(windoku_http MODULE)
windoku_sources(windoku_http http)
windoku_expose(windoku_http)
windoku_optimise_lightly(windoku_http)
target_link_libraries(windoku_http PRIVATE fmt::fmt httplib::httplib Threads::Threads)
set_target_properties(windoku_http PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(windoku PROPERTIES ENABLE_EXPORTS ON BUILD_RPATH "$ORIGIN;${PROJECT_BINARY_DIR}")
target_compile_definitions(windoku PRIVATE WINDOKU_HTTP_PLUGIN="$<TARGET_FILE_NAME:windoku_http>")
target_link_libraries(windoku PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(windoku windoku_http)

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)
windoku_embed(windoku page_files ${page})
