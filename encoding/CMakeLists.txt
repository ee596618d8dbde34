windoku_floor(encoding
  cnf.cpp
  groups.cpp)
target_link_libraries(windoku_encoding PUBLIC windoku_puzzle)
