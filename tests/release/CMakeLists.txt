# A program written against 1.0.0. Its output is among the recorded calls.
add_executable(library_user 1.0.0/library_user.cpp)
target_link_libraries(library_user PRIVATE windoku::windoku)
set_target_properties(library_user PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME release.1.0.0 COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/replay check 1.0.0 ${PROJECT_BINARY_DIR})
set_tests_properties(release.1.0.0 PROPERTIES COST 30)
