// A verdict with the evidence for it, to be checked without trusting this program.
#pragma once

#include <string>

#include "windoku/encoding/export.hpp"
#include "windoku/puzzle/cutoff.hpp"
#include "windoku/puzzle/puzzle.hpp"
#include "windoku/puzzle/rules.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

/// The texts are set for `unique` and `none`. The evidence for `multiple` is the verdict's two solutions.
struct Proof {
  Verdict verdict;
  /// DIMACS: the rules, the clues, the marks and, for `unique`, the clause that blocks the solution.
  std::string formula;
  /// DRAT: that the formula has no model.
  std::string refutation;
};

/// As in an Instance, every house is written, even a hidden one.
Proof prove(const Rules& rules, const Puzzle& puzzle, const Cutoff& cutoff = {},
            Encoding encoding = Encoding::exactly_one);

}  // namespace windoku
