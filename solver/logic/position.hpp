// What a player has on the paper, and the questions that the techniques ask of it.
#pragma once

#include "windoku/puzzle/candidate_set.hpp"
#include "windoku/puzzle/candidates.hpp"
#include "windoku/solver/logic/house_map.hpp"

namespace windoku::logic {

/// Candidates on a map, which must outlive them.
class Position : public Candidates {
 public:
  Position(const HouseMap& map, const Puzzle& puzzle)
      : Candidates(map.rules(), puzzle), map_(&map), began_with_marks_(puzzle.has_marks()) {}
  Position(const HouseMap&& map, const Puzzle& puzzle) = delete;

  [[nodiscard]] const HouseMap& map() const { return *map_; }
  /// If not, every strike follows from the digits.
  [[nodiscard]] bool began_with_marks() const { return began_with_marks_; }

  using Candidates::places;
  [[nodiscard]] CellSet places(Digit digit, const House& house) const { return places(digit) & house.cells; }
  /// The places of `digit` that see all of `cells`: they lose it if one of `cells` must hold it.
  [[nodiscard]] CellSet places_seeing(Digit digit, CellSet cells) const {
    return places(digit) & map_->seeing_all(cells);
  }
  /// The digits placed, and every other candidate struck.
  [[nodiscard]] Puzzle as_puzzle() const;
  [[nodiscard]] CellSet cells_with_two_digits() const;
  /// Those of `digits` in `cells` that are still candidates.
  [[nodiscard]] CandidateSet candidates(CellSet cells = CellSet::all(),
                                        DigitSet digits = DigitSet::all()) const;
  /// If each of `digits` must lie in one of `cells`, the candidates elsewhere that this rules out.
  [[nodiscard]] CandidateSet locked_out(CellSet cells, DigitSet digits) const;

 private:
  const HouseMap* map_;
  bool began_with_marks_;
};

}  // namespace windoku::logic
