cmake_minimum_required(VERSION 3.25)
project(windoku VERSION 1.2.0 LANGUAGES CXX
  DESCRIPTION "Solver and generator for Windoku, sudoku with four extra windows")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(BuildSettings)
include(Embed)
include(Floor)

find_package(CaDiCaL REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

# The longest compilations first, so that no core waits for one at the end.
add_subdirectory(generator)
add_subdirectory(solver)
add_subdirectory(encoding)
add_subdirectory(formats)
add_subdirectory(service)
add_subdirectory(puzzle)
if(WINDOKU_PROGRAM)
  add_subdirectory(cli)
  add_subdirectory(web)
endif()
if(WINDOKU_PYTHON)
  add_subdirectory(bindings/python)
endif()

include(Library)
if(PROJECT_IS_TOP_LEVEL)
  include(Install)
endif()

if(WINDOKU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
