# Every build compiles the fuzzer, so that it cannot rot; scripts/fuzz links it with libFuzzer.
add_library(reader_fuzzer_code OBJECT reader_fuzzer.cpp)
target_link_libraries(reader_fuzzer_code PUBLIC windoku_formats)

if(WINDOKU_SANITIZE MATCHES fuzzer-no-link)
  add_executable(reader_fuzzer)
  target_link_libraries(reader_fuzzer PRIVATE reader_fuzzer_code)
  target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
