find_package(nlohmann_json REQUIRED)

windoku_floor(formats
  reader.cpp
  report_json.cpp
  writer.cpp)
target_link_libraries(windoku_formats PUBLIC windoku_puzzle
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(WINDOKU_PROGRAM)
  add_subdirectory(print)
endif()
