windoku_floor(windoku_engine diagnosis logic logic/explain logic/techniques sat vector)
windoku_kernel(windoku_engine vector/paths.cpp)
target_link_libraries(windoku_engine PRIVATE CaDiCaL::CaDiCaL Threads::Threads)
