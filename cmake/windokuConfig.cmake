# Read by find_package(windoku). The library is static, so its users link what it uses.

include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)

list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
find_dependency(CaDiCaL)
list(POP_FRONT CMAKE_MODULE_PATH)

include(${CMAKE_CURRENT_LIST_DIR}/windokuTargets.cmake)
