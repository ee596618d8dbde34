// The loops in which a sweep spends its time. They work on rows of bits, one bit for each twin of a pool.
//
// A twin gives each cell a label: its digit, or 0 if no single may go there. Singles fit the twin if their
// labels differ and none is 0. Four rows hold the four bits of a cell's labels, and the rest follows from
// them:
//
//   labels of r1c4     3 0 7 7 5 ...
//   labels of r5c5     4 2 7 1 9 ...
//   fits of r1c4       1 0 1 1 1 ...    not 0
//   their pair's row   1 1 0 1 1 ...    they differ
//
// The twins that some singles fit are the AND of the fits of each and the row of each pair.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "windoku/puzzle/sets.hpp"

namespace windoku::sweep {

inline constexpr int kTwinsInBlock = 512;
inline constexpr int kPairCount = kCellCount * (kCellCount - 1) / 2;

struct alignas(64) Bits {
  std::array<std::uint64_t, kTwinsInBlock / 64> words;
};

using Labels = std::array<Bits, 4>;
using Block = std::array<Labels, kCellCount>;

/// A row for each two cells, made from one block. With cells in a list, those at places `low` < `high` have
/// the row `pair_index(low, high)`, so the pairs of the list's first n cells are the first rows.
using PairRows = std::array<Bits, kPairCount>;
constexpr int pair_index(int low, int high) { return high * (high - 1) / 2 + low; }

/// For each place in that list, the twins that the singles so far fit with one more there.
using Fits = std::array<Bits, kCellCount>;

struct PlacePair {
  std::uint8_t low;
  std::uint8_t high;
};

/// Every vector path gives the very same results.
struct Kernel {
  /// Whether `singles` fit some twin.
  bool (*covers)(std::span<const Block> blocks, CellSet singles);

  /// Copies the twins that `singles` fit to `packed`, side by side, and returns how many they are. It copies
  /// the labels of `cells` alone, with 0 for any that a single has. Requires them all to be 0 in `packed`.
  int (*pack)(std::span<const Block> blocks, CellSet singles, std::span<const Cell> cells, Block* packed);

  void (*tabulate)(const Block& block, std::span<const Cell> cells, PairRows& rows, Fits& fits);

  /// Puts a single at place `chosen`, and makes the fits of the places below it. From here on, there are fits
  /// for each block of `rows`. Returns whether some place is left with no twin.
  bool (*choose)(std::span<const PairRows> rows, const Fits* from, int chosen, Fits* to);

  /// Writes the pairs of places below `end` that fit no twin, and returns how many they are.
  int (*bare_pairs)(std::span<const PairRows> rows, const Fits* fits, int end, PlacePair* bare);
};

/// For the solver's `chosen_vector_path()`.
Kernel chosen_kernel();

}  // namespace windoku::sweep
