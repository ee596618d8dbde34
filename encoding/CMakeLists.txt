windoku_floor(encoding
  cnf.cpp
  decode.cpp
  dimacs.cpp
  groups.cpp
  lp.cpp
  transcript.cpp)
target_link_libraries(windoku_encoding PUBLIC windoku_puzzle)
