# The example is built here too, so that it meets the project's warnings and lint.
add_executable(tour ${PROJECT_SOURCE_DIR}/examples/tour.cpp)
target_link_libraries(tour PRIVATE windoku::windoku)

# Other projects cannot link a library that was built with sanitizers.
if(WINDOKU_SANITIZE)
  return()
endif()

set(checks installed fetched)
if(EXISTS /etc/debian_version AND NOT DEFINED ENV{CONDA_PREFIX})
  list(APPEND checks deb)
endif()
foreach(check IN LISTS checks)
  add_test(NAME package.${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${check} ${PROJECT_BINARY_DIR})
  set_tests_properties(package.${check} PROPERTIES TIMEOUT 900 COST 30 ENVIRONMENT
    "CXX=${CMAKE_CXX_COMPILER};CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER};CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endforeach()
