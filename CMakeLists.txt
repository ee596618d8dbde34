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

# From the top floor down, which also starts the longest compilations first.
if(WINDOKU_PROGRAM)
  add_subdirectory(cli)
  add_subdirectory(web)
endif()
if(WINDOKU_PYTHON)
  add_subdirectory(bindings/python)
endif()
add_subdirectory(service)
add_subdirectory(generator)
add_subdirectory(solver)
add_subdirectory(encoding)
add_subdirectory(formats)
add_subdirectory(puzzle)

include(Library)
if(PROJECT_IS_TOP_LEVEL)
  include(Install)
endif()

if(WINDOKU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
