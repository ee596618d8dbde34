// A puzzle with new figures. They are clues as digits are: lay out many that are true of a random grid, then
// take away, shorten and merge them while a blocking-clause check finds no other solution.
#pragma once

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/generator/request/scorer.hpp"
#include "windoku/solver/sat/sat_search.hpp"
#include "windoku/solver/sat/selector_search.hpp"

namespace windoku {

/// Only draws and verdicts steer it. Results mean nothing if the cutoff was reached.
class FigureMaker {
 public:
  /// `search` draws the grids, under `rules_for_grids`. The figures are added to `stated`.
  FigureMaker(const Rules& stated, Search& search, const ClueLimits& limits, const Request& request,
              Random& random, const Cutoff& cutoff)
      : stated_(stated),
        search_(search),
        limits_(limits),
        request_(request),
        random_(random),
        cutoff_(cutoff) {}

  /// Whether a puzzle that meets the request has come of it. Then it is `draft()` under `rules()`.
  bool attempt();

  [[nodiscard]] const Draft& draft() const { return draft_; }
  [[nodiscard]] Rules rules() const;
  [[nodiscard]] std::uint64_t sat_calls() const { return earlier_calls_ + (sat_ ? sat_->calls() : 0); }

 private:
  bool lay_out();
  void arrange_on(const Grid& grid);
  void remove_digits(int floor, const std::function<bool(CellSet)>& may_go);
  void weaken_figures();
  Miss vary_figures();
  [[nodiscard]] CellSet cells_changed_by(const Revision& revision) const;
  bool holds(const Rules& rules, CellSet changed);
  bool is_unique(const Rules& rules, const Draft& draft, CellSet changed);
  const Scorer& scorer_for(const Rules& rules);
  bool has_spare_digits();

  const Rules& stated_;
  Search& search_;
  const ClueLimits& limits_;
  const Request& request_;
  Random& random_;
  const Cutoff& cutoff_;

  Draft draft_;
  std::vector<Arrangement> arrangements_;
  std::optional<SelectorSearch> sat_;  // for the grid in hand
  std::optional<SatSearch> latest_;    // has the rules that `scorer_` is for
  std::optional<Scorer> scorer_;
  std::uint64_t earlier_calls_ = 0;
};

}  // namespace windoku
