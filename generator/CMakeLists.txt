add_library(windoku_engine STATIC)
windoku_floor(windoku_engine figures local_search request sweep)
windoku_kernel(windoku_engine sweep/kernel.cpp)
target_link_libraries(windoku_engine PUBLIC windoku_puzzle)
