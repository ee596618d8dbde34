find_package(cxxopts REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)

add_executable(windoku)
windoku_sources(windoku .)
set_target_properties(windoku PROPERTIES UNITY_BUILD OFF)
windoku_optimise_lightly(windoku)
windoku_expose(windoku cli)
set_target_properties(windoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(windoku PRIVATE CXXOPTS_NO_REGEX WINDOKU_VERSION="${PROJECT_VERSION}")
target_link_libraries(windoku PRIVATE
  windoku_formats
  windoku_generator
  windoku_print
  windoku_solver
  cxxopts::cxxopts fmt::fmt spdlog::spdlog TBB::tbb Threads::Threads)
