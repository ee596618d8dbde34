target_sources(windoku_solver PRIVATE
  chains.cpp
  fish.cpp
  forcing_chains.cpp
  intersections.cpp
  nested_chains.cpp
  path.cpp
  position.cpp
  propagation.cpp
  rating.cpp
  singles.cpp
  strong_links.cpp
  subsets.cpp
  technique.cpp
  unique_rectangles.cpp
  wings.cpp)
