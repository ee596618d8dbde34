# A target compiles as one unit, since the libraries' headers and templates take longer than our own code. For the
# same reason, floors that use the same libraries share a target. scripts/check-floors keeps them apart.

# windoku_sources(TARGET FOLDER...) gives TARGET every source in those folders, so that none can be forgotten.
function(windoku_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${WINDOKU_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()

# windoku_expose(TARGET) lets TARGET, and whatever links it, include the calling folder as "windoku/FOLDER/...".
function(windoku_expose target)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
  set(root ${PROJECT_BINARY_DIR}/include)
  file(MAKE_DIRECTORY ${root}/windoku)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/windoku/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
endfunction()

# windoku_floor(TARGET SUBFOLDER...) builds the calling folder, and those subfolders, into TARGET.
function(windoku_floor target)
  windoku_sources(${target} . ${ARGN})
  windoku_expose(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_link_libraries(${target} PRIVATE fmt::fmt)
endfunction()

# windoku_kernel(TARGET FILE) is for a source that includes itself once for each of Highway's instruction sets.
# Only Highway's headers are used: see vector_paths(). Its assertions would need its library.
function(windoku_kernel target file)
  find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
  target_include_directories(${target} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
  # These checks keep every vector in memory, which makes a kernel ten times as slow to build. Bounds are still checked.
  if(WINDOKU_SANITIZE MATCHES address)
    set(options -fno-sanitize-address-use-after-scope -fno-sanitize=alignment,null,object-size,pointer-overflow,vptr)
  endif()
  set_source_files_properties(${CMAKE_CURRENT_SOURCE_DIR}/${file} TARGET_DIRECTORY ${target}
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS HWY_IS_DEBUG_BUILD=0 COMPILE_OPTIONS "${options}")
endfunction()

# windoku_optimise_lightly(TARGET LEVEL) is for code in which a run spends little time, but a build would spend much.
# -O1 compiles in three quarters of the usual time. -Og takes half, and suits code that only calls libraries.
function(windoku_optimise_lightly target level)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}> $<$<CONFIG:Debug>:-O0>)
  if(level STREQUAL -Og AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)  # it warns falsely inside std::stop_source
  endif()
endfunction()
