// The kernels, compiled once for each instruction set, and the choice among them.
#pragma once

#include <string_view>
#include <vector>

#include "windoku/puzzle/cutoff.hpp"
#include "windoku/solver/vector/sieve.hpp"

namespace windoku {

struct LanePlan;
class LaneQueue;

/// Solves many puzzles at once, as lane_search.hpp tells.
using SolveInLanes = void (*)(const LanePlan& plan, LaneQueue& queue, const Cutoff& cutoff);

struct VectorPath {
  std::string_view name;  ///< "avx512", "avx2" or "portable".
  Sieve sieve;
  Propagate propagate;
  SolveInLanes solve_in_lanes;
};

/// The paths that this processor runs, fastest first.
std::vector<VectorPath> vector_paths();

/// The fastest, unless the environment variable WINDOKU_VECTOR names another.
/// Throws std::invalid_argument if it names none of `vector_paths()`.
VectorPath chosen_vector_path();

}  // namespace windoku
