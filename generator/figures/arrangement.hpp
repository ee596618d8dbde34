// New figures of one sort, which are true of a grid and lie in a symmetry.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "windoku/generator/generator.hpp"
#include "windoku/generator/motions.hpp"
#include "windoku/puzzle/random.hpp"

namespace windoku {

/// Such as a merge, a shortening or a removal. The same is done to each image under the symmetry.
struct Revision {
  std::vector<CellSet> dropped;               ///< The cells of each figure that goes.
  std::vector<std::vector<Cell>> added = {};  ///< Those of each that comes.
};

class Arrangement;

/// All that differs between cages, dots and thermometers. They are in motifs.cpp.
struct Motif {
  std::string_view name;  ///< In --rules.
  bool Request::*is_wanted;
  /// The kinds of figure that new ones would lie on top of.
  std::vector<std::string_view> rivals;
  /// The rules about where no figure is. They can hold of a grid only once it has its figures.
  std::vector<std::string_view> negatives = {};
  /// It allows every technique that new ones do.
  std::string_view example;
  /// No removal leaves fewer, so that the puzzle keeps its character even if it could do without them.
  std::size_t fewest;
  /// How many arrangements are worth comparing, for each image that a figure must have.
  int trials;

  /// The one that is true of the grid in these cells, if there is one.
  std::optional<Figure> (*figure_in)(std::vector<Cell> cells, const Grid& grid);
  bool (*look_right)(std::span<const Figure> figures);
  /// Lays out figures that tell as much as they can.
  void (*fill)(Arrangement& arrangement, Random& random);
  /// The ways to tell less.
  std::vector<Revision> (*weakenings)(const Arrangement& arrangement);
  /// Ways to tell something else, for figures whose looks end the weakening before the puzzle is hard.
  std::vector<Revision> (*variations)(const Arrangement& arrangement) = nullptr;
};

std::span<const Motif> motifs();
bool draws_figures(const Request& request);
/// Without the negative rules of the motifs that the request draws.
Rules rules_for_grids(const Rules& rules, const Request& request);

class Arrangement {
 public:
  /// With its first figures.
  Arrangement(const Motif& motif, const Grid& grid, Symmetry symmetry, Random& random);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const std::vector<CellPermutation>& motions() const { return motions_of(symmetry_); }
  [[nodiscard]] std::span<const Figure> figures() const { return figures_; }
  [[nodiscard]] const Motif& motif() const { return *motif_; }

  /// False, with nothing changed, if a new figure would be false of the grid or the whole would look wrong.
  bool revise(const Revision& revision);

 private:
  const Motif* motif_;
  Grid grid_;
  Symmetry symmetry_;
  std::vector<Figure> figures_;
};

CellSet set_of(std::span<const Cell> cells);

}  // namespace windoku
