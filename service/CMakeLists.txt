# Not installed: the front ends are its only users.
windoku_floor(service board commands reports)
windoku_optimise_lightly(windoku_service)
target_link_libraries(windoku_service PUBLIC windoku_formats windoku_generator windoku_print)
