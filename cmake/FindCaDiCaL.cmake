# CaDiCaL ships no CMake package. This gives the target CaDiCaL::CaDiCaL.
find_library(CaDiCaL_LIBRARY cadical)
# Where two versions are installed, the header must be the library's own.
get_filename_component(CaDiCaL_LIBRARY_DIR "${CaDiCaL_LIBRARY}" DIRECTORY)
find_path(CaDiCaL_INCLUDE_DIR cadical.hpp HINTS ${CaDiCaL_LIBRARY_DIR}/../include)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(CaDiCaL REQUIRED_VARS CaDiCaL_LIBRARY CaDiCaL_INCLUDE_DIR)

if(CaDiCaL_FOUND AND NOT TARGET CaDiCaL::CaDiCaL)
  add_library(CaDiCaL::CaDiCaL UNKNOWN IMPORTED)
  set_target_properties(CaDiCaL::CaDiCaL PROPERTIES
    IMPORTED_LOCATION ${CaDiCaL_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${CaDiCaL_INCLUDE_DIR})
endif()
