find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(PangoCairo REQUIRED IMPORTED_TARGET pangocairo>=1.44 cairo>=1.16 cairo-pdf cairo-svg glib-2.0)

# Apart from windoku_formats, so that the library links without Cairo. web/ adds the command, and makes it a plug-in.
add_library(windoku_print OBJECT)
windoku_sources(windoku_print . layout)
target_include_directories(windoku_print PRIVATE ${PROJECT_BINARY_DIR}/include)
windoku_optimise_lightly(windoku_print -Og)
set_target_properties(windoku_print PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(windoku_print PRIVATE fmt::fmt PkgConfig::PangoCairo PNG::PNG)

file(GLOB languages CONFIGURE_DEPENDS words/*.txt)
windoku_embed(windoku_print languages . ${languages})
