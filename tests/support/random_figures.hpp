// Seeded figures of every kind, drawn to fit a solution.
#pragma once

#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/puzzle/shapes.hpp"
#include "windoku/tests/support/definitions.hpp"
#include "windoku/tests/support/random_rules.hpp"

namespace windoku::test {

/// They may well not fit the kind. A walk may come back to a cell.
inline std::vector<Cell> some_cells(const FigureKind& kind, Random& random) {
  const int count = kind.extent == Extent::diagonal
                        ? kSide
                        : std::min(kind.most_cells, kind.fewest_cells + random.below(4));
  const bool is_straight = kind.extent == Extent::diagonal || kind.extent == Extent::row_or_column;
  std::vector<Cell> cells = {random.pick(kCells)};
  int down = 0;
  int across = 0;
  while (std::ssize(cells) < count) {
    if (!is_straight || cells.size() == 1) {
      down = random.below(3) - 1;
      across = random.below(3) - 1;
    }
    const int row = cells.back().row() + down;
    const int column = cells.back().column() + across;
    if (row < 0 || row >= kSide || column < 0 || column >= kSide) break;
    cells.emplace_back(row, column);
  }
  return cells;
}

/// One that `solved` keeps, by its definition. Requires a kind with cells.
inline Figure random_figure(const FigureKind& kind, const SolvedRules& solved, Random& random) {
  const std::string houses = solved.rules.without_figures().name() + '+';
  while (true) {
    const std::vector<Cell> cells = some_cells(kind, random);
    std::optional<int> value;
    if (kind.value.lists_digits) {
      value = 0;
      for (const Cell cell : std::span(cells).first(1 + random.below(cells.size())))
        value = 10 * *value + solved.solution[cell]->value();
    } else if (kind.value.is_needed || (kind.value.most > 0 && random.below(8) != 0)) {
      value = kind.value.least + random.below(kind.value.most - kind.value.least + 1);
    }
    try {
      Figure figure(kind.name, cells, value);
      if (oracle::Definitions(houses + figure.spelling()).hold_in(solved.solution.to_string())) return figure;
    } catch (const std::invalid_argument&) {  // NOLINT(bugprone-empty-catch): the next cells may fit
    }
  }
}

/// Every dot and sign that a rule about the whole grid may need.
inline void mark_all_pairs(const Grid& solution, bool with_dots, RulesBuilder& builder) {
  for (const Cell one : kCells) {
    for (const Cell other : with_neighbours({one}) - CellSet{one}) {
      const int digit = solution[one]->value();
      const int beside = solution[other]->value();
      if (with_dots && beside == 2 * digit) builder.add_figure({"black-dot", {one, other}});
      if (with_dots && beside == digit + 1 && digit > 1) builder.add_figure({"white-dot", {one, other}});
      if (!with_dots && (digit + beside == 5 || digit + beside == 10))
        builder.add_figure({"xv", {one, other}, digit + beside});
    }
  }
}

/// `count` more figures that the solution keeps: of `only` that kind, or else of any.
inline SolvedRules with_random_figures(const SolvedRules& solved, int count, Random& random,
                                       const FigureKind* only = nullptr) {
  RulesBuilder builder(solved.rules);
  for (; count > 0; --count) {
    const FigureKind& kind = only != nullptr ? *only : figure_kinds()[random.below(figure_kinds().size())];
    if (kind.extent != Extent::whole_grid) {
      builder.add_figure(random_figure(kind, solved, random));
    } else if (only != nullptr || random.below(4) == 0) {
      mark_all_pairs(solved.solution, !kind.name.ends_with("xv"), builder.add_figure({kind.name, {}}));
    }
  }
  return {builder.build(), solved.solution};
}

}  // namespace windoku::test
