#include <fmt/format.h>

#include <atomic>

#include "windoku/cli/batch.hpp"
#include "windoku/cli/commands.hpp"
#include "windoku/cli/diagnosis_text.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/solver/elimination.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kAllFlag = {"all", "", "list every solution, up to --limit"};
constexpr Flag kSolveEngineFlag = {
    "engine", "sat|hybrid|elimination",
    "CaDiCaL (default), a much faster vector search backed by it, or singles alone with no search"};

std::string caption_of(Status status) {
  switch (status) {
    case Status::unique:
      return "The solution is unique.";
    case Status::multiple:
      return "There are multiple solutions; 4/7 marks a cell that holds 4 in one and 7 in another.";
    case Status::none:
      return "Solutions: none.";
    case Status::unknown:
      break;
  }
  return "The verdict is unknown: the search was cut off.";
}

Report report_of(const Turn& turn, const Verdict& verdict) {
  Report report = turn.report();
  report.status = verdict.status;
  report.solution = verdict.solution;
  report.second_solution = verdict.second_solution;
  report.solution_leads = verdict.status == Status::unique;
  report.line_fields = name_of(verdict.status);
  if (turn.format() == Format::grid) report.caption = caption_of(verdict.status);
  return report;
}

// Says in short what is wrong with a broken puzzle: under every grid, and otherwise as a remark on the first
// few, so that a batch of broken puzzles stays fast and quiet.
class FaultFinder {
 public:
  FaultFinder(const Rules& rules, Engine engine, std::atomic<int>& remarks)
      : diagnose_(rules, engine, kSummarySolutions), remarks_(remarks) {}

  void explain(Turn& turn, Report& report) {
    const bool in_caption = turn.format() == Format::grid;
    if (!in_caption) {
      const int number = remarks_ > kMostRemarks ? kMostRemarks + 1 : remarks_++;
      if (number == kMostRemarks) turn.remark("more puzzles are broken; 'windoku check' explains each");
      if (number >= kMostRemarks) return;
    }
    const Diagnosis diagnosis = diagnose_(turn.puzzle(), turn.cutoff());
    if (!diagnosis.is_complete) return;
    if (in_caption) {
      (report.caption += '\n') += as_sentence(summary_of(diagnosis));
    } else {
      turn.remark(summary_of(diagnosis));
    }
  }

 private:
  static constexpr int kMostRemarks = 10;

  Diagnoser diagnose_;
  std::atomic<int>& remarks_;  // shared by all threads
};

void solve(Solver& solver, FaultFinder& faults, Turn& turn) {
  const Verdict verdict = solver.solve(turn.puzzle(), turn.cutoff());
  Report report = report_of(turn, verdict);
  if (verdict.status == Status::none || verdict.status == Status::multiple) faults.explain(turn, report);
  turn.write(report);
  turn.require_unique(verdict.status);
}

void list_solutions(Solver& solver, std::uint64_t limit, Turn& turn) {
  // The verdict comes first, so that every record can carry it.
  const Verdict verdict = solver.solve(turn.puzzle(), turn.cutoff());
  Report report = report_of(turn, verdict);
  if (verdict.status != Status::multiple) {
    turn.write(report);
    turn.require_unique(verdict.status);
    return;
  }
  report.second_solution.reset();
  report.solution_leads = true;
  std::uint64_t number = 0;
  const auto write = [&](const Grid& solution) {
    report.solution = solution;
    report.caption = fmt::format("Solution {} of multiple.", ++number);
    turn.write(report);
  };
  const Count count = solver.enumerate(turn.puzzle(), limit, write, turn.cutoff());
  turn.remark(fmt::format("{}{} solutions{}", count.is_exact ? "" : "at least ", count.solutions,
                          count.solutions == limit ? "; --limit ended the list" : ""));
  turn.raise(count.is_exact || count.solutions == limit ? ExitCode::not_unique : ExitCode::unfinished);
}

Value::List candidate_lists(const Candidates& candidates) {
  Value::List lists;
  for (const Cell cell : kCells) {
    std::string digits;
    if (const auto placed = candidates.grid()[cell]) digits += placed->symbol();
    for (const Digit digit : candidates.digits(cell)) digits += digit.symbol();
    lists.push_back({digits});
  }
  return lists;
}

void solve_by_elimination(const Rules& rules, Turn& turn) {
  const auto [status, candidates] = eliminate(rules, turn.puzzle());
  Verdict verdict{status};
  if (status == Status::unique) verdict.solution = candidates.grid();
  Report report = report_of(turn, verdict);
  if (status == Status::unknown) {
    const std::string stall =
        fmt::format("elimination stalled with {} cells open", candidates.blank_cells().size());
    report.candidates = candidates;
    report.fields = {{"candidates", {candidate_lists(candidates)}}};
    report.caption = fmt::format("The verdict is unknown: {}.", stall);
    if (turn.format() == Format::line) turn.remark(stall + "; --format grid shows their candidates");
  }
  turn.write(report);
  turn.require_unique(status);
}

ExitCode run(const Arguments& arguments) {
  constexpr std::uint64_t kLongestBufferedList = 10'000;
  const bool all = arguments.has(kAllFlag);
  const bool by_elimination = arguments.text(kSolveEngineFlag) == "elimination";
  const std::uint64_t limit = solution_limit_of(arguments);
  if (all && by_elimination) throw Failure("--all needs a search, which --engine elimination does not do");
  if (!all && arguments.has(kLimitFlag)) throw Failure("--limit goes with --all");

  const Rules rules = rules_of(arguments);
  std::atomic<int> remarks = 0;
  const auto make_handler = [&]() -> Handler {
    if (by_elimination) return [&](Turn& turn) { solve_by_elimination(rules, turn); };
    const auto solver = std::make_shared<Solver>(rules, engine_of(arguments));
    if (all) return [solver, limit](Turn& turn) { list_solutions(*solver, limit, turn); };
    const auto faults = std::make_shared<FaultFinder>(rules, engine_of(arguments), remarks);
    return [solver, faults](Turn& turn) { solve(*solver, *faults, turn); };
  };
  return run_batch(arguments, {.writer = writer_of(arguments, {"status", "solution"}),
                               .make_handler = make_handler,
                               .one_thread = limit > kLongestBufferedList});
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "solve each puzzle, and say whether its solution is the only one",
      .operands = kPuzzleOperands,
      .example =
          "windoku solve ......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...",
      .flags = {kAllFlag, kLimitFlag, kRulesFlag, kSolveEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag,
                kTimeLimitFlag},
      .run = run};
}

}  // namespace windoku::cli
