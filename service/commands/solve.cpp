#include <fmt/format.h>

#include <atomic>

#include "windoku/puzzle/candidates.hpp"
#include "windoku/service/batch.hpp"
#include "windoku/service/model.hpp"
#include "windoku/service/puzzle_task.hpp"
#include "windoku/service/reports/diagnosis_text.hpp"
#include "windoku/solver/elimination.hpp"
#include "windoku/solver/sat/sat_search.hpp"

namespace windoku::service {
namespace {

constexpr Flag kAllFlag = {"all", "", "list every solution, up to --limit"};
constexpr Flag kSolveEngineFlag = {
    "engine", "sat|hybrid|elimination",
    "CaDiCaL, a much faster vector search backed by it, or singles alone with no search", "sat"};
constexpr Flag kStatsFlag = {"stats", "",
                             "say what settled each puzzle, with CaDiCaL's calls, learnt clauses and time"};
constexpr Flag kNoEliminationFlag = {"no-elimination", "", "with --stats, leave all the work to CaDiCaL"};

struct SolveRequest {
  explicit SolveRequest(const Options& options)
      : all(options.has(kAllFlag)),
        limit(*options.integer(kLimitFlag, 1)),
        by_elimination(options.text(kSolveEngineFlag) == "elimination"),
        stats(options.has(kStatsFlag)),
        model(options, true),
        eliminates(!options.has(kNoEliminationFlag)),
        names_encoding(options.has(kEncodingFlag)) {
    if (all && by_elimination) throw Failure("--all needs a search, which --engine elimination does not do");
    if (!all && options.has(kLimitFlag)) throw Failure("--limit goes with --all");
    if (stats && (all || by_elimination))
      throw Failure("--stats goes with neither --all nor --engine elimination");
    for (const Flag& flag :
         {kNoEliminationFlag, kEncodingFlag, kWithHiddenWindowsFlag, kWithoutHiddenWindowsFlag}) {
      if (options.has(flag) && (!stats || options.text(kSolveEngineFlag) != "sat"))
        throw Failure(fmt::format("--{} goes with --stats, on --engine sat", flag.name));
    }
  }

