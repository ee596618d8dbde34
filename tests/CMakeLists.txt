find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The independent oracle, built as its own header asks and kept clear of the project's warnings.
add_executable(yardstick benchmark/yardstick/yardstick.cpp)
set_target_properties(yardstick PROPERTIES COMPILE_OPTIONS -O2 LINK_OPTIONS "" EXPORT_COMPILE_COMMANDS OFF
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The sweep's second prover. It is too slow for the tests under a sanitizer.
add_executable(prover prover/prover.cpp)
target_compile_features(prover PRIVATE cxx_std_20)
set_target_properties(prover PROPERTIES COMPILE_OPTIONS "-O3;-Wall;-Wextra;-Wno-psabi" LINK_OPTIONS ""
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The work is done in the libraries and the program, so the tests' own code is neither optimised nor built for
# AddressSanitizer. It then has the same flags in CI's two builds, and ccache has it for the second.
string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
set(CMAKE_CXX_FLAGS_${type} "")
add_compile_definitions(_GLIBCXX_ASSERTIONS)
function(windoku_test_code target)
  windoku_sources(${target} ${ARGN})
  if(WINDOKU_SANITIZE MATCHES address)
    get_target_property(options ${target} COMPILE_OPTIONS)
    list(REMOVE_ITEM options ${WINDOKU_SANITIZER_OPTIONS})
    set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "${options}")
  endif()
endfunction()

add_library(test_support STATIC)
windoku_test_code(test_support support)
windoku_expose(test_support)
target_link_libraries(test_support PUBLIC windoku_puzzle GTest::gmock GTest::gtest_main rapidcheck fmt::fmt)
target_compile_definitions(test_support PRIVATE WINDOKU_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  WINDOKU_BINARY_DIR="${PROJECT_BINARY_DIR}" WINDOKU_SANITIZE="${WINDOKU_SANITIZE}")

# windoku_tests(NAME FOLDERS LIBRARY...) makes NAME_tests from a list of folders.
function(windoku_tests name folders)
  add_executable(${name}_tests)
  windoku_test_code(${name}_tests ${folders})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600)
endfunction()

windoku_tests(formats "puzzle;formats/read;formats/write" windoku_formats)
windoku_tests(engine "encoding;generator;generator/sweep;solver;solver/diagnosis;solver/logic;solver/sat" windoku_engine)
add_dependencies(engine_tests yardstick prover)
windoku_tests(service service windoku_service)
windoku_tests(thread threads windoku_formats windoku_engine)

# Only Emscripten builds it. This tells the lint how to read it.
add_library(javascript_engine OBJECT EXCLUDE_FROM_ALL ../bindings/javascript/engine.cpp)
target_link_libraries(javascript_engine PRIVATE windoku_service)

# Of these, the long tests have a COST, which starts them first, so that no core waits for them at the end.
add_subdirectory(fuzz)

if(WINDOKU_PROGRAM)
  windoku_tests(program "cli;cli/commands;formats/print" windoku_service windoku_print)
  target_sources(program_tests PRIVATE ../cli/known_leaks.cpp)
  add_dependencies(program_tests windoku yardstick prover)
  add_subdirectory(package)
  add_subdirectory(release)
  add_subdirectory(web)
endif()
