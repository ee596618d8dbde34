# The service as WebAssembly. scripts/site runs this under Emscripten, with Debian's sources in WINDOKU_SOURCES.
cmake_minimum_required(VERSION 3.25)
project(windoku_javascript LANGUAGES C CXX)

set(CMAKE_BUILD_TYPE Release)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-msimd128 -fwasm-exceptions -fexperimental-library)  # the last for std::stop_token

# windoku_provide(PACKAGE) makes find_package content with the target that is defined here.
function(windoku_provide package)
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake)
endfunction()

# These three are headers alone. The rest of /usr/include is for another processor, and must stay out of sight.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(library IN ITEMS fmt hwy nlohmann)
  file(CREATE_LINK /usr/include/${library} ${headers}/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers} ${WINDOKU_SOURCES}/utf8proc)
set(HIGHWAY_INCLUDE_DIR ${headers})
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
windoku_provide(nlohmann_json)
add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
windoku_provide(fmt)

add_library(utf8proc STATIC ${WINDOKU_SOURCES}/utf8proc/utf8proc.c)
set(UTF8PROC_LIBRARY utf8proc)

file(GLOB cadical_sources ${WINDOKU_SOURCES}/cadical/src/*.cpp)
list(FILTER cadical_sources EXCLUDE REGEX "/(cadical|ccadical|ipasir|mobical)\\.cpp$")
add_library(cadical STATIC ${cadical_sources})
set_target_properties(cadical PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${WINDOKU_SOURCES}/cadical/src/compact.cpp ${WINDOKU_SOURCES}/cadical/src/lookahead.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # each repeats a name of another file's
target_compile_definitions(cadical PRIVATE NBUILD NUNLOCKED QUIET)
target_compile_options(cadical PRIVATE -w)
target_include_directories(cadical SYSTEM INTERFACE ${WINDOKU_SOURCES}/cadical/src)
add_library(CaDiCaL::CaDiCaL ALIAS cadical)
set(CaDiCaL_LIBRARY cadical)
set(CaDiCaL_INCLUDE_DIR ${WINDOKU_SOURCES}/cadical/src)

add_subdirectory(../.. windoku EXCLUDE_FROM_ALL)
# A call spends little time in these, and every visitor downloads them.
target_compile_options(windoku_formats PRIVATE -Oz)
target_compile_options(windoku_service PRIVATE -Oz)
target_compile_options(windoku_puzzle PRIVATE -Os)

add_executable(engine engine.cpp)
target_compile_options(engine PRIVATE -Oz)
target_link_libraries(engine PRIVATE windoku_service fmt::fmt)
# For "web" the loader asks nothing of its surroundings, so it serves in Node.js too.
target_link_options(engine PRIVATE -fwasm-exceptions --no-entry -sENVIRONMENT=web -sMODULARIZE -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=instantiateWasm -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
  -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString
  -sEXPORTED_FUNCTIONS=_windoku_open,_windoku_step,_free -Wno-version-check)
