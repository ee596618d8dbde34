add_library(windoku_puzzle STATIC)
windoku_floor(windoku_puzzle)
