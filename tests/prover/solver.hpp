// A layout is nine cells that one digit can take, and a solution is nine layouts that do not overlap.
#pragma once

#include <span>

#include "board.hpp"

namespace prover {

class Solver {
 public:
  explicit Solver(const Rules& rules) {
    lay_out(rules, 0, kAll);
    stack_.resize(layouts_.size() * 9 * 82);  // each depth settles a cell, and may copy all nine lists
  }

  /// All of them, or `most` if there are more.
  const std::vector<Grid>& solutions(const Grid& clues, std::size_t most) {
    Cells given = 0;
    for (const Cells cells : clues) given |= cells;
    Lists lists;
    for (int digit = 0; digit < 9; ++digit) {
      const Cells own = clues[digit];
      lists[digit] = sift(own == 0 ? layouts_ : through_[first(own)], own, given & ~own, room(0, digit));
    }
    found_.clear();
    failures_ = {};
    search(lists, 0, most);
    return found_;
  }

 private:
  // The layouts that are left to one digit.
  struct List {
    std::span<const Cells> layouts;
    Cells in_all = kAll;
    Cells in_some = 0;
  };
  using Lists = std::array<List, 9>;

  void lay_out(const Rules& rules, Cells layout, Cells open) {
    if (size(layout) == 9) {
      layouts_.push_back(layout);
      for (Cells rest = layout; rest != 0;) through_[pop(rest)].push_back(layout);
    }
    for (Cells row = open & Cells{511} << 9 * size(layout); row != 0;) {
      const int cell = pop(row);
      lay_out(rules, layout | only(cell), open & ~rules.peers[cell]);
    }
  }

  Cells* room(int depth, int digit) { return stack_.data() + (depth * 9 + digit) * layouts_.size(); }

  static List sift(std::span<const Cells> layouts, Cells required, Cells forbidden, Cells* room) {
    Cells* end = room;
    for (const Cells layout : layouts) {
      *end = layout;
      end += ((~layout & required) | (layout & forbidden)) == 0 ? 1 : 0;
    }
    List list{{room, end}};
    for (const Cells layout : list.layouts) {
      list.in_all &= layout;
      list.in_some |= layout;
    }
    return list;
  }

  // A digit must take the cells that no other can, and leave those that another must. False if one cannot.
  bool narrow(Lists& lists, int depth) {
    for (int digit = 0, unchanged = 0; unchanged < 9; digit = (digit + 1) % 9) {
      Cells required = kAll;
      Cells forbidden = 0;
      for (int other = 0; other < 9; ++other) {
        if (other == digit) continue;
        required &= ~lists[other].in_some;
        forbidden |= lists[other].in_all;
      }
      List& list = lists[digit];
      const bool is_narrow = within(required, list.in_all) && (forbidden & list.in_some) == 0;
      if (!is_narrow) list = sift(list.layouts, required, forbidden, room(depth, digit));
      if (list.layouts.empty()) return false;
      unchanged = is_narrow ? unchanged + 1 : 0;
    }
    return true;
  }

  // Of the open cells, one with few digits left and many failures. 81 if the grid is full.
  [[nodiscard]] int cell_to_try(const Lists& lists) const {
    std::array<int, 81> digits{};
    for (const List& list : lists) {
      for (Cells open = list.in_some & ~list.in_all; open != 0;) ++digits[pop(open)];
    }
    int best = 81;
    for (int cell = 0; cell < 81; ++cell) {
      if (digits[cell] == 0) continue;
      if (best == 81 || digits[cell] * (failures_[best] + 1) < digits[best] * (failures_[cell] + 1))
        best = cell;
    }
    return best;
  }

  // False if it fails at once.
  bool search(Lists lists, int depth, std::size_t most) {
    if (!narrow(lists, depth)) return false;
    const int cell = cell_to_try(lists);
    if (cell == 81) std::ranges::transform(lists, found_.emplace_back().begin(), &List::in_all);
    for (int digit = 0; digit < 9 && found_.size() < most; ++digit) {
      if (!within(only(cell), lists[digit].in_some)) continue;
      Lists tried = lists;
      tried[digit] = sift(lists[digit].layouts, only(cell), 0, room(depth + 1, digit));
      if (!search(tried, depth + 1, most)) ++failures_[cell];
    }
    return true;
  }

  std::vector<Cells> layouts_;
  std::array<std::vector<Cells>, 81> through_;
  std::vector<Cells> stack_;
  std::array<std::int64_t, 81> failures_{};
  std::vector<Grid> found_;
};

}  // namespace prover
