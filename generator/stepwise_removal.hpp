#pragma once

#include <vector>

#include "windoku/generator/removal.hpp"

namespace windoku {

/// A full draft, and the arguments for Remover::remove_in_order.
struct RemovalPlan {
  Draft draft;
  std::vector<CellSet> orbits;
  int floor = 0;
};

/// Does what remove_in_order does, but stops at each doubt, so that a search can take those of many at once.
class StepwiseRemoval final : public Inquiry {
 public:
  StepwiseRemoval(Search& search, RemovalPlan plan, const Cutoff& cutoff)
      : plan_(std::move(plan)), remover_(search, plan_.draft, cutoff) {
    go_on();
  }
  StepwiseRemoval(const StepwiseRemoval&) = delete;
  StepwiseRemoval& operator=(const StepwiseRemoval&) = delete;

  [[nodiscard]] const Draft& draft() const { return plan_.draft; }

  [[nodiscard]] const Doubt* doubt() const override { return doubt_ ? &*doubt_ : nullptr; }
  void answer(Answer has_other_solution) override {
    if (has_other_solution == Answer::no) plan_.draft.given -= plan_.orbits[tried_ - 1];
    go_on();
  }

 private:
  void go_on() {
    CellSet& given = plan_.draft.given;
    for (doubt_.reset(); !doubt_ && tried_ < plan_.orbits.size() && given.size() > plan_.floor;) {
      const CellSet orbit = plan_.orbits[tried_++];
      if (given.includes(orbit) && remover_.can_surely_remove(orbit, doubt_)) given -= orbit;
    }
  }

  RemovalPlan plan_;
  Remover remover_;
  std::size_t tried_ = 0;
  std::optional<Doubt> doubt_;
};

}  // namespace windoku
