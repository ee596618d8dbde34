#include <fmt/format.h>

#include "windoku/service/batch.hpp"
#include "windoku/service/puzzle_task.hpp"

namespace windoku::service {
namespace {

void count(std::uint64_t limit, PuzzleTask& task) {
  // Even with a limit of 1, the status needs the search for a second solution.
  const std::uint64_t searched = std::max<std::uint64_t>(limit, 2);
  const Count found = task.solver().count(task.puzzle(), searched, task.cutoff());
  const std::uint64_t solutions = std::min(found.solutions, limit);
  const std::string amount = fmt::format("{}{}", found.is_exact ? "" : "at least ", solutions);

  Report report = task.report();
  report.status = found.status();
  report.fields["count"] = solutions;
  report.fields["count_is_exact"] = found.is_exact;
  report.line_fields = fmt::format("{}\t{}", amount, name_of(found.status()));
  report.caption = fmt::format("Solutions: {}", amount);
  task.write(report);
  if (!found.is_exact && found.solutions < searched) task.raise(ExitCode::unfinished);
}

Batch count_batch(const Options& options) {
  return {std::bind_front(count, *options.integer(kLimitFlag, 1)), {"status", "count", "count_is_exact"}};
}

}  // namespace

Command count_command() {
  return {
      .name = "count",
      .summary = "count each puzzle's solutions",
      .operands = kPuzzleOperands,
      .example = "windoku count --rules classic --limit 100000 puzzles.txt",
      .flags = {kLimitFlag, kRulesFlag, kEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag, kTimeLimitFlag},
      .start = start<count_batch>};
}

}  // namespace windoku::service
