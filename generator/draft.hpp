#pragma once

#include "windoku/puzzle/grid.hpp"

namespace windoku {

/// A puzzle on its way to being finished. Its clues always have one solution: whoever changes `given` must
/// have shown that.
struct Draft {
  Grid solution;
  CellSet given;

  [[nodiscard]] Grid puzzle() const { return solution.restricted_to(given); }

  bool operator==(const Draft&) const = default;
};

}  // namespace windoku
