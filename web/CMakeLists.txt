find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0)
# Debian compiles cpp-httplib, and describes it to pkg-config. Elsewhere it is a header with a CMake package.
pkg_check_modules(compiled_httplib QUIET IMPORTED_TARGET cpp-httplib)
if(compiled_httplib_FOUND)
  add_library(httplib::httplib ALIAS PkgConfig::compiled_httplib)
else()
  find_package(httplib REQUIRED)
endif()

# windoku_plugin(TARGET MACRO FOLDER...) builds a module that the program loads by the file name in MACRO.
function(windoku_plugin target macro)
  add_library(${target} MODULE)
  windoku_sources(${target} ${ARGN})
  windoku_expose(${target})
  windoku_optimise_lightly(${target} -Og)
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${target} PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
  # On macOS a module must say that the program supplies what it lacks, and dlopen searches only where told.
  target_link_options(${target} PRIVATE "$<$<PLATFORM_ID:Darwin>:LINKER:-undefined,dynamic_lookup>")
  target_compile_definitions(windoku PRIVATE ${macro}="$<$<PLATFORM_ID:Darwin>:@rpath/>$<TARGET_FILE_NAME:${target}>")
  add_dependencies(windoku ${target})
endfunction()

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)

windoku_plugin(windoku_http WINDOKU_HTTP_PLUGIN http)
target_link_libraries(windoku_http PRIVATE httplib::httplib Threads::Threads)
windoku_embed(windoku_http page_files page ${page})

windoku_plugin(windoku_printer WINDOKU_PRINT_PLUGIN offline ../service/print)
target_link_libraries(windoku_printer PRIVATE windoku_print PkgConfig::glib)

# The offline file's script and style, each in one piece. A change to the page configures again, and so bundles again.
find_program(ESBUILD esbuild REQUIRED)
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/offline)
execute_process(COMMAND ${ESBUILD} script=offline/main.js style=offline/style.css --outdir=${bundle} --bundle --format=esm
  --charset=utf8 --log-level=warning WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page COMMAND_ERROR_IS_FATAL ANY)
file(COPY page/offline/index.html page/icon.svg DESTINATION ${bundle})
windoku_embed(windoku_printer offline_files ${bundle} script.js style.css index.html icon.svg)
