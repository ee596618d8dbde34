# Highway's headers alone: see vector_paths().
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(windoku_solver SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})

target_sources(windoku_solver PRIVATE
  layouts.cpp
  search.cpp
  sieve.cpp)
