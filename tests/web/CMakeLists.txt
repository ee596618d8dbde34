# The API, its guards and the page, through the built program. Node drives them, so a sanitizer would only slow
# the browser's share; the API's tests run there too.
find_program(NODE NAMES node nodejs REQUIRED)
set(projects api)
if(NOT WINDOKU_SANITIZE)
  list(APPEND projects page)
endif()
foreach(project IN LISTS projects)
  add_test(NAME web.${project} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${NODE} node_modules/@playwright/test/cli.js test --config tests/web --project ${project}
      --output ${CMAKE_CURRENT_BINARY_DIR}/${project})
  set_tests_properties(web.${project} PROPERTIES ENVIRONMENT WINDOKU=$<TARGET_FILE:windoku> TIMEOUT 900 COST 60)
endforeach()
