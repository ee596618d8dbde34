// What a player has on the paper, and the questions that the techniques ask of it.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "windoku/puzzle/candidate_set.hpp"
#include "windoku/puzzle/candidates.hpp"

namespace windoku::logic {

/// The houses of some rules, indexed for the techniques.
class Board {
 public:
  explicit Board(const Rules& rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// In the order in which a player scans them: boxes first, hidden windows last.
  [[nodiscard]] std::span<const House* const> houses() const { return houses_; }
  [[nodiscard]] std::span<const House* const> houses_of(Cell cell) const {
    return std::span(houses_of_[cell.index()]).first(house_counts_[cell.index()]);
  }
  [[nodiscard]] CellSet peers(Cell cell) const { return rules_.peers(cell); }
  /// The cells that share a house with each of `cells`.
  [[nodiscard]] CellSet seeing_all(CellSet cells) const {
    CellSet seeing = CellSet::all();
    for (const Cell cell : cells) seeing &= peers(cell);
    return seeing;
  }
  /// The first house that has all of `cells`, or null. Requires a cell.
  [[nodiscard]] const House* house_around(CellSet cells) const {
    for (const House* house : houses_of(cells.first())) {
      if (house->cells.includes(cells)) return house;
    }
    return nullptr;
  }

 private:
  static constexpr int kMostHousesOfACell = 6;  // the centre of Windoku-X

  Rules rules_;
  std::vector<const House*> houses_;
  std::array<std::array<const House*, kMostHousesOfACell>, kCellCount> houses_of_{};
  std::array<std::uint8_t, kCellCount> house_counts_{};
};

/// Candidates on a board, which must outlive them.
class Position : public Candidates {
 public:
  Position(const Board& board, const Puzzle& puzzle) : Candidates(board.rules(), puzzle), board_(&board) {}

  [[nodiscard]] const Board& board() const { return *board_; }

  using Candidates::places;
  [[nodiscard]] CellSet places(Digit digit, const House& house) const { return places(digit) & house.cells; }
  /// The places of `digit` that see all of `cells`: they lose it if one of `cells` must hold it.
  [[nodiscard]] CellSet places_seeing(Digit digit, CellSet cells) const {
    return places(digit) & board_->seeing_all(cells);
  }
  [[nodiscard]] CellSet cells_with_two_digits() const;
  /// Those of `digits` in `cells` that are still candidates.
  [[nodiscard]] CandidateSet candidates(CellSet cells = CellSet::all(),
                                        DigitSet digits = DigitSet::all()) const;
  /// If each of `digits` must lie in one of `cells`, the candidates elsewhere that this rules out.
  [[nodiscard]] CandidateSet locked_out(CellSet cells, DigitSet digits) const;

 private:
  const Board* board_;
};

}  // namespace windoku::logic
