// The vector kernel: it sifts lists of layouts, a layout being the nine cells that one digit takes in a grid.
//
// A layout is an 81-bit CellSet, cut into three 32-bit slices. A list is three parallel arrays, so one load
// takes the same slice of 16 layouts (AVX-512) or 8 (AVX2):
//
//                layout 0   layout 1   layout 2       layout 15
//              +----------+----------+----------+- ~ -+----------+
//   slice 0    |  0 - 31  |  0 - 31  |  0 - 31  |     |  0 - 31  |    cells
//              +----------+----------+----------+- ~ -+----------+
//   slice 1    | 32 - 63  | 32 - 63  | 32 - 63  |     | 32 - 63  |
//              +----------+----------+----------+- ~ -+----------+
//   slice 2    | 64 - 80  | 64 - 80  | 64 - 80  |     | 64 - 80  |
//              +----------+----------+----------+- ~ -+----------+
//   keep?           1          0          1                0          then compress each slice
#pragma once

#include <cstddef>
#include <cstdint>

#include "windoku/puzzle/sets.hpp"

namespace windoku {

/// The sieve reads and writes whole vectors, so a list needs room up to the next multiple of this.
inline constexpr std::size_t kWidestVector = 16;

/// A list of layouts, and what they have between them.
struct LayoutList {
  CellSet in_some;
  CellSet in_all;
  std::uint32_t first = 0;  ///< Its place in each slice.
  std::uint32_t size = 0;
};

/// The three arrays, `stride` words apart.
struct Slices {
  std::uint32_t* words;
  std::size_t stride;
};

/// Keeps, in order, the layouts of `list` that take all of `required` and none of `forbidden`. They move to
/// `destination`, which is `list.first` or clear of the list. Every path gives the very same result.
using Sieve = void (*)(Slices slices, LayoutList& list, std::uint32_t destination, const CellSet& required,
                       const CellSet& forbidden);

class Layouts;
struct SearchNode;

/// Sifts the node's lists by the two rules of search.hpp until neither applies. False if that shows that
/// there is no solution.
using Propagate = bool (*)(Layouts& layouts, SearchNode& node);

}  // namespace windoku
