#include "windoku/formats/rules_in_words.hpp"

#include <fmt/format.h>

#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {

std::string rules_in_words(const Rules& rules) {
  std::string words = fmt::format("Each row, column and {} holds the digits 1 to 9.",
                                  rules.has(HouseKind::region) ? "outlined region" : "box");
  if (rules.has(HouseKind::window)) words += "\nSo does each shaded 3x3 window.";
  for (const House& house : rules.houses()) {
    if (look_of(house) == Look::line)
      words +=
          fmt::format("\nSo does the diagonal from {}.", house.number == 1 ? "r1c1 to r9c9" : "r9c1 to r1c9");
    if (look_of(house) != Look::badge) continue;
    words += fmt::format("\nSo does {}:", house.name());
    for (const Cell cell : house.cells) words += ' ' + cell.name();
    words += '.';
  }
  if (rules.has(HouseKind::disjoint_group)) words += "\nSo do the cells at the same place in each 3x3 box.";
  if (rules.has(HouseKind::knight_move)) words += "\nCells a knight's move apart hold different digits.";
  if (rules.has(HouseKind::king_move))
    words += "\nCells that touch, even at a corner, hold different digits.";
  const FigureKind* told = nullptr;
  for (const Figure& figure : rules.figures()) {
    if (&figure.kind() != told) (words += '\n') += figure.kind().rule;
    told = &figure.kind();
  }
  return words;
}

}  // namespace windoku