  bool all;
  std::uint64_t limit;
  bool by_elimination;
  bool stats;
  Model model;
  bool eliminates;
  bool names_encoding;
};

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

Report report_of(const PuzzleTask& task, const Verdict& verdict) {
  Report report = task.report();
  report.status = verdict.status;
  report.solution = verdict.solution;
  report.second_solution = verdict.second_solution;
  report.solution_leads = verdict.status == Status::unique;
  report.line_fields = name_of(verdict.status);
  if (task.format() == Format::grid) report.caption = caption_of(verdict.status);
  return report;
}

// Says in short what is wrong with a broken puzzle: under every grid, and otherwise as a remark on the first
// few, so that a batch of broken puzzles stays fast and quiet.
void explain_fault(std::atomic<int>& remarks, PuzzleTask& task, Report& report) {
  constexpr int kMostRemarks = 10;
  const bool is_broken = report.status == Status::none || report.status == Status::multiple;
  if (!is_broken || task.puzzle().has_marks()) return;  // a diagnosis knows clues alone
  const bool in_caption = task.format() == Format::grid;
  if (!in_caption) {
    if (!task.settings().shows_advice) return;
    const int number = remarks > kMostRemarks ? kMostRemarks + 1 : remarks++;
    if (number == kMostRemarks) task.remark("more puzzles are broken; 'windoku check' explains each");
    if (number >= kMostRemarks) return;
  }
  auto& diagnose = task.tools().get<Diagnoser>(task.rules(), task.settings().engine, kSummarySolutions);
  const Diagnosis diagnosis = diagnose(task.puzzle().clues, task.cutoff());
  if (!diagnosis.is_complete) return;
  if (in_caption) {
    (report.caption += '\n') += as_sentence(summary_of(diagnosis));
  } else {
    task.remark(summary_of(diagnosis));
  }
}

void solve_and_explain(std::atomic<int>& remarks, PuzzleTask& task) {
  const Verdict& verdict = task.verdict();
  Report report = report_of(task, verdict);
  explain_fault(remarks, task, report);
  task.write(report);
  task.require_unique(verdict.status);
}

// Of a puzzle that needed no search: the first deductions that are enough.
std::string_view deductions_for(const Rules& rules, const Puzzle& puzzle) {
  if (eliminate(rules, puzzle, Deductions::singles).status != Status::unknown) return "singles";
  const bool stalls = eliminate(rules, puzzle, Deductions::locked_candidates).status == Status::unknown;
  return stalls ? "pairs" : "locked candidates";
}

// A new CaDiCaL for each puzzle, so that its figures owe nothing to the puzzles before it.
void solve_with_stats(const SolveRequest& request, PuzzleTask& task) {
  const Rules rules = request.model.rules_of(task);
  const Engine engine = task.settings().engine;
  const std::unique_ptr<Search> search =
      engine == Engine::sat
          ? std::make_unique<SatSearch>(rules, SatMethod{request.model.encoding, request.eliminates})
          : make_search(rules, engine);
  search->set_up();
  const auto start = Cutoff::Clock::now();
  const Verdict verdict = search->solve(task.puzzle(), task.cutoff());
  const auto time = std::chrono::ceil<std::chrono::microseconds>(Cutoff::Clock::now() - start);
  const double milliseconds = static_cast<double>(time.count()) / 1000;
  const auto [calls, learnt, uses_vector_search] = search->statistics();
  std::string_view settler = calls > 0 ? "CaDiCaL" : "vector search";
  if (calls == 0 && !uses_vector_search) settler = deductions_for(rules, task.puzzle());
  if (verdict.status == Status::unknown) settler = "nothing";
  if (request.names_encoding && calls == 0 && verdict.status != Status::unknown &&
      task.settings().may_say(Topic::unused_encoding))
    task.remark("warning: --encoding changes nothing, as CaDiCaL is not asked; add --no-elimination");

  Report report = report_of(task, verdict);
  report.fields = {{"settled_by", settler},
                   {"sat_calls", calls},
                   {"learnt_clauses", learnt},
                   {"milliseconds", milliseconds}};
  const std::string line = fmt::format("Settled by {}: {} CaDiCaL calls, {} learnt clauses, {} ms.", settler,
                                       calls, learnt, milliseconds);
  (report.caption += '\n') += line;
  task.write(report);
  if (task.format() == Format::line) task.write_text("# " + line + '\n');
  task.require_unique(verdict.status);
}

void list_solutions(std::uint64_t limit, PuzzleTask& task) {
  // The verdict comes first, so that every record can carry it.
  const Verdict& verdict = task.verdict();
  Report report = report_of(task, verdict);
  if (verdict.status != Status::multiple) {
    task.write(report);
    task.require_unique(verdict.status);
    return;
  }
  report.second_solution.reset();
  report.solution_leads = true;
  std::uint64_t number = 0;
  const auto write = [&](const Grid& solution) {
    report.solution = solution;
    report.caption = fmt::format("Solution {} of multiple.", ++number);
    task.write(report);
  };
  const Count count = task.solver().enumerate(task.puzzle(), limit, write, task.cutoff());
  if (task.settings().shows_advice || count.solutions == limit) {
    task.remark(fmt::format("{}{} solutions{}", count.is_exact ? "" : "at least ", count.solutions,
                            count.solutions == limit ? "; --limit ended the list" : ""));
  }
  task.raise(count.is_exact || count.solutions == limit ? ExitCode::not_unique : ExitCode::unfinished);
}

void solve_by_elimination(PuzzleTask& task) {
  const auto [status, left, two_way_cells] = eliminate(task.rules(), task.puzzle(), Deductions::singles);
  Verdict verdict{status};
  if (status == Status::unique) verdict.solution = left.clues;
  Report report = report_of(task, verdict);
  if (status == Status::unknown) {
    const Candidates candidates(task.rules(), left);
    const std::string stall =
        fmt::format("elimination stalled with {} cells open", candidates.blank_cells().size());
    report.candidates = candidates;
    report.fields["candidates"] = candidates;
    report.caption = fmt::format("The verdict is unknown: {}.", stall);
    if (task.format() == Format::line) task.remark(stall + "; --format grid shows their candidates");
  }
  task.write(report);
  task.require_unique(status);
}

void solve(const SolveRequest& request, std::atomic<int>& remarks, PuzzleTask& task) {
  if (request.by_elimination) return solve_by_elimination(task);
  if (request.all) return list_solutions(request.limit, task);
  return request.stats ? solve_with_stats(request, task) : solve_and_explain(remarks, task);
}

Batch solve_batch(const Options& options) {
  constexpr std::uint64_t kLongestBufferedList = 10'000;
  const SolveRequest request(options);
  Batch batch{.answer = [request, remarks = std::make_shared<std::atomic<int>>()](
                            PuzzleTask& task) { solve(request, *remarks, task); },
              .columns = {"status", "solution"},
              .needs_verdicts = !request.by_elimination && !request.stats,
              .one_thread = request.limit > kLongestBufferedList};
  if (request.stats) batch.later_columns = {"settled_by", "sat_calls", "learnt_clauses", "milliseconds"};
  return batch;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "solve each puzzle, and say whether its solution is the only one",
      .operands = kPuzzleOperands,
      .example =
          "windoku solve ......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...",
      .flags = {kAllFlag, kLimitFlag, kStatsFlag, kNoEliminationFlag, kEncodingFlag, kWithHiddenWindowsFlag,
                kWithoutHiddenWindowsFlag, kRulesFlag, kSolveEngineFlag, kFormatFlag, kOutputFlag,
                kThreadsFlag, kTimeLimitFlag},
      .start = start<solve_batch>};
}

}  // namespace windoku::service
