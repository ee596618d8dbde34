// What a player knows: the houses, pairs and figures of some rules, indexed for the techniques, and which
// of those may be used.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "windoku/puzzle/rules.hpp"
#include "windoku/solver/logic/rating.hpp"
#include "windoku/solver/logic/tie.hpp"

namespace windoku::logic {

/// Two cells *see* each other if they share a house or a pair.
class HouseMap {
 public:
  explicit HouseMap(const Rules& rules, TechniqueSet allowed = {});

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] TechniqueSet allowed() const { return allowed_; }
  [[nodiscard]] bool allows(Technique technique) const { return allowed_.contains(technique); }
  /// In the order in which a player scans them: boxes or regions first, hidden windows last.
  [[nodiscard]] std::span<const House* const> houses() const { return houses_; }
  [[nodiscard]] std::span<const House* const> houses_of(Cell cell) const { return houses_of_[cell.index()]; }
  /// Whether the houses are rows, columns and boxes or regions, with no pairs. It settles only names.
  [[nodiscard]] bool is_plain() const { return std::ssize(houses_) == 3L * kSide && rules_.pairs().empty(); }

  [[nodiscard]] CellSet peers(Cell cell) const { return peers_[cell.index()]; }
  /// The peers that share no house with the cell.
  [[nodiscard]] CellSet peers_by_move(Cell cell) const { return peers_by_move_[cell.index()]; }
  /// The cells that see each of `cells`.
  [[nodiscard]] CellSet seeing_all(CellSet cells) const {
    CellSet seeing = CellSet::all();
    for (const Cell cell : cells) seeing &= peers(cell);
    return seeing;
  }

  /// The first house that has all of `cells`, or else their pair, or null. So it is never null for two cells
  /// that see each other. Requires a cell.
  [[nodiscard]] const House* house_around(CellSet cells) const;

  [[nodiscard]] bool has_figures() const { return ties_ != nullptr; }
  /// Requires figures.
  [[nodiscard]] const std::deque<Tie>& ties() const { return *ties_; }

 private:
  Rules rules_;
  TechniqueSet allowed_;
  std::vector<const House*> houses_;
  std::array<std::vector<const House*>, kCellCount> houses_of_;
  std::array<CellSet, kCellCount> peers_;
  std::array<CellSet, kCellCount> peers_by_move_;
  std::shared_ptr<const std::deque<Tie>> ties_;
};

/// Whether it is two cells a chess move apart, which need not hold any given digit.
inline bool is_pair(const House& house) { return house.cells.size() == 2; }

}  // namespace windoku::logic
