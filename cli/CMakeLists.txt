find_package(cxxopts REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)

add_executable(windoku
  arguments.cpp
  batch.cpp
  commands.cpp
  console.cpp
  diagnosis_text.cpp
  file_batch.cpp
  generation_settings.cpp
  help.cpp
  hunt_file.cpp
  input.cpp
  interrupt.cpp
  main.cpp
  manual.cpp
  output.cpp
  pipeline.cpp
  progress.cpp
  rating_report.cpp
  settings.cpp
  step_output.cpp

  check.cpp
  convert.cpp
  count.cpp
  generate.cpp
  hunt.cpp
  decode.cpp
  export.cpp
  prove.cpp
  manuscript.cpp
  print.cpp
  explain.cpp
  rate.cpp
  solve.cpp
)
windoku_expose(windoku cli)
set_target_properties(windoku PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(windoku PRIVATE CXXOPTS_NO_REGEX)
set_source_files_properties(help.cpp PROPERTIES COMPILE_DEFINITIONS WINDOKU_VERSION="${PROJECT_VERSION}")
target_link_libraries(windoku PRIVATE
  windoku_formats
  windoku_generator
  windoku_print
  windoku_solver
  cxxopts::cxxopts fmt::fmt spdlog::spdlog TBB::tbb Threads::Threads)
