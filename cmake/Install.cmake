# What `cmake --install` gives: the library as a CMake package and, if it is built, the program.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(TARGETS windoku_library ${WINDOKU_LIBRARIES} EXPORT windoku INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
foreach(header IN LISTS WINDOKU_PUBLIC_HEADERS)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/windoku/${folder})
endforeach()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/windoku)
write_basic_package_version_file(windokuConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT windoku NAMESPACE windoku:: FILE windokuTargets.cmake DESTINATION ${package_folder})
install(FILES cmake/FindCaDiCaL.cmake cmake/windokuConfig.cmake ${PROJECT_BINARY_DIR}/windokuConfigVersion.cmake
  DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

if(NOT WINDOKU_PROGRAM)
  return()
endif()

file(RELATIVE_PATH plugin_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/windoku)
set_property(TARGET windoku APPEND PROPERTY INSTALL_RPATH ${WINDOKU_ORIGIN}/${plugin_folder})
# For libraries outside the system's folders.
set_target_properties(windoku windoku_http windoku_printer PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS windoku)
install(TARGETS windoku_http windoku_printer DESTINATION ${CMAKE_INSTALL_LIBDIR}/windoku)
install(FILES ${PROJECT_BINARY_DIR}/windoku.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/windoku.bash RENAME windoku
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

# `cpack` makes a .deb. dpkg-shlibdeps (from dpkg-dev) works out the shared libraries that it needs.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Windoku authors")
set(CPACK_PACKAGE_DESCRIPTION "The windoku program, and a static C++20 library with a CMake package.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-inter)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcadical-dev, libfmt-dev, libutf8proc-dev")  # to link the library
include(CPack)
