windoku_floor(puzzle
  candidates.cpp
  canonical.cpp
  cell.cpp
  grid.cpp
  rules.cpp
  symmetry.cpp
  verdict.cpp)
