// The part of HybridSearch that feeds the lanes.
#include <algorithm>
#include <queue>
#include <utility>

#include "windoku/solver/hybrid_search.hpp"
#include "windoku/solver/vector/lane_queue.hpp"

namespace windoku {
namespace {

// Inquiries take turns, so that all of them end at about the same time.
class InquiryQueue final : public LaneQueue {
 public:
  InquiryQueue(Search& search, std::span<Inquiry* const> inquiries, const Cutoff& cutoff)
      : search_(search), inquiries_(inquiries), cutoff_(cutoff), verdicts_(inquiries.size()) {
    for (std::size_t at = 0; at < inquiries.size(); ++at) line_up(at);
  }

  std::optional<LaneJob> next() override {
    if (waiting_.empty()) return std::nullopt;
    const Doubt& doubt = *inquiries_[waiting_.front()]->doubt();
    LaneJob job{&doubt.puzzle, &(verdicts_[waiting_.front()] = {})};
    waiting_.pop();
    if (doubt.cells.is_single()) {
      job.struck = {doubt.cells.first(), *doubt.solution[doubt.cells.first()]};
      job.verdict->solution = doubt.solution;
    }
    return job;
  }

  void take_back(Verdict& verdict) override {
    const std::size_t at = &verdict - verdicts_.data();
    Inquiry& inquiry = *inquiries_[at];
    if (verdict.status == Status::unknown) {
      search_.settle_doubt(inquiry, cutoff_);
    } else {
      inquiry.answer(verdict.status == Status::unique ? Answer::no : Answer::yes);
    }
    line_up(at);
  }

 private:
  void line_up(std::size_t at) {
    if (inquiries_[at]->doubt() != nullptr) waiting_.push(at);
  }

  Search& search_;
  std::span<Inquiry* const> inquiries_;
  const Cutoff& cutoff_;
  std::vector<Verdict> verdicts_;
  std::queue<std::size_t> waiting_;
};

}  // namespace

// The lanes' deductions are weaker, so on very hard puzzles they gain nothing. Then they are tried only now
// and again.
bool HybridSearch::uses_lanes(std::size_t jobs) {
  if (jobs < kFewestSolvedTogether || !LanePlan::fits(rules()) || !uses_vectors()) return false;
  if (!lane_plan_) lane_plan_.emplace(rules());
  return std::exchange(jobs_without_lanes_, jobs_without_lanes_ - std::min(jobs_without_lanes_, jobs)) == 0;
}

void HybridSearch::solve_together(std::span<const Grid> puzzles, std::span<Verdict> verdicts,
                                  const Cutoff& cutoff) {
  if (!uses_lanes(puzzles.size())) return;
  PuzzleQueue queue(puzzles, verdicts);
  vectors_->path().solve_in_lanes(*lane_plan_, queue, cutoff);
  const std::size_t left = std::ranges::count(verdicts, Status::unknown, &Verdict::status);
  if (left > kFewestSolvedTogether / 2 + puzzles.size() / 4) jobs_without_lanes_ = 16 * puzzles.size();
}

void HybridSearch::pursue_together(std::span<Inquiry* const> inquiries, const Cutoff& cutoff) {
  if (!uses_lanes(inquiries.size())) return;
  InquiryQueue queue(*this, inquiries, cutoff);
  vectors_->path().solve_in_lanes(*lane_plan_, queue, cutoff);
}

}  // namespace windoku
