// Cages, lines, dots and outside clues.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "windoku/puzzle/cell.hpp"

namespace windoku {

struct FigureKind;

/// Cells whose digits, read in order, must be accepted by a small state machine. docs/rules.md lists the
/// kinds.
class Figure {
 public:
  /// `kind` is a name such as "killer" or "thermo". Throws std::invalid_argument, with one sentence, for a
  /// kind that there is not, and for cells or a value that do not fit it. Cells whose order means nothing are
  /// put in order, so equal figures are equal values.
  Figure(std::string_view kind, std::vector<Cell> cells, std::optional<int> value = std::nullopt);

  [[nodiscard]] const FigureKind& kind() const { return *kind_; }
  [[nodiscard]] std::string_view kind_name() const;
  /// None for a rule about the whole grid, such as "non-consecutive". A line may visit a cell twice.
  [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
  /// Such as a cage's sum. Nothing if it has none, or the usual one of its kind.
  [[nodiscard]] std::optional<int> value() const { return value_; }

  /// As `--rules` takes it: "killer:r1c1r1c2=9".
  [[nodiscard]] std::string spelling() const;
  /// For a sentence: "the cage of 9 at r1c1".
  [[nodiscard]] std::string name() const;

  /// By kind, then by cells.
  auto operator<=>(const Figure&) const = default;

 private:
  const FigureKind* kind_;
  std::vector<Cell> cells_;
  std::optional<int> value_;
};

}  // namespace windoku
