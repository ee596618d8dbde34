// A book whose puzzles all differ, made without a solver.
#pragma once

#include "windoku/formats/print/book.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test {

/// Entry `number` shows its own choice of cells from a relabelled solution.
inline print::Entry sample_entry(int number) {
  print::Entry entry = {.difficulty = "Medium"};
  for (const auto& [cell, digit] : Grid(solution_text).clues()) {
    const Digit relabelled = kDigits[(digit.index() + number) % kSide];
    entry.solution.place(cell, relabelled);
    if ((cell.index() + number) % 4 == 0) entry.puzzle.place(cell, relabelled);
  }
  return entry;
}

inline print::Book sample_book(int count, const std::string& title = "", Variant variant = Variant::windoku) {
  print::Chapter chapter;
  for (int number = 1; number <= count; ++number) chapter.entries.push_back(sample_entry(number));
  return {Rules(variant), title, {chapter}};
}

}  // namespace windoku::test
