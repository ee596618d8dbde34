// Steps that rest on the fillings of one tie.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "windoku/solver/logic/position.hpp"
#include "windoku/solver/logic/step.hpp"

namespace windoku::logic {

/// The ratings that such a step can have, in tenths.
inline constexpr std::array kFigureGrades = {11, 15, 20, 25, 30, 35, 40, 45};

/// What each tie gave when it was last read. One is read again only once its cells have changed, so from one
/// call to the next, the position may only lose candidates.
class FigureNotes {
 public:
  /// A step of the technique that is rated at most `tenths`.
  std::optional<Step> find(const Position& position, Technique technique, int tenths);

  /// Kept by the first search.
  std::optional<Grid> solution;

 private:
  enum class Reading { none, within, beyond };  // `beyond` strikes outside the tie too
  struct Note {
    const Tie* tie;
    int head_start;  // the grade that it takes to see a sum at all; 0 for other ties
    CellSet watched = {};
    Reading reading = Reading::none;
    std::unique_ptr<Step> step = {};
  };

  void forget_changes(const Position& position);

  std::vector<Note> notes_;
  CandidateSet seen_;
};

}  // namespace windoku::logic
