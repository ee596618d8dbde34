#include <fmt/format.h>

#include <filesystem>

#include "windoku/encoding/export.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/service/batch.hpp"
#include "windoku/service/model.hpp"
#include "windoku/service/puzzle_task.hpp"

namespace windoku::service {
namespace {

constexpr Flag kModelFormatFlag = {
    "format", "cnf|lp", "DIMACS CNF or the 0-1 linear program (default: cnf, or lp for -o NAME.lp)"};
constexpr Flag kRulesOnlyFlag = {"rules-only", "", "read no puzzle, and write the rules alone"};
constexpr Flag kBlockSolutionFlag = {"block-solution", "",
                                     "rule out one solution, so that a unique puzzle has none left"};
constexpr Flag kTargetFlag =
    output_flag("PATH", "the file to replace or, for a batch, a folder for numbered files");

// ".cnf" or ".lp". A name that promises any other format is refused.
std::string ending_of(const Options& options) {
  constexpr std::string_view kOthers =
      ".mps .opb .pb .wcnf .qdimacs .smt .smt2 .aig .aag .fzn .mzn .nl .gms .mod .drat .json .csv .xml .xlsx "
      ".html .pdf .png .svg .gz .xz .bz2 .zst .zip ";
  const std::filesystem::path target = options.text(kTargetFlag).value_or("");
  const std::string named = lower_case(target.extension().string());
  if (named.size() > 1 && kOthers.find(named + ' ') != std::string_view::npos) {
    throw Failure(fmt::format("export writes no {} file: end the name in .cnf for DIMACS, or in .lp", named));
  }
  return '.' + options.text(kModelFormatFlag).value_or(named == ".lp" ? "lp" : "cnf");
}

struct ExportRequest {
  explicit ExportRequest(const Options& options)
      : linear(ending_of(options) == ".lp"),
        model(options, false),
        blocks_solution(options.has(kBlockSolutionFlag)) {
    if (linear && model.encoding != Encoding::exactly_one)
      throw Failure("--encoding " + std::string(name_of(model.encoding)) + " goes with --format cnf");
  }

  bool linear;
  Model model;
  bool blocks_solution;
};

File file_of(const ExportRequest& request, const Instance& instance) {
  if (request.linear) return {"puzzle.lp", to_lp(instance)};
  return {"puzzle.cnf", to_dimacs(instance, request.model.encoding)};
}

void export_puzzle(const ExportRequest& request, PuzzleTask& task) {
  Instance instance{
      .rules = request.model.rules_of(task), .puzzle = task.puzzle().clues, .struck = task.puzzle().struck};
  if (request.blocks_solution) {
    const Verdict& verdict = task.verdict();
    if (verdict.status == Status::unknown) return task.raise(ExitCode::unfinished);
    // Its instance would be infeasible, which reads as "unique".
    if (verdict.status == Status::none)
      return task.fail(ExitCode::not_unique,
                       "the puzzle has no solution to block, so nothing is written for it");
    instance.blocked = verdict.solution;
  }
  task.add_file(file_of(request, instance));
}

// A user's own file of such a name is not ours to remove.
bool is_exported(const ExportRequest& request, std::string_view name, std::string_view line) {
  return request.linear ? name == "puzzle.lp" && line.starts_with("\\ rules: ")
                        : name == "puzzle.cnf" && line.starts_with("c rules: ");
}

std::unique_ptr<Work> start_export(const Call& call) {
  const ExportRequest request(call.options);
  if (!call.options.has(kRulesOnlyFlag)) {
    return start_batch(call, {.answer = std::bind_front(export_puzzle, request),
                              .could_have_written = std::bind_front(is_exported, request)});
  }
  if (call.input.named() > 0) throw Failure("--rules-only takes no puzzle");
  if (request.blocks_solution) throw Failure("--block-solution needs a puzzle, not --rules-only");
  const Settings settings = call.settings();
  Results results{.files = {file_of(request, {.rules = request.model.applied_to(settings.rules())})}};
  if (const auto warning = request.model.warning_about(settings.rules(), settings))
    results.remarks.push_back("windoku: " + *warning);
  return finished_work(std::move(results));
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .summary = "write a puzzle as DIMACS CNF or as a linear program, for any solver",
          .operands = kPuzzleOperands,
          .example = "windoku export puzzle.txt | cadical | windoku decode",
          .flags = {kModelFormatFlag, kEncodingFlag, kRulesOnlyFlag, kWithHiddenWindowsFlag,
                    kWithoutHiddenWindowsFlag, kBlockSolutionFlag, kRulesFlag, kTargetFlag, kTimeLimitFlag},
          .start = start_export,
          .yield = Yield::file};
}

}  // namespace windoku::service
