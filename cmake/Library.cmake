# The library as its users see it: one target, windoku::windoku, and the headers that are promises.

set(WINDOKU_LIBRARIES windoku_engine windoku_formats windoku_puzzle)
set(WINDOKU_PUBLIC_HEADERS
  encoding/export.hpp
  formats/reader.hpp
  generator/generator.hpp
  puzzle/candidate_set.hpp
  puzzle/canonical.hpp
  puzzle/cell.hpp
  puzzle/cutoff.hpp
  puzzle/figure.hpp
  puzzle/grid.hpp
  puzzle/puzzle.hpp
  puzzle/rules.hpp
  puzzle/rules_builder.hpp
  puzzle/sets.hpp
  puzzle/symmetry.hpp
  puzzle/verdict.hpp
  solver/logic/rating.hpp
  solver/solver.hpp)

# Projects written against 1.0.0 may link these by name.
foreach(floor IN ITEMS windoku_encoding windoku_generator windoku_solver)
  add_library(${floor} INTERFACE)
  target_link_libraries(${floor} INTERFACE windoku_engine)
  list(APPEND WINDOKU_LIBRARIES ${floor})
endforeach()

add_library(windoku_library INTERFACE)
add_library(windoku::windoku ALIAS windoku_library)
set_target_properties(windoku_library PROPERTIES EXPORT_NAME windoku)
target_link_libraries(windoku_library INTERFACE ${WINDOKU_LIBRARIES})
