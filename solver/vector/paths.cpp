#include "windoku/solver/vector/paths.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>

#include "windoku/solver/vector/lane_plan.hpp"
#include "windoku/solver/vector/lane_queue.hpp"
#include "windoku/solver/vector/vector_search.hpp"

// Highway compiles this file once for each instruction set.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL)
#if defined(__aarch64__) && !defined(HWY_COMPILE_ONLY_STATIC)
#define HWY_COMPILE_ONLY_STATIC  // an SVE vector has no size, so it cannot be a member
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "windoku/solver/vector/paths.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// Unrolled, such a loop keeps its vectors in registers.
#define WINDOKU_UNROLL _Pragma("GCC unroll 9")

#include "windoku/solver/vector/lane_grids.hpp"
#include "windoku/solver/vector/lane_search.hpp"
#include "windoku/solver/vector/sieve_kernel.hpp"

#if HWY_ONCE
namespace windoku {

std::vector<VectorPath> vector_paths() {
  std::vector<VectorPath> paths;
  // The compiler's own test, since linking Highway's library would add milliseconds to every start.
#if HWY_TARGETS & HWY_AVX3
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl")) {
    paths.push_back({"avx512", N_AVX3::sieve, N_AVX3::propagate, N_AVX3::solve_in_lanes});
  }
#endif
#if HWY_TARGETS & HWY_AVX2
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
    paths.push_back({"avx2", N_AVX2::sieve, N_AVX2::propagate, N_AVX2::solve_in_lanes});
  }
#endif
  paths.push_back({"portable", HWY_STATIC_DISPATCH(sieve), HWY_STATIC_DISPATCH(propagate),
                   HWY_STATIC_DISPATCH(solve_in_lanes)});
  return paths;
}

VectorPath chosen_vector_path() {
  const char* const wanted = std::getenv("WINDOKU_VECTOR");
  std::string names;
  for (const VectorPath& path : vector_paths()) {
    if (wanted == nullptr || *wanted == '\0' || path.name == wanted) return path;
    (names += ' ') += path.name;
  }
  throw std::invalid_argument("WINDOKU_VECTOR must name a path that this processor runs:" + names);
}

}  // namespace windoku
#endif
