// One CaDiCaL for many puzzles that have the same houses, and figures that come and go.
#pragma once

#include <map>
#include <optional>
#include <tuple>

#include "windoku/solver/sat/cadical_adapter.hpp"

namespace windoku {

/// Each diagram binds only while its selector literal is assumed. So a figure is a clue like any digit, and
/// what CaDiCaL learns about the others outlasts it.
class SelectorSearch {
 public:
  /// The figures of `rules` do not count.
  explicit SelectorSearch(const Rules& rules) : cadical_(rules.without_figures()) {}

  /// As in Search, under any `rules` that have this search's houses and pairs.
  Answer has_other_solution(const Rules& rules, const Grid& clues, const Grid& solution, CellSet cells,
                            const Cutoff& cutoff);

  [[nodiscard]] std::uint64_t calls() const { return cadical_.calls(); }

 private:
  /// What settles a diagram: its figure (none for a sum by the rule of 45), its cells and its sum.
  using Source = std::tuple<std::optional<Figure>, std::vector<Cell>, std::optional<int>>;
  using Selectors = std::multimap<Source, Literal>;

  Selectors take_selectors_of(const Rules& rules);

  Cadical cadical_;
  Selectors selectors_;
};

}  // namespace windoku
