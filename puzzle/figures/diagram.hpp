// A state machine over some cells' digits, unrolled into a reduced, layered decision diagram. The check of a
// grid, the CNF, the linear program and a person's step all come from the diagram, and none knows a kind.
//
// A cage of three cells that sum to 7. A filling is a path from the root to the end:
//
//     r1c1           r1c2           r1c3
//          .-1-> o -.-2--------> o -4-.
//   root --+-2-> o -+-1----------'    +--> end         (and so on: six paths in all)
//          '-4-> o -'-1--------> o -2-'
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "windoku/puzzle/grid.hpp"

namespace windoku {

/// For each cell, the others that cannot have its digit.
using Peers = std::array<CellSet, kCellCount>;

struct Machine {
  static constexpr int kRejected = -1;

  std::vector<Cell> cells;
  /// The state after `digit` in `cells[place]`, or kRejected. States start at 0 and stay below 2^20, and
  /// every state after the last cell accepts.
  std::function<int(int place, int state, Digit digit)> step;
  /// It rejects any digit twice.
  bool bars_repeats = false;
  /// What its digits add up to, if that is fixed.
  std::optional<int> sum = {};
  /// Sums are much tighter once they know that the cells of a house differ. Other machines would only grow.
  bool minds_peers = false;
};

/// For a step's result.
constexpr int state_if(bool is_accepted, int state = 0) { return is_accepted ? state : Machine::kRejected; }

/// Two cells whose digits are so related.
Machine pair_machine(Cell first, Cell second, const std::function<bool(int, int)>& fits);
/// Cells that add up to `sum`, with repeats.
Machine sum_machine(std::vector<Cell> cells, int sum);

struct Diagram {
  struct Edge {
    int from;
    int to;  ///< A node of the next layer.
    DigitSet digits;
  };
  struct Layer {
    Cell cell;
    int nodes = 0;
    /// In the order of `from`. Those of one node have no digit in common.
    std::vector<Edge> edges = {};
  };

  Diagram(const Machine& machine, const Peers& peers);

  /// Whether it has any path. If so, each node and each edge lies on one.
  [[nodiscard]] bool can_be_filled() const { return layers.front().nodes != 0; }

  /// `digits` are those that each layer may take. Leaves the ones that lie on a path, or returns false if
  /// there is no path. A cell that is visited twice counts as two here, which is exact once it is filled.
  bool narrow(std::span<DigitSet> digits) const;
  /// Whether some path agrees with the grid's digits.
  [[nodiscard]] bool admits(const Grid& grid) const;
  /// The sets of digits that its paths use: of all paths, or of those that keep to `digits`.
  [[nodiscard]] std::vector<DigitSet> digit_sets(std::span<const DigitSet> digits = {}) const;

  std::vector<Layer> layers;
  CellSet cells;
  bool bars_repeats;
  std::optional<int> sum;
  /// Its place in Rules::figures(), if it belongs to a figure.
  std::size_t figure = 0;
};

}  // namespace windoku
