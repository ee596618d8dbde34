windoku_floor(generator
  exchange.cpp
  generator.cpp
  hunt.cpp
  plan.cpp
  random_grid.cpp
  removal.cpp
  steering.cpp
  walk.cpp)
target_link_libraries(windoku_generator PUBLIC windoku_solver)
