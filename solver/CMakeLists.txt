windoku_floor(solver
  cadical_adapter.cpp
  diagnosis.cpp
  elimination.cpp
  proof.cpp
  repairs.cpp
  sat_engine.cpp
  searcher.cpp
  solver.cpp)
target_link_libraries(windoku_solver PUBLIC windoku_encoding windoku_puzzle PRIVATE CaDiCaL::CaDiCaL Threads::Threads)

add_subdirectory(logic)
add_subdirectory(vector)
