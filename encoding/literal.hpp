// The 729 variables, and statements about them.
#pragma once

#include <vector>

#include "windoku/puzzle/cell.hpp"

namespace windoku {

inline constexpr int kVariableCount = kCellCount * kSide;

/// "This cell holds this digit", or with `~` that it does not.
class Literal {
 public:
  constexpr explicit Literal(Placement placement)
      : dimacs_(kSide * placement.cell.index() + placement.digit.value()) {}

  /// A variable past the 729, which an encoding needs for its own ends. They count from 0.
  static constexpr Literal helper(int number) {
    Literal literal(Placement{});
    literal.dimacs_ = kVariableCount + 1 + number;
    return literal;
  }

  constexpr Literal operator~() const {
    Literal opposite = *this;
    opposite.dimacs_ = -dimacs_;
    return opposite;
  }

  /// 81 * (row - 1) + 9 * (column - 1) + digit, negative for a denial.
  [[nodiscard]] constexpr int dimacs() const { return dimacs_; }

  constexpr auto operator<=>(const Literal&) const = default;

 private:
  int dimacs_;
};

/// At least one of the literals holds.
using Clause = std::vector<Literal>;

}  // namespace windoku
