// What a request means for the clues: how many, where, and with which digits.
#pragma once

#include <vector>

#include "windoku/generator/generator.hpp"
#include "windoku/puzzle/random.hpp"

namespace windoku {

struct ClueLimits {
  /// Throws std::invalid_argument with the reason, and for a clue count the nearest ones, if the request
  /// contradicts itself.
  ClueLimits(const Rules& rules, const Request& request);

  Symmetry symmetry;
  bool minimal;
  bool is_count_asked;
  /// Digits that every solution has, whether or not they are clues.
  Grid fixed_digits;
  /// The counts that meet the request, ascending.
  std::vector<int> counts;
  /// The orbits that a puzzle may take or leave.
  std::vector<CellSet> free_orbits;
  /// Beside what the request names, the centre is in every half-turn pattern of 15 clues and in none of 14.
  CellSet always_given;
  CellSet never_given;

  /// Requires a cell of a free orbit.
  [[nodiscard]] CellSet orbit_of(Cell cell) const;
  /// The free orbits within `cells`.
  [[nodiscard]] std::vector<CellSet> shuffled_orbits(CellSet cells, Random& random) const;
  /// How far `clues` is from the nearest allowed count.
  [[nodiscard]] int distance_from_counts(int clues) const;
};

/// The cells of every orbit that meets `cells`.
CellSet with_images(CellSet cells, Symmetry symmetry);

}  // namespace windoku
