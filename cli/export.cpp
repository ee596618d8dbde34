#include "windoku/encoding/export.hpp"

#include <fmt/format.h>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/console.hpp"
#include "windoku/cli/file_batch.hpp"
#include "windoku/cli/output.hpp"
#include "windoku/cli/settings.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kModelFormatFlag = {
    "format", "cnf|lp", "DIMACS CNF or the 0-1 linear program (default: cnf, or lp for -o NAME.lp)"};
constexpr Flag kEncodingFlag = {"encoding", "exactly-one|minimal",
                                "the clauses that state the rules (default: exactly-one)"};
constexpr Flag kRulesOnlyFlag = {"rules-only", "", "read no puzzle, and write the rules alone"};
constexpr Flag kHiddenWindowsFlag = {"hidden-windows", "", "add the five windows that follow from the rules"};
constexpr Flag kBlockSolutionFlag = {"block-solution", "",
                                     "rule out one solution, so that a unique puzzle has none left"};
constexpr Flag kTargetFlag = {"output", "PATH",
                              "the file to replace or, for a batch, a folder for numbered files", 'o'};

class Exporter {
 public:
  explicit Exporter(const Arguments& arguments)
      : target_(arguments.text(kTargetFlag).value_or("-")),
        format_(arguments.text(kModelFormatFlag).value_or(target_.ends_with(".lp") ? "lp" : "cnf")),
        encoding_(arguments.text(kEncodingFlag) == "minimal" ? Encoding::minimal : Encoding::exactly_one),
        rules_(arguments.has(kHiddenWindowsFlag) ? rules_of(arguments)
                                                 : rules_of(arguments).without_hidden_windows()) {
    if (format_ == "lp" && encoding_ == Encoding::minimal)
      throw Failure("--encoding minimal goes with --format cnf");
    if (arguments.has(kBlockSolutionFlag)) solver_.emplace(rules_of(arguments));
  }

  void write_rules() const { write(target_, {.rules = rules_}); }

  ExitCode write_puzzle(const NumberedPuzzle& item, const Cutoff& cutoff) {
    if (!item.is_alone && target_ == "-") throw Failure("several puzzles need -o FOLDER, for one file each");
    Instance instance{.rules = rules_, .puzzle = item.puzzle};
    if (solver_) {
      const Verdict verdict = solver_->solve(item.puzzle, cutoff);
      if (verdict.status == Status::unknown) return ExitCode::unfinished;
      if (verdict.status == Status::none) {
        // Its instance would be infeasible, which reads as "unique".
        console::error(item.location + ": the puzzle has no solution to block, so nothing is written for it");
        return ExitCode::not_unique;
      }
      instance.blocked = verdict.solution;
    }
    write(path_for(item), instance);
    return ExitCode::done;
  }

 private:
  [[nodiscard]] std::string path_for(const NumberedPuzzle& item) const {
    const bool names_folder =
        target_ != "-" && (target_.ends_with('/') || std::filesystem::is_directory(target_));
    if (item.is_alone && !names_folder) return target_;
    make_folder(target_);
    return std::filesystem::path(target_) / fmt::format("{}.{}", item.number, format_);
  }

  void write(const std::string& path, const Instance& instance) const {
    write_whole(path, format_ == "lp" ? to_lp(instance) : to_dimacs(instance, encoding_));
    if (path != "-") console::detail("wrote " + path);
  }

  std::string target_;
  std::string format_;
  Encoding encoding_;
  Rules rules_;
  std::optional<Solver> solver_;  // for --block-solution
};

ExitCode run(const Arguments& arguments) {
  Exporter exporter(arguments);
  if (!arguments.has(kRulesOnlyFlag)) {
    return run_file_batch(arguments, std::bind_front(&Exporter::write_puzzle, &exporter));
  }
  if (!arguments.operands().empty()) throw Failure("--rules-only takes no puzzle");
  if (arguments.has(kBlockSolutionFlag)) throw Failure("--block-solution needs a puzzle, not --rules-only");
  exporter.write_rules();
  return ExitCode::done;
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .summary = "write a puzzle as DIMACS CNF or as a linear program, for any solver",
          .operands = kPuzzleOperands,
          .example = "windoku export puzzle.txt | cadical | windoku decode",
          .flags = {kModelFormatFlag, kEncodingFlag, kRulesOnlyFlag, kHiddenWindowsFlag, kBlockSolutionFlag,
                    kRulesFlag, kTargetFlag, kTimeLimitFlag},
          .run = run};
}

}  // namespace windoku::cli
