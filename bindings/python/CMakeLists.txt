find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(windoku_python NO_EXTRAS module.cpp)
set_target_properties(windoku_python PROPERTIES OUTPUT_NAME _native INSTALL_RPATH_USE_LINK_PATH ON)
windoku_optimise_lightly(windoku_python -O1)
target_link_libraries(windoku_python PRIVATE windoku_service)
# Another module in the process, such as PySAT, may hold a CaDiCaL of its own.
target_link_options(windoku_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

set(writer ${CMAKE_CURRENT_SOURCE_DIR}/write_functions.py)
add_custom_command(OUTPUT __init__.py DEPENDS windoku_python ${writer} VERBATIM
  COMMAND Python::Interpreter ${writer} $<TARGET_FILE:windoku_python> ${PROJECT_VERSION} __init__.py)
add_custom_target(windoku_python_functions ALL DEPENDS __init__.py)

install(TARGETS windoku_python DESTINATION windoku COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/__init__.py DESTINATION windoku COMPONENT python EXCLUDE_FROM_ALL)
