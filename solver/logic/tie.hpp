// What the figures say, as the techniques read it.
#pragma once

#include <deque>
#include <mutex>

#include "windoku/puzzle/candidate_set.hpp"
#include "windoku/puzzle/candidates.hpp"
#include "windoku/puzzle/figures/rule_of_45.hpp"

namespace windoku::logic {

/// Cells whose digits one diagram ties together: those of a figure, of a run of two-cell figures within a
/// house, or of a sum by the rule of 45. It points into the rules that it came from.
class Tie {
 public:
  Tie(const Rules& rules, const Diagram& own);
  /// Each of `links` starts at the cell of `order` with its index, and ends at the next.
  Tie(const Rules& rules, const House& around, std::vector<Cell> order, std::vector<const Diagram*> links);
  Tie(const Rules& rules, const ImpliedSum& implied);

  /// Made at its first use, since an easy puzzle needs few of them.
  [[nodiscard]] const Diagram& diagram() const;

  CellSet cells;
  std::vector<const Figure*> figures;
  const House* house = nullptr;  ///< Of a run.
  std::optional<ImpliedSum> sum;

 private:
  const Diagram* own_ = nullptr;
  std::function<Diagram()> make_;
  mutable std::once_flag is_made_;
  mutable std::optional<Diagram> made_;
};

/// The figures first.
std::deque<Tie> ties_of(const Rules& rules);

/// For each layer, its cell's digit, real or supposed, or else its candidates.
std::vector<DigitSet> digits_along(const Diagram& diagram, const Candidates& candidates,
                                   std::optional<Placement> supposed = std::nullopt);

/// The candidates of the diagram's cells that `digits`, one set for each layer, leave out.
CandidateSet lacking(const Diagram& diagram, std::span<const DigitSet> digits);

/// Whether every filling from `digits` has `digit` in one of `cells`.
bool must_hold(const Diagram& diagram, std::vector<DigitSet> digits, Digit digit, CellSet cells);

/// Whether each digit bears only on the next, so that a person can check it one pair at a time.
bool goes_pair_by_pair(const Diagram& diagram);

}  // namespace windoku::logic
