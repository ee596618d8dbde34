#include <fmt/format.h>

#include "windoku/cli/batch.hpp"
#include "windoku/cli/commands.hpp"
#include "windoku/cli/settings.hpp"

namespace windoku::cli {
namespace {

void count_solutions(Solver& solver, std::uint64_t limit, Turn& turn) {
  // Even with a limit of 1, the status needs the search for a second solution.
  const std::uint64_t searched = std::max<std::uint64_t>(limit, 2);
  const Count count = solver.count(turn.puzzle(), searched, turn.cutoff());
  const std::uint64_t solutions = std::min(count.solutions, limit);
  const std::string amount = fmt::format("{}{}", count.is_exact ? "" : "at least ", solutions);

  Report report = turn.report();
  report.status = count.status();
  report.fields = {{"count", {solutions}}, {"count_is_exact", {count.is_exact}}};
  report.line_fields = fmt::format("{}\t{}", amount, name_of(count.status()));
  report.caption = fmt::format("Solutions: {}", amount);
  turn.write(report);
  if (!count.is_exact && count.solutions < searched) turn.raise(ExitCode::unfinished);
}

ExitCode run(const Arguments& arguments) {
  const std::uint64_t limit = solution_limit_of(arguments);
  const auto make_handler = [&]() -> Handler {
    const auto solver = std::make_shared<Solver>(rules_of(arguments), engine_of(arguments));
    return [solver, limit](Turn& turn) { count_solutions(*solver, limit, turn); };
  };
  return run_batch(arguments, {writer_of(arguments, {"status", "count", "count_is_exact"}), make_handler});
}

}  // namespace

Command count_command() {
  return {
      .name = "count",
      .summary = "count each puzzle's solutions",
      .operands = kPuzzleOperands,
      .example = "windoku count --rules classic --limit 100000 puzzles.txt",
      .flags = {kLimitFlag, kRulesFlag, kEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag, kTimeLimitFlag},
      .run = run};
}

}  // namespace windoku::cli
