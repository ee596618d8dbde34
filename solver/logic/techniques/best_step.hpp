// Keeps the best step that a search has met, so that worse ones need not be built.
#pragma once

#include <limits>
#include <optional>
#include <utility>

#include "windoku/solver/logic/technique.hpp"

namespace windoku::logic {

/// The lower is the better. Chains break ties by their length, patterns by minus the number of their strikes.
struct Cost {
  int tenths = std::numeric_limits<int>::max();
  int tie_break = 0;

  static Cost of_chain(int base_tenths, int length) { return {base_tenths + length_tenths(length), length}; }

  auto operator<=>(const Cost&) const = default;
};

class BestStep {
 public:
  /// It keeps only a step that costs less than `bound`.
  explicit BestStep(Cost bound = {}) : cost_(bound) {}

  [[nodiscard]] bool is_beaten_by(Cost cost) const { return cost < cost_; }

  /// The most statements that a better chain with this base can have.
  [[nodiscard]] int longest_better_chain(int base_tenths) const {
    if (cost_ == Cost()) return std::numeric_limits<int>::max();
    int length = 0;
    while (is_beaten_by(Cost::of_chain(base_tenths, length + 1))) ++length;
    return length;
  }

  void keep(Cost cost, Step step) {
    cost_ = cost;
    step_ = std::move(step);
    step_->tenths = cost.tenths;
  }

  std::optional<Step> take() { return std::move(step_); }

 private:
  Cost cost_;
  std::optional<Step> step_;
};

}  // namespace windoku::logic
