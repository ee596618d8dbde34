// From fresh drafts to one that meets the request, under one set of rules.
#pragma once

#include "windoku/generator/goal.hpp"
#include "windoku/generator/removal.hpp"
#include "windoku/puzzle/canonical.hpp"

namespace windoku {

/// The making of one puzzle.
struct Task {
  Random& random;
  const Cutoff& cutoff;
  const std::function<void(int)>& on_progress;
  int nearest_clue_count = 0;
};

class PuzzleMaker {
 public:
  /// Throws std::invalid_argument if the request contradicts itself.
  PuzzleMaker(const Rules& rules, const Request& request, Engine engine);
  PuzzleMaker(const PuzzleMaker&) = delete;
  PuzzleMaker& operator=(const PuzzleMaker&) = delete;

  /// Throws std::invalid_argument if a short search shows that the rules do not allow the request.
  void refuse_if_impossible();

  /// Gives up after a while, since a fresh start beats a long stay in a barren region. The result means
  /// nothing if the cutoff was reached.
  std::optional<Draft> attempt(Task& task);

  Searcher& searcher() { return searcher_; }
  [[nodiscard]] const Plan& plan() const { return plan_; }

 private:
  std::optional<Draft> fresh_draft(Judge judge, Task& task);
  std::optional<Draft> screened_draft(Judge judge, Task& task);
  std::optional<Draft> walk_from(const std::vector<Draft>& starts, Task& task);
  std::optional<Draft> finish(Draft draft, Task& task);
  [[nodiscard]] bool needs_walk(const Draft& draft) const;

  Searcher searcher_;
  Request request_;
  Plan plan_;
  Goal goal_;
  std::optional<Canonicalizer> canonical_;
};

}  // namespace windoku
