#pragma once

#include <optional>

#include "windoku/puzzle/grid.hpp"
#include "windoku/solver/answer.hpp"

namespace windoku {

/// Has `puzzle` a solution other than `solution`? Any such must be known to differ from it in `cells`.
struct Doubt {
  Grid puzzle;
  const Grid& solution;
  CellSet cells;
};

/// A line of doubts, each of which depends on the answers so far.
class Inquiry {
 public:
  virtual ~Inquiry() = default;

  /// Null at the end. It is the same doubt until that is answered.
  [[nodiscard]] virtual const Doubt* doubt() const = 0;
  virtual void answer(Answer has_other_solution) = 0;
};

}  // namespace windoku
