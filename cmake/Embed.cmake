# windoku_embed(TARGET NAME FOLDER FILE...) builds files into TARGET. Its sources may then include "NAME.inc", which holds a
# pair {path, bytes} of string views for each file, the path being relative to FOLDER:
#
#   const std::map<std::string_view, std::string_view> files = {
#   #include "NAME.inc"
#   };
#
# The list is written while configuring, so that clang-tidy finds it before anything is built.
function(windoku_embed target name folder)
  cmake_path(ABSOLUTE_PATH folder NORMALIZE)
  set(pairs "")
  foreach(file IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${folder})
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${folder} OUTPUT_VARIABLE path)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(SIZE ${file} size)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND pairs "{\"${path}\", std::string_view(\"${bytes}\", ${size})},  // NOLINT\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "@pairs@" @ONLY)
  target_compile_options(${target} PRIVATE -Wno-overlength-strings)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
