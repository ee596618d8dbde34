windoku_floor(generator sweep)
target_link_libraries(windoku_generator PUBLIC windoku_solver)

# As for the solver's sieve.
target_include_directories(windoku_generator SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
set_source_files_properties(sweep/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS HWY_IS_DEBUG_BUILD=0)
