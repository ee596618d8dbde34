# It needs no Cairo, Pango, GLib or threads. print/ is built into the plug-in that web/ makes.
add_library(windoku_service STATIC)
windoku_floor(windoku_service commands generate reports)
windoku_optimise_lightly(windoku_service -O1)
target_link_libraries(windoku_service PUBLIC windoku_engine windoku_formats)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(windoku_service PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
