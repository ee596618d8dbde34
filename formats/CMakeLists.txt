find_package(nlohmann_json REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

windoku_floor(formats write)
windoku_sources(windoku_formats read)
target_link_libraries(windoku_formats PUBLIC windoku_puzzle $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  PRIVATE ${CSV_LIBRARY} ${UTF8PROC_LIBRARY})



if(WINDOKU_PROGRAM)
  add_subdirectory(print)
endif()
