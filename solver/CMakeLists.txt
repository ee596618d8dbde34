windoku_floor(solver
  elimination.cpp)
target_link_libraries(windoku_solver PUBLIC windoku_puzzle)

add_subdirectory(logic)
