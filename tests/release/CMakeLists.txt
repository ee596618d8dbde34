# Each release has its recorded calls, and a program written against its headers whose output is among them.
foreach(release IN ITEMS 1.0.0 1.1.0)
  add_executable(library_user_${release} ${release}/library_user.cpp)
  target_link_libraries(library_user_${release} PRIVATE windoku::windoku)
  set_target_properties(library_user_${release} PROPERTIES OUTPUT_NAME library_user
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${release})
  add_test(NAME release.${release} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/replay check ${release} ${PROJECT_BINARY_DIR})
  set_tests_properties(release.${release} PROPERTIES COST 30)
endforeach()
