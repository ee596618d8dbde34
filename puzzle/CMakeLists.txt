windoku_floor(puzzle
  candidates.cpp
  cell.cpp
  grid.cpp
  rules.cpp
  symmetry.cpp
  verdict.cpp)
