find_package(nlohmann_json REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

windoku_floor(formats read write)
target_link_libraries(windoku_formats PUBLIC windoku_puzzle $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  PRIVATE ${CSV_LIBRARY} ${UTF8PROC_LIBRARY})

# At -O2 alone, GCC leaves loops over 81 characters scalar, and a line takes four times as long to read.
target_compile_options(windoku_formats PRIVATE -ftree-vectorize)
target_compile_options(windoku_puzzle PRIVATE -ftree-vectorize)

if(WINDOKU_PROGRAM)
  add_subdirectory(print)
endif()
