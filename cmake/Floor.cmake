# windoku_expose(TARGET FOLDER) lets TARGET, and whatever links it, include FOLDER as "windoku/FOLDER/...".
# Each folder has an include root of its own, so an include that runs against the floors does not compile.
function(windoku_expose target folder)
  set(root ${PROJECT_BINARY_DIR}/include/${folder})
  file(MAKE_DIRECTORY ${root}/windoku)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${root}/windoku/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# windoku_sources(TARGET FOLDER...) gives TARGET every source in those folders, so that none can be forgotten.
# Those of one call compile as one unit, since the libraries' headers and templates take longer than our own code.
function(windoku_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${WINDOKU_UNITY} UNITY_BUILD_MODE GROUP)
  string(MAKE_C_IDENTIFIER ${ARGV1} group)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# windoku_floor(NAME SUBFOLDER...) makes the library windoku_NAME from the folder NAME and those subfolders.
function(windoku_floor name)
  add_library(windoku_${name} STATIC)
  windoku_sources(windoku_${name} . ${ARGN})
  target_compile_features(windoku_${name} PUBLIC cxx_std_20)
  target_link_libraries(windoku_${name} PRIVATE fmt::fmt)
  windoku_expose(windoku_${name} ${name})
endfunction()

# windoku_optimise_lightly(TARGET) is for code in which a run spends little time, but a build would spend much.
function(windoku_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
endfunction()
