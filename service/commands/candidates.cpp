// The digits that some solution has in each cell: what a setter may still put there.

#include "windoku/service/puzzle_task.hpp"

namespace windoku::service {
namespace {

void take_in(const Verdict& verdict, CandidateSet& found) {
  for (const std::optional<Grid>& solution : {verdict.solution, verdict.second_solution}) {
    for (const Placement placement : solution.value_or(Grid()).clues()) found.insert(placement);
  }
}

// Tries each candidate that no solution so far has shown. False if a search was cut off.
bool find_the_rest(PuzzleTask& task, CandidateSet& found) {
  for (const Cell cell : kCells) {
    for (const Digit digit : task.puzzle().allowed(cell)) {
      if (found.contains({cell, digit})) continue;
      Puzzle trial = task.puzzle();
      trial.clues.place({cell, digit});
      const Verdict verdict = task.solver().solve(trial, task.cutoff());
      if (verdict.status == Status::unknown) return false;
      take_in(verdict, found);
    }
  }
  return true;
}

void list_true_digits(PuzzleTask& task) {
  const Verdict& verdict = task.verdict();
  CandidateSet found;
  take_in(verdict, found);
  Report report = task.report();
  report.status = verdict.status;
  if (verdict.status == Status::unknown ||
      (verdict.status == Status::multiple && !find_the_rest(task, found))) {
    task.raise(ExitCode::unfinished);
  } else {
    std::vector<std::string> digits(kCellCount);
    for (const auto [cell, digit] : found.list()) digits[cell.index()] += digit.symbol();
    for (std::string& symbols : digits) std::ranges::sort(symbols);
    report.fields["candidates"] = digits;
  }
  task.write(report);
}

}  // namespace

Command candidates_command() {
  return {.name = "candidates",
          .summary = "list each cell's digits that some solution has",
          .operands = kPuzzleOperands,
          .flags = {kRulesFlag, kEngineFlag, kTimeLimitFlag},
          .start = [](const Call& call) { return start_batch(call, {.answer = list_true_digits}); }};
}

}  // namespace windoku::service
