#include "windoku/service/commands/export.hpp"

#include "windoku/encoding/export.hpp"
#include "windoku/service/commands.hpp"
#include "windoku/service/puzzle_task.hpp"

namespace windoku::service {
namespace {

constexpr Flag kModelFormatFlag = {
    "format", "cnf|lp", "DIMACS CNF or the 0-1 linear program (default: cnf, or lp for -o NAME.lp)"};
constexpr Flag kEncodingFlag = {"encoding", "exactly-one|minimal|sequential",
                                "the clauses that state the rules", "exactly-one"};
constexpr Flag kHiddenWindowsFlag = {"hidden-windows", "", "add the five windows that follow from the rules"};
constexpr Flag kBlockSolutionFlag = {"block-solution", "",
                                     "rule out one solution, so that a unique puzzle has none left"};
constexpr Flag kTargetFlag =
    output_flag("PATH", "the file to replace or, for a batch, a folder for numbered files");

struct ExportRequest {
  explicit ExportRequest(const Options& options)
      : linear(options.has(kModelFormatFlag) ? options.text(kModelFormatFlag) == "lp"
                                             : options.text(kTargetFlag).value_or("").ends_with(".lp")),
        encoding(*options.choice(kEncodingFlag, kEncodings)),
        hidden_windows(options.has(kHiddenWindowsFlag)),
        blocks_solution(options.has(kBlockSolutionFlag)) {
    if (linear && encoding != Encoding::exactly_one)
      throw Failure("--encoding " + std::string(name_of(encoding)) + " goes with --format cnf");
  }

  bool linear;
  Encoding encoding;
  bool hidden_windows;
  bool blocks_solution;
};

File file_of(const ExportRequest& request, Instance instance) {
  if (!request.hidden_windows) instance.rules = instance.rules.without_hidden_windows();
  if (request.linear) return {"puzzle.lp", to_lp(instance)};
  return {"puzzle.cnf", to_dimacs(instance, request.encoding)};
}

void export_puzzle(const ExportRequest& request, PuzzleTask& task) {
  Instance instance{.rules = task.rules(), .puzzle = task.puzzle().clues, .struck = task.puzzle().struck};
  if (request.blocks_solution) {
    const Verdict verdict = task.solver().solve(task.puzzle(), task.cutoff());
    if (verdict.status == Status::unknown) return task.raise(ExitCode::unfinished);
    // Its instance would be infeasible, which reads as "unique".
    if (verdict.status == Status::none)
      return task.fail(ExitCode::not_unique,
                       "the puzzle has no solution to block, so nothing is written for it");
    instance.blocked = verdict.solution;
  }
  task.add_file(file_of(request, instance));
}

Batch export_batch(const Options& options) {
  return {.answer = std::bind_front(export_puzzle, ExportRequest(options)), .writes_files = true};
}

}  // namespace

File export_rules(const Options& options, const Settings& settings) {
  const ExportRequest request(options);
  if (request.blocks_solution) throw Failure("--block-solution needs a puzzle, not --rules-only");
  return file_of(request, {.rules = settings.rules()});
}

bool is_exported(std::string_view start) {
  return start.starts_with("c rules: ") || start.starts_with("\\ rules: ");
}

Command export_command() {
  return {.name = "export",
          .summary = "write a puzzle as DIMACS CNF or as a linear program, for any solver",
          .operands = kPuzzleOperands,
          .example = "windoku export puzzle.txt | cadical | windoku decode",
          .flags = {kModelFormatFlag, kEncodingFlag, kRulesOnlyFlag, kHiddenWindowsFlag, kBlockSolutionFlag,
                    kRulesFlag, kTargetFlag, kTimeLimitFlag},
          .batch = export_batch};
}

}  // namespace windoku::service
