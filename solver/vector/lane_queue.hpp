// Where the lanes get their work.
#pragma once

#include <optional>
#include <span>

#include "windoku/puzzle/verdict.hpp"

namespace windoku {

struct LaneJob {
  const Grid* clues = nullptr;
  /// Of status `unknown`. A solution that it has already counts as the first, so `struck` must rule that one
  /// out.
  Verdict* verdict = nullptr;
  std::optional<Placement> struck = {};
};

class LaneQueue {
 public:
  virtual ~LaneQueue() = default;

  /// Nothing if there is none at present.
  virtual std::optional<LaneJob> next() = 0;
  /// The lanes are done with a job. Its status stays `unknown` if it took long. They end, with no word of the
  /// jobs in hand, at the cutoff and when few are left.
  virtual void take_back(Verdict& /*verdict*/) {}
};

/// Requires a new verdict for each puzzle.
class PuzzleQueue final : public LaneQueue {
 public:
  PuzzleQueue(std::span<const Grid> puzzles, std::span<Verdict> verdicts)
      : puzzles_(puzzles), verdicts_(verdicts) {}

  std::optional<LaneJob> next() override {
    if (taken_ == puzzles_.size()) return std::nullopt;
    const std::size_t at = taken_++;
    return LaneJob{&puzzles_[at], &verdicts_[at]};
  }

 private:
  std::span<const Grid> puzzles_;
  std::span<Verdict> verdicts_;
  std::size_t taken_ = 0;
};

}  // namespace windoku
