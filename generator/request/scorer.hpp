// How far a draft is from the request.
#pragma once

#include <limits>

#include "windoku/generator/draft.hpp"
#include "windoku/generator/request/clue_limits.hpp"
#include "windoku/generator/request/players.hpp"
#include "windoku/solver/search.hpp"

namespace windoku {

/// The first part of the request that a draft misses, and by how much. A lesser Miss is nearer to the
/// request.
struct Miss {
  /// From the last to be checked to the first.
  enum class Part {
    none,
    effort,
    spare_clues,
    too_few_clues,
    too_many_clues,

    other_player,  ///< The steps of any but the request's own.
    too_hard,      ///< Before the technique, or anywhere.
    technique_unused,
    too_easy,
  };

  /// Amounts are scaled so that this is a small setback in any part: one clue, one hard step, or a tenth of
  /// the effort.
  static constexpr int kNotch = 10;

  Part part = Part::none;
  int amount = 0;

  static Miss worst() { return {Part::too_easy, std::numeric_limits<int>::max()}; }
  /// None if the amount is 0.
  static Miss by(Part part, int amount) { return amount == 0 ? Miss() : Miss{part, amount}; }

  /// The greatest amount of that part which is no worse than this.
  [[nodiscard]] int most_of(Part other) const {
    if (other == part) return amount;
    return other < part ? std::numeric_limits<int>::max() : 0;
  }
  [[nodiscard]] bool is_none() const { return part == Part::none; }
  [[nodiscard]] bool has_right_steps() const { return part <= Part::too_many_clues; }

  auto operator<=>(const Miss&) const = default;
};

class Scorer {
 public:
  enum class Effort { weighed, ignored };

  /// Throws std::invalid_argument if what the request asks of the steps contradicts itself.
  Scorer(Search& search, const ClueLimits& limits, const Request& request);

  /// Whether the request asks anything of the steps.
  [[nodiscard]] bool rates() const { return rates_; }
  [[nodiscard]] bool asks_effort() const { return effort_.has_value(); }
  /// Whether hidden singles may be all that a puzzle needs.
  [[nodiscard]] bool allows_easiest() const;

  /// Whether a unique puzzle is no harder than the request allows, though it may be too easy. A rating with
  /// no upper end stops short of dynamic chains, which figures make slow.
  [[nodiscard]] bool is_easy_enough(const Grid& puzzle, const Cutoff& cutoff) const;

  /// Means nothing if the cutoff was reached. Once the draft is sure to miss by more than `bound`, the result
  /// is only some Miss above that.
  [[nodiscard]] Miss miss(const Draft& draft, const Cutoff& cutoff, Miss bound = Miss::worst(),
                          Effort effort = Effort::weighed) const;

 private:
  [[nodiscard]] Miss miss_of_clues(Draft draft, const Cutoff& cutoff) const;
  [[nodiscard]] Miss miss_of_others(const Grid& puzzle, Miss bound, const Cutoff& cutoff) const;

  Search& search_;
  const ClueLimits& limits_;
  bool rates_;
  std::optional<Range> effort_;
  std::vector<Player> players_;
};

/// Adds the clue count and the effort that a difficulty implies, where the request leaves them open. Beside
/// figures it implies none.
Request with_usual_ranges(const Rules& rules, Request request);

}  // namespace windoku
