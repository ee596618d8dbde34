find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(PangoCairo REQUIRED IMPORTED_TARGET pangocairo>=1.44 cairo>=1.16 cairo-pdf cairo-svg)

# Apart from windoku_formats, so that the library links without Cairo.
add_library(windoku_print STATIC)
windoku_sources(windoku_print . layout)
windoku_optimise_lightly(windoku_print)
target_link_libraries(windoku_print PUBLIC windoku_formats PRIVATE fmt::fmt PkgConfig::PangoCairo PNG::PNG)

file(GLOB languages CONFIGURE_DEPENDS words/*.txt)
windoku_embed(windoku_print languages ${languages})
