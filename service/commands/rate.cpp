#include "windoku/service/commands.hpp"
#include "windoku/service/reports/rating_report.hpp"
#include "windoku/solver/logic/path.hpp"

namespace windoku::service {
namespace {

struct RateRequest {
  bool knows_hidden_windows;
};

void rate_puzzle(const RateRequest& request, PuzzleTask& task) {
  Solver& solver = task.solver();
  const auto& board = task.tools().get<logic::Board>(known_rules_of(task, request.knows_hidden_windows));
  Assessment assessment{solver.solve(task.puzzle(), task.cutoff()).status};
  std::optional<bool> needs_hidden;
  if (assessment.status == Status::unique) {
    assessment.rating = logic::rate_unique(board, task.puzzle(), logic::kNoCeiling, task.cutoff());
    // This takes a second path, which a line has no field for.
    if (assessment.rating && task.format() != Format::line) {
      needs_hidden =
          logic::needs_hidden_windows(board.rules(), task.puzzle(), *assessment.rating, task.cutoff());
      if (!needs_hidden) assessment.rating.reset();
    }
    if (!assessment.rating) assessment.status = Status::unknown;
  }

  Report report = rating_report(task, assessment);
  if (needs_hidden) {
    report.fields["needs_hidden_windows"] = *needs_hidden;
    if (!board.rules().cells_in(HouseKind::hidden_window).empty() && !task.puzzle().clues.is_full())
      report.caption += *needs_hidden ? "\nIt needs the hidden windows: without them it is harder."
                                      : "\nIt does not need the hidden windows.";
  }
  task.write(report);
  task.require_unique(assessment.status);
}

Batch rate_batch(const Options& options) {
  return {std::bind_front(rate_puzzle, RateRequest{!options.has(kNoHiddenWindowsFlag)}),
          {"rating", "difficulty", "technique", "needs_hidden_windows", "status"}};
}

}  // namespace

Command rate_command() {
  return {
      .name = "rate",
      .summary = "rate how hard each puzzle is for a person",
      .operands = kPuzzleOperands,
      .example =
          "windoku rate ......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...",
      .flags = {kNoHiddenWindowsFlag, kRulesFlag, kEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag,
                kTimeLimitFlag},
      .batch = rate_batch};
}

}  // namespace windoku::service
