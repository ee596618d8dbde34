// The loops in which a sweep spends its time. They work on rows of bits, one bit for each twin of a pool.
//
// A twin gives each cell a label: its digit, or 0 if no clue may go there. Singles fit the twin if their
// labels differ and none is 0. Four rows hold the four bits of a cell's labels, and the rest follows from
// them:
//
//   labels of r1c4     3 0 7 7 5 ...
//   labels of r5c5     4 2 7 1 9 ...
//   their pair's row   1 0 0 1 1 ...    they differ, and neither is 0
//
// The twins that some singles fit are the AND of the rows of their pairs. Singles that fit none are bare.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "windoku/puzzle/canonical.hpp"

namespace windoku::sweep {

inline constexpr int kTwinsInBlock = 256;

struct alignas(32) Bits {
  std::array<std::uint64_t, kTwinsInBlock / 64> words;
};

/// Two cache lines.
struct alignas(64) Labels : std::array<Bits, 4> {};
using Block = std::array<Labels, kCellCount>;

/// Three places in a list of cells, in ascending order, a byte each.
struct Triple {
  std::uint32_t bytes;

  [[nodiscard]] std::size_t operator[](int which) const { return bytes >> 8 * which & 255; }
};

/// `list_bare` writes up to so many beyond those that it lists.
inline constexpr std::size_t kSpareTriples = 8;

/// A few cells, side by side.
class CellList {
 public:
  explicit CellList(CellSet cells) {
    for (const Cell cell : cells) cells_[size_++] = cell;
  }

  [[nodiscard]] const Cell* begin() const { return cells_.data(); }
  [[nodiscard]] const Cell* end() const { return cells_.data() + size_; }

 private:
  std::array<Cell, kSide> cells_;
  std::size_t size_ = 0;
};

/// Clues, up to the names of their digits.
struct Clues {
  CellList firsts;                             ///< One cell of each digit.
  std::vector<std::pair<Cell, Cell>> repeats;  ///< Each other cell, with the first of its digit.
};

/// Every vector path gives the very same results.
struct Kernel {
  /// Takes the images under `symmetry` of a block's twins, and puts those that `clues` fit after the first
  /// `size` twins of `packed`. Returns the new size. Clues fit if no label of theirs is 0, and two are equal
  /// just where their digits are. Only the labels of `cells` are copied, with 0 for any that a clue has.
  /// The last block of `packed` must be 0 in them beyond its twins, and is left so.
  int (*pack)(const Block& block, const CellPermutation& symmetry, const Clues& clues,
              std::span<const Cell> cells, Block* packed, int size);

  /// Writes the bare triples of `cells`, and returns how many they are.
  std::size_t (*list_bare)(const Block& block, std::span<const Cell> cells, Triple* bare);

  /// Moves to the front those triples of `cells` that are bare with `singles`, and returns how many they are.
  std::size_t (*keep_bare)(const Block& block, std::span<const Cell> singles, std::span<const Cell> cells,
                           std::span<Triple> triples);

  /// Whether `singles` fit some twin.
  bool (*covers)(std::span<const Block> blocks, std::span<const Cell> singles);
};

/// For the solver's `chosen_vector_path()`.
Kernel chosen_kernel();

}  // namespace windoku::sweep
