// Rules of any composition. Rows and columns always hold, and boxes unless a jigsaw replaces them.
//
//   parse_rules("windoku+anti-king")
//   RulesBuilder().add("percent").add_house(cells).set_regions(parse_regions(labels)).build()
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// The nine parts of a jigsaw.
using Regions = std::array<CellSet, kSide>;

inline constexpr std::size_t kMostFigures = 400;

/// Every call throws std::invalid_argument, with one sentence, for an argument that makes no rule. Whether
/// the rules have a solution is not checked here: see Solver::rules_have_solution.
class RulesBuilder {
 public:
  /// Classic sudoku.
  RulesBuilder() = default;
  /// Goes on from other rules.
  explicit RulesBuilder(const Rules& rules);

  /// Names joined by '+': classic, windoku, x, windoku-x, percent, disjoint, asterisk, centre-dot (or
  /// center-dot), girandola, anti-knight, anti-king, house:r1c1r1c5..., jigsaw:LABELS, and figures such as
  /// killer:r1c1r1c2=9 and thermo:r1c1r1c2r1c3.
  RulesBuilder& add(std::string_view names);

  /// Any nine cells.
  RulesBuilder& add_house(CellSet cells);

  /// Up to kMostFigures. One that is there already counts once.
  RulesBuilder& add_figure(const Figure& figure);
  /// Replaces the boxes, or earlier regions.
  RulesBuilder& set_regions(const Regions& regions);

  /// Houses are known by their cells, however they were added: the four windows make a Windoku, with its
  /// hidden windows. Throws for a figure that no digits can fill, such as a cage of two cells with the
  /// sum 18.
  [[nodiscard]] Rules build() const;

 private:
  void add_one(std::string_view name);

  std::vector<House> regions_;  // none for boxes
  std::vector<CellSet> houses_;
  std::set<HouseKind> pairs_;
  std::set<Figure> figures_;
};

/// RulesBuilder().add(names).build().
Rules parse_rules(std::string_view names);

/// 81 labels by rows: nine different characters, nine times each. Throws std::invalid_argument otherwise.
Regions parse_regions(std::string_view labels);

}  // namespace windoku
