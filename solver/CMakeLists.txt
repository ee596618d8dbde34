windoku_floor(solver diagnosis logic logic/explain logic/techniques sat vector)
target_link_libraries(windoku_solver PUBLIC windoku_encoding windoku_puzzle PRIVATE CaDiCaL::CaDiCaL Threads::Threads)

# Highway's headers alone: see vector_paths().
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
target_include_directories(windoku_solver SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
# The sieve includes itself once for each instruction set. Highway asserts in unoptimised and sanitized builds, which
# would need its library.
set_source_files_properties(vector/sieve.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS HWY_IS_DEBUG_BUILD=0)
