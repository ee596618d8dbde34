# The build's options, and the flags that follow from them.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
  if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "")
  endif()
endif()

option(WINDOKU_PROGRAM "Build the command-line program, which needs Cairo, Pango and oneTBB" ${PROJECT_IS_TOP_LEVEL})
option(WINDOKU_PYTHON "Build the Python module, as pyproject.toml asks" OFF)
option(WINDOKU_TESTS "Build the tests, which need GoogleTest and RapidCheck" OFF)
option(WINDOKU_WERROR "Treat warnings as errors" OFF)
option(WINDOKU_UNITY "Compile each target as one unit, which is much quicker from nothing" ON)
set(WINDOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# In a search path, the folder of the program itself.
if(APPLE)
  set(WINDOKU_ORIGIN @loader_path)
else()
  set(WINDOKU_ORIGIN $ORIGIN)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Before its version 20, libc++ keeps std::stop_token, which a Cutoff holds, behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version WINDOKU_USES_LIBCXX)
if(WINDOKU_USES_LIBCXX)
  set(WINDOKU_LIBCXX_DEFINITIONS _LIBCPP_ENABLE_EXPERIMENTAL)
  add_compile_definitions(${WINDOKU_LIBCXX_DEFINITIONS})
endif()

# Of what -O3 adds, vectorised loops are what counts here: without them a line takes four times as long to read.
string(REPLACE -O3 "-O2 -ftree-vectorize" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # Its own way to clear or copy a record is slow on AMD processors, and took a fifth of the time to convert a line.
  add_compile_options(-mstringop-strategy=libcall)
endif()
# With no path of the checkout in the code, ccache serves a clone in any folder.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 warns falsely inside std::string (its bug 105329)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND WINDOKU_UNITY)
  add_compile_options(-Wno-subobject-linkage)  # it takes the sources of a unit for headers
  # It collects garbage from an eighth of the memory on, but from 128 MB at the latest: too soon for units so large.
  cmake_host_system_information(RESULT megabytes QUERY TOTAL_PHYSICAL_MEMORY)
  math(EXPR kilobytes "${megabytes} / 8 * 1024")
  add_compile_options(--param=ggc-min-heapsize=${kilobytes})
endif()
if(WINDOKU_WERROR)
  add_compile_options(-Werror)
endif()
if(WINDOKU_SANITIZE)
  # Sanitizers make GCC warn falsely.
  set(WINDOKU_SANITIZER_OPTIONS -fsanitize=${WINDOKU_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -Wno-error)
  add_compile_options(${WINDOKU_SANITIZER_OPTIONS})
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  # A sanitizer calls dlopen for the program, and so finds a plug-in only by the older kind of search path.
  add_link_options(-fsanitize=${WINDOKU_SANITIZE} LINKER:--disable-new-dtags)
endif()
