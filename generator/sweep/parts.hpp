// Cuts a family into parts, leaving out those that a symmetry maps onto another.
#pragma once

#include <span>
#include <vector>

#include "windoku/generator/sweep/family.hpp"
#include "windoku/puzzle/canonical.hpp"

namespace windoku::sweep {

/// The puzzles with singles in all of `fixed`, and in any `more` cells of `open`.
struct Part {
  CellSet fixed;
  CellSet open;
  int more = 0;
  /// The parts that it stands for: itself and its images.
  std::uint64_t weight = 1;
  /// A symmetry moves none of these cells and none of the base's, yet takes some cell to another in its
  /// house. Such a move, like the swap of two blank lines, turns any solution into a second one.
  bool has_free_swap = false;

  [[nodiscard]] std::uint64_t size() const { return binomial(open.size(), more); }
  [[nodiscard]] std::uint64_t work() const { return has_free_swap ? 0 : size(); }
  [[nodiscard]] bool holds(CellSet singles) const {
    return singles.includes(fixed) && (fixed | open).includes(singles);
  }
};

inline CellSet image_of(CellSet cells, const CellPermutation& permutation) {
  CellSet image;
  for (const Cell cell : cells) image.insert(permutation[cell.index()]);
  return image;
}

CellSet moved_by(const CellPermutation& permutation);

/// Whether it takes some cell to one that must hold another digit.
bool changes_every_solution(const CellPermutation& permutation, const Rules& rules);

/// Those of `symmetries` that keep the base but for the names of its digits.
std::vector<CellPermutation> symmetries_of(const Grid& base, std::span<const CellPermutation> symmetries);

inline constexpr std::uint64_t kSmallPart = 80'000;

/// Every puzzle of the family is an image under `symmetries` of one in these parts, and their sizes times
/// their weights add up to the family's. `symmetries` is a group that keeps the rules and the base. A part of
/// up to `small` puzzles is not worth cutting further.
std::vector<Part> parts_of(const Rules& rules, const PuzzleFamily& family,
                           std::span<const CellPermutation> symmetries, std::uint64_t small = kSmallPart);

std::uint64_t work_of(std::span<const Part> parts);

/// Cuts the list into `slices` runs of about equal work, and returns the one numbered `slice`, from 0.
std::vector<Part> slice_of(std::span<const Part> parts, int slice, int slices);

}  // namespace windoku::sweep
