#include "windoku/service/run.hpp"

#include <algorithm>
#include <utility>

namespace windoku::service {
namespace {

Results in_order(std::vector<RankedRecord> ranked) {
  std::ranges::stable_sort(ranked, {}, &RankedRecord::rank);
  Results results;
  for (RankedRecord& next : ranked) {
    results.records.text += next.record.text;
    std::ranges::move(next.record.values, std::back_inserter(results.records.values));
  }
  return results;
}

}  // namespace

Run::Run(const Command& command, Call call) : call_(std::move(call)) {
  call_.surroundings.cutoff = with_time_limit(cutoff(), call_.options);
  work_ = command.start(call_);
  header_ = work_->header;
}

Job Run::next_job(std::size_t most) {
  if (!work_->opening.empty()) {
    return [remarks = std::exchange(work_->opening, {})](Toolbox&, const Flush&) {
      return Results{.remarks = remarks};
    };
  }
  // Sized by the time of single puzzles, jobs might never grow large enough to show the gain.
  constexpr std::size_t kFewestRoundedUp = 32;
  constexpr std::size_t kBulk = 512;
  if (work_->is_quicker_in_bulk && most >= kFewestRoundedUp) most = std::max(most, kBulk);
  Job job = has_jobs_ ? work_->next_job(most) : nullptr;
  if (!job) has_jobs_ = false;
  return job;
}

void Run::accept(Results& results) {
  std::ranges::move(std::exchange(results.ranked, {}), std::back_inserter(ranked_));
  if (!results.records.text.empty()) results.records.text.insert(0, std::exchange(header_, ""));
  tally_.exit = std::max(tally_.exit, results.exit);
  tally_.finished += results.finished;
  call_.progress.finished = tally_.finished;
  if (!results.ends_run) return;
  tally_.ended_by = results.exit;
  has_jobs_ = false;
}

std::optional<Results> Run::next(std::size_t most, const Flush& flush) {
  const Flush accept_and_flush = [&](Results results) {
    accept(results);
    flush(std::move(results));
  };
  std::optional<Results> results;
  if (const Job job = next_job(most)) {
    results = job(call_.tools, flush ? accept_and_flush : nullptr);
  } else if (!ranked_.empty()) {
    results = in_order(std::exchange(ranked_, {}));
  } else if (!has_concluded_) {
    results = work_->conclude(tally_, call_.tools);
    has_concluded_ = !results || !results->goes_on;
  }
  if (results) accept(*results);
  return results;
}

}  // namespace windoku::service
