find_package(nlohmann_json REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

add_library(windoku_formats STATIC)
windoku_floor(windoku_formats read read/beside read/links write)
target_link_libraries(windoku_formats PUBLIC windoku_puzzle $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  PRIVATE ${UTF8PROC_LIBRARY})

if(WINDOKU_PROGRAM)
  add_subdirectory(print)
endif()
