// The kernels, compiled once for each instruction set, and the choice among them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "windoku/puzzle/cutoff.hpp"
#include "windoku/puzzle/verdict.hpp"
#include "windoku/solver/vector/sieve.hpp"

namespace windoku {

struct LanePlan;

/// Solves many puzzles at once, as lane_search.hpp tells. Requires a new verdict for each. It leaves
/// `unknown`, perhaps with a solution, the puzzles that take long and the last few.
using SolveInLanes = void (*)(const LanePlan& plan, std::span<const Grid> puzzles,
                              std::span<Verdict> verdicts, const Cutoff& cutoff);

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
