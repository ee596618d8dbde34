#include "windoku/cli/commands.hpp"
#include "windoku/cli/rating_report.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/solver/logic/path.hpp"

namespace windoku::cli {
namespace {

void rate_puzzle(Solver& solver, const logic::Board& board, Turn& turn) {
  Assessment assessment{solver.solve(turn.puzzle(), turn.cutoff()).status};
  std::optional<bool> needs_hidden;
  if (assessment.status == Status::unique) {
    assessment.rating = logic::rate_unique(board, turn.puzzle(), logic::kNoCeiling, turn.cutoff());
    // This takes a second path, which a line has no field for.
    if (assessment.rating && turn.format() != Format::line) {
      needs_hidden =
          logic::needs_hidden_windows(board.rules(), turn.puzzle(), *assessment.rating, turn.cutoff());
      if (!needs_hidden) assessment.rating.reset();
    }
    if (!assessment.rating) assessment.status = Status::unknown;
  }

  Report report = rating_report(turn, assessment);
  if (needs_hidden) {
    const Field field = {"needs_hidden_windows", {*needs_hidden}};
    report.fields.push_back(field);
    if (!board.rules().cells_in(HouseKind::hidden_window).empty() && !turn.puzzle().is_full())
      report.caption += *needs_hidden ? "\nIt needs the hidden windows: without them it is harder."
                                      : "\nIt does not need the hidden windows.";
  }
  turn.write(report);
  turn.require_unique(assessment.status);
}

ExitCode run(const Arguments& arguments) {
  const Rules rules = known_rules_of(arguments);
  const logic::Board board(rules);
  const auto make_handler = [&]() -> Handler {
    const auto solver = std::make_shared<Solver>(rules_of(arguments), engine_of(arguments));
    return [solver, &board](Turn& turn) { rate_puzzle(*solver, board, turn); };
  };
  return run_batch(arguments, {.writer = writer_of(arguments, {"rating", "difficulty", "technique",
                                                               "needs_hidden_windows", "status"}),
                               .make_handler = make_handler});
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
      .run = run};
}

}  // namespace windoku::cli
