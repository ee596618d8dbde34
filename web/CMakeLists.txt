find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
# Debian compiles cpp-httplib, and describes it to pkg-config. Elsewhere it is a header with a CMake package.
pkg_check_modules(compiled_httplib QUIET IMPORTED_TARGET cpp-httplib)
if(compiled_httplib_FOUND)
  add_library(httplib::httplib ALIAS PkgConfig::compiled_httplib)
else()
  find_package(httplib REQUIRED)
endif()

# windoku_plugin(TARGET MACRO) makes a module that the program loads by the file name in MACRO.
function(windoku_plugin target macro)
  add_library(${target} MODULE)
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # On macOS a module must say that the program supplies what it lacks, and dlopen searches only where told.
  target_link_options(${target} PRIVATE "$<$<PLATFORM_ID:Darwin>:LINKER:-undefined,dynamic_lookup>")
  target_compile_definitions(windoku PRIVATE ${macro}="$<$<PLATFORM_ID:Darwin>:@rpath/>$<TARGET_FILE_NAME:${target}>")
  add_dependencies(windoku ${target})
endfunction()

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*.css page/*.html page/*.js page/*.svg)

windoku_plugin(windoku_http WINDOKU_HTTP_PLUGIN)
windoku_sources(windoku_http http)
windoku_expose(windoku_http)
windoku_optimise_lightly(windoku_http -Og)
target_link_libraries(windoku_http PRIVATE fmt::fmt nlohmann_json::nlohmann_json httplib::httplib Threads::Threads)
windoku_embed(windoku_http page_files page ${page})

windoku_plugin(windoku_printer WINDOKU_PRINT_PLUGIN)
target_link_libraries(windoku_printer PRIVATE windoku_print)
windoku_sources(windoku_print offline ../service/print)
target_link_libraries(windoku_print PRIVATE nlohmann_json::nlohmann_json)

# The offline file's script and style, each in one piece. A change to the page configures again, and so bundles again.
find_program(ESBUILD esbuild REQUIRED)
set(bundle ${CMAKE_CURRENT_BINARY_DIR}/offline)
execute_process(COMMAND ${ESBUILD} script=offline/main.js style=offline/style.css --outdir=${bundle} --bundle --format=esm
  --charset=utf8 --log-level=warning WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page COMMAND_ERROR_IS_FATAL ANY)
file(COPY page/offline/index.html page/icon.svg DESTINATION ${bundle})
windoku_embed(windoku_print offline_files ${bundle} script.js style.css index.html icon.svg)
