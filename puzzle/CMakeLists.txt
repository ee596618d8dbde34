add_library(windoku_puzzle STATIC)
windoku_floor(windoku_puzzle figures)

# Before its version 20, libc++ keeps std::stop_token, which a Cutoff holds, behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version WINDOKU_USES_LIBCXX)
if(WINDOKU_USES_LIBCXX)
  target_compile_definitions(windoku_puzzle PUBLIC _LIBCPP_ENABLE_EXPERIMENTAL)
endif()
