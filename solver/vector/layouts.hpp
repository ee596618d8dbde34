// Every way to lay one digit out under the rules (6,080 for Windoku), and the memory that lists of them use.
//
//   | all | through each cell, and each pair of cells: made at first use | stack of the search's own lists |
#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <vector>

#include "windoku/puzzle/rules.hpp"
#include "windoku/solver/vector/paths.hpp"

namespace windoku {

/// The part of the stack that one node of the search owns, and so may overwrite.
struct Frame {
  std::uint32_t bottom;
  std::uint32_t top;
};

class Layouts {
 public:
  Layouts(const Rules& rules, VectorPath path);

  [[nodiscard]] const LayoutList& all() const { return all_; }
  [[nodiscard]] bool is_unsifted(const LayoutList& list) const { return list.first == all_.first; }
  [[nodiscard]] Frame first_frame() const { return {stack_, stack_}; }

  /// Cuts `list` down to the layouts with all of `required` and none of `forbidden`. False if none is left.
  ///
  /// The full list is too long to be worth sifting. Until a call brings a required cell to look up a shorter
  /// one by, only its `in_some` shrinks, and so may name cells that no layout can take. Cells that the caller
  /// has put in its `in_all` meanwhile are required then too.
  ///
  ///   where the list lies       what is sifted            where the result goes
  ///   all --------------------> the shelved list -------> top of the frame
  ///   shelf, or older frame --> the list itself --------> top of the frame, as others still need the list
  ///   this frame -------------> the list itself --------> over itself
  bool narrow(LayoutList& list, CellSet required, CellSet forbidden, Frame& frame) {
    if (is_unsifted(list)) {
      list.in_some -= forbidden;
      if (required.empty()) return true;
      required |= list.in_all;
      forbidden = ~list.in_some;
      if (required.meets(forbidden)) return false;
      const Shelved source = through(required);
      list.first = source.first;
      list.size = source.size;
    }
    const std::uint32_t destination = destination_for(list, frame);
    sieve_(slices_, list, destination, required, forbidden);
    return claim(list, frame);
  }

  /// The steps before and after the sieve, for a caller that has its own. `slices()` may change in the first.
  std::uint32_t destination_for(const LayoutList& list, const Frame& frame) {
    if (frame.top + room_for(list.size) > slices_.stride) make_room(2 * slices_.stride);
    return list.first >= frame.bottom ? list.first : frame.top;
  }
  [[nodiscard]] Slices slices() const { return slices_; }
  static bool claim(const LayoutList& list, Frame& frame) {
    frame.top = std::max(frame.top, list.first + room_for(list.size));
    return list.size != 0;
  }

  /// Starts fetching what `narrow` will read for two or more required cells, so that several waits on memory
  /// overlap.
  void prefetch(CellSet required);

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  struct Shelved {
    std::uint32_t first = 0;  // 0 until the list is made
    std::uint32_t size = 0;
  };

  static constexpr std::uint32_t room_for(std::size_t size) {
    return static_cast<std::uint32_t>((size / kWidestVector + 1) * kWidestVector);
  }

  /// Moves the lists to longer slices. Their places stay.
  void make_room(std::size_t stride);

  /// A list that holds, perhaps among others, every layout through `cells`.
  Shelved through(CellSet cells);
  Shelved shelve(CellSet cells, Shelved source);

  Sieve sieve_;
  std::unique_ptr<void, Free> memory_;
  Slices slices_{};
  LayoutList all_;
  bool shelves_pairs_ = false;
  std::vector<Shelved> shelf_;  // by pair of cells; one cell is a pair with itself
  std::uint32_t shelf_end_ = 0;
  std::uint32_t stack_ = 0;
};

}  // namespace windoku
