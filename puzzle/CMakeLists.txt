add_library(windoku_puzzle STATIC)
windoku_floor(windoku_puzzle figures)
target_compile_definitions(windoku_puzzle INTERFACE ${WINDOKU_LIBCXX_DEFINITIONS})
