find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The independent oracle, built as its own header asks and kept clear of the project's warnings.
add_executable(yardstick benchmark/yardstick/yardstick.cpp)
set_target_properties(yardstick PROPERTIES COMPILE_OPTIONS -O2 LINK_OPTIONS "" EXPORT_COMPILE_COMMANDS OFF
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_library(test_support STATIC)
windoku_sources(test_support support)
target_compile_options(test_support PRIVATE -O0)
windoku_expose(test_support)
target_link_libraries(test_support PUBLIC windoku_puzzle GTest::gmock GTest::gtest_main rapidcheck fmt::fmt)
target_compile_definitions(test_support PRIVATE WINDOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  WINDOKU_BINARY_DIR="${PROJECT_BINARY_DIR}")

# windoku_tests(NAME FOLDERS LIBRARY...) makes NAME_tests from a list of folders.
function(windoku_tests name folders)
  add_executable(${name}_tests)
  windoku_sources(${name}_tests ${folders})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  # The work is done in the libraries; optimising the tests would only slow the build.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
endfunction()

windoku_tests(encoding encoding windoku_engine)

windoku_tests(formats "formats/read;formats/write" windoku_formats)

windoku_tests(puzzle puzzle windoku_puzzle)
windoku_tests(generator generator windoku_engine)
windoku_tests(sweep generator/sweep windoku_engine)
add_dependencies(sweep_tests yardstick)
windoku_tests(thread threads windoku_formats windoku_engine)
windoku_tests(logic solver/logic windoku_engine)

windoku_tests(solver "solver;solver/diagnosis;solver/sat" windoku_engine)
add_dependencies(solver_tests yardstick)

# Of these, the long tests have a COST, which starts them first, so that no core waits for them at the end.
add_subdirectory(fuzz)

if(WINDOKU_PROGRAM)
  windoku_tests(print formats/print windoku_print)
  windoku_tests(cli cli windoku_engine)
  add_dependencies(cli_tests windoku yardstick)
  add_subdirectory(package)
  add_subdirectory(release)
  add_subdirectory(web)
endif()
