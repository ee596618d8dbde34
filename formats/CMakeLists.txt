find_package(nlohmann_json REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

windoku_floor(formats
  csv.cpp
  grid_view.cpp
  json_input.cpp
  line_fields.cpp
  line_reader.cpp
  link.cpp
  lz_string.cpp
  one_line.cpp
  reader.cpp
  report_json.cpp
  row.cpp
  row_stack.cpp
  sketch.cpp
  table.cpp
  text.cpp
  writer.cpp)
target_link_libraries(windoku_formats PUBLIC windoku_puzzle
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ${CSV_LIBRARY} ${UTF8PROC_LIBRARY})

if(WINDOKU_PROGRAM)
  add_subdirectory(print)
endif()
