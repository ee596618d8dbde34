find_package(cxxopts REQUIRED)
find_package(TBB REQUIRED)

add_executable(windoku)
windoku_floor(windoku commands io options run)
windoku_optimise_lightly(windoku -Og)
set_target_properties(windoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(windoku PRIVATE CXXOPTS_NO_REGEX WINDOKU_VERSION="${PROJECT_VERSION}")
target_link_libraries(windoku PRIVATE windoku_service cxxopts::cxxopts TBB::tbb Threads::Threads ${CMAKE_DL_LIBS})

# Plug-ins call back into the program, so it holds and exports the whole of each library. The linker keeps the first copy
# of an inline function, so the best optimised come first. Ninja puts them before the program's own; Make does not.
set_target_properties(windoku PROPERTIES ENABLE_EXPORTS ON BUILD_RPATH "${WINDOKU_ORIGIN};${PROJECT_BINARY_DIR}")
foreach(library IN ITEMS windoku_engine windoku_puzzle windoku_formats windoku_service)
  target_sources(windoku PRIVATE $<TARGET_OBJECTS:${library}>)
endforeach()

# With the program itself, so that whoever has built it can install or package it.
add_custom_command(TARGET windoku POST_BUILD WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
  BYPRODUCTS ${PROJECT_BINARY_DIR}/windoku.1 ${PROJECT_BINARY_DIR}/windoku.bash
  COMMAND windoku --man-page > windoku.1
  COMMAND windoku --bash-completion > windoku.bash)
