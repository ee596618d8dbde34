find_package(cxxopts REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)

add_executable(windoku)
windoku_floor(windoku commands io options)
windoku_optimise_lightly(windoku)
set_target_properties(windoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(windoku PRIVATE CXXOPTS_NO_REGEX WINDOKU_VERSION="${PROJECT_VERSION}")
target_link_libraries(windoku PRIVATE cxxopts::cxxopts spdlog::spdlog TBB::tbb Threads::Threads)

# With the program itself, so that whoever has built it can install or package it.
add_custom_command(TARGET windoku POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
  BYPRODUCTS ${PROJECT_BINARY_DIR}/windoku.1 ${PROJECT_BINARY_DIR}/windoku.bash
  COMMAND windoku --man-page > windoku.1
  COMMAND windoku --bash-completion > windoku.bash)
