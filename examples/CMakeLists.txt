# A project of its own that uses the library: an installed one, or with -DWINDOKU_GIT_URL=... a fetched one.
cmake_minimum_required(VERSION 3.25)
project(tour LANGUAGES CXX)

if(WINDOKU_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(windoku GIT_REPOSITORY ${WINDOKU_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(windoku)
else()
  find_package(windoku 1.0 REQUIRED)
endif()

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE windoku::windoku)
