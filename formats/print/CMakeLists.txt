find_package(PkgConfig REQUIRED)
pkg_check_modules(PangoCairo REQUIRED IMPORTED_TARGET pangocairo>=1.44 cairo>=1.16 cairo-pdf cairo-svg cairo-png)

# Apart from windoku_formats, so that the library links without Cairo.
add_library(windoku_print STATIC
  drawing.cpp
  layout.cpp
  paper.cpp
  render.cpp
  tiling.cpp
  typesetter.cpp
  wording.cpp)
target_link_libraries(windoku_print PUBLIC windoku_puzzle PRIVATE fmt::fmt PkgConfig::PangoCairo)
windoku_expose(windoku_print formats)
# In each program itself, because a linker takes nothing from an archive unless it is called.
target_sources(windoku_print INTERFACE known_leaks.cpp)
