# Highway's headers alone: see vector_paths().
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(windoku_solver SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})

target_sources(windoku_solver PRIVATE
  layouts.cpp
  search.cpp
  sieve.cpp)
# Highway asserts in unoptimised and sanitized builds, which would need its library.
set_property(SOURCE sieve.cpp TARGET_DIRECTORY windoku_solver APPEND PROPERTY COMPILE_DEFINITIONS HWY_IS_DEBUG_BUILD=0)
