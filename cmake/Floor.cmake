# windoku_expose(TARGET FOLDER) lets TARGET, and whatever links it, include FOLDER as "windoku/FOLDER/...".
# Each folder has an include root of its own, so an include that runs against the floors does not compile.
function(windoku_expose target folder)
  set(root ${PROJECT_BINARY_DIR}/include/${folder})
  file(MAKE_DIRECTORY ${root}/windoku)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/windoku/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# windoku_floor(NAME SOURCE...) makes the library windoku_NAME from the folder NAME.
function(windoku_floor name)
  add_library(windoku_${name} STATIC ${ARGN})
  target_compile_features(windoku_${name} PUBLIC cxx_std_20)
  target_link_libraries(windoku_${name} PRIVATE fmt::fmt)
  windoku_expose(windoku_${name} ${name})
endfunction()
