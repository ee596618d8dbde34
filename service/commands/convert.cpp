#include <fmt/format.h>

#include <set>

#include "windoku/puzzle/canonical.hpp"
#include "windoku/service/batch.hpp"
#include "windoku/service/exclusion.hpp"
#include "windoku/service/puzzle_task.hpp"

namespace windoku::service {
namespace {

constexpr Flag kConvertFormatFlag = {
    "format", "line|grid|csv|json|sdm|sdk|sudokupad|fpuzzles",
    "a layout, or a link to play online (default: grid on a terminal, else line)"};
constexpr Flag kCanonicalFlag = {"canonical", "", "write the one form that all equivalent puzzles share"};
constexpr Flag kDistinctFlag = {"distinct", "", "drop each puzzle that is equivalent to an earlier one"};
constexpr Flag kDistinctSolutionsFlag = {"distinct-solutions", "",
                                         "drop each puzzle whose solution is equivalent to an earlier one's"};

struct ConvertRequest {
  bool canonical;
  bool distinct;
  bool distinct_solutions;
  std::optional<Exclusion> exclusion;
};

// The kinds of grid met so far, under each set of houses.
class Kinds {
 public:
  bool is_new(const Grid& grid, PuzzleTask& task) {
    const Rules houses = task.rules().without_figures();
    return met_[houses.name()].insert(task.tools().get<Canonicalizer>(houses)(grid)).second;
  }

 private:
  std::map<std::string, std::set<Grid>> met_;
};

Verdict quick_verdict(const Puzzle& puzzle, PuzzleTask& task) {
  return task.tools().get<Solver>(task.rules(), Engine::hybrid).solve(puzzle, task.cutoff());
}

// A puzzle with no one solution repeats none, and so is kept.
bool has_new_solution(Kinds& solutions, PuzzleTask& task) {
  const Verdict verdict = quick_verdict(task.puzzle(), task);
  if (verdict.status == Status::unique) return solutions.is_new(*verdict.solution, task);
  if (verdict.status != Status::unknown)
    task.fail(ExitCode::not_unique, "the puzzle is not unique, so it is kept without being compared");
  task.require_unique(verdict.status);
  return verdict.status != Status::unknown;
}

bool is_admitted(const Exclusion& exclusion, PuzzleTask& task) {
  const Verdict verdict = quick_verdict(task.puzzle(), task);
  if (verdict.status == Status::unknown) {
    task.raise(ExitCode::unfinished);
    return false;
  }
  const Traits traits(task.puzzle(), task.rules(), verdict, task.tools());
  const std::optional<std::string> objection = exclusion.objection_to(traits);
  if (objection) {
    task.remark("dropped, since " + *objection);
  } else if (traits.warning) {
    task.remark(*traits.warning);
  }
  return !objection;
}

void convert(const ConvertRequest& request, Kinds& puzzles, Kinds& solutions, PuzzleTask& task) {
  if ((request.distinct || request.canonical) && !task.rules().only_forbid_repeats())
    return task.refuse(
        "a puzzle with cages, lines or dots has no canonical form; --distinct-solutions serves it");
  if (request.exclusion && !is_admitted(*request.exclusion, task)) return;
  if (request.distinct && !puzzles.is_new(task.puzzle().clues, task)) return;
  if (request.distinct_solutions && !has_new_solution(solutions, task)) return;
  Report report = task.report();
  if (request.canonical) report.puzzle = task.tools().get<Canonicalizer>(task.rules())(task.puzzle().clues);
  if (task.format() == Format::sudokupad || task.format() == Format::fpuzzles) {
    // With it, the site checks a player's answer.
    const Verdict verdict = quick_verdict({*report.puzzle, report.struck}, task);
    if (verdict.status == Status::unique) report.solution = verdict.solution;
    if (verdict.status == Status::unknown) return task.raise(ExitCode::unfinished);
    if (verdict.status != Status::unique && task.settings().may_say(Topic::link_not_unique)) {
      task.remark(fmt::format(
          "warning: the link is to a puzzle with {} under the rules {}; if it has others, give --rules",
          verdict.status == Status::none ? "no solution" : "several solutions", task.rules().short_name()));
    }
  }
  task.write(report);
}

std::unique_ptr<Work> start_converting(const Call& call) {
  const Options& options = call.options;
  ConvertRequest request{options.has(kCanonicalFlag), options.has(kDistinctFlag),
                         options.has(kDistinctSolutionsFlag)};
  std::vector<std::string> remarks;
  if (options.has(kExcludeFlag)) {
    request.exclusion = Exclusion::read(options, call.settings(), call.tools, remarks);
    if (!request.exclusion) return finished_work(cut_off_after(0, call.surroundings.cutoff));
  }
  const bool remembers = request.distinct || request.distinct_solutions;
  // An excluded line has no twin in the results, so a file that loses one is backed up.
  Batch batch{.refuses_marks = request.canonical || request.distinct ? "the canonical form" : "",
              .one_thread = remembers,
              .drops_repeats = remembers && !request.exclusion};
  batch.answer = [asked = std::move(request), puzzles = Kinds(), solutions = Kinds()](
                     PuzzleTask& task) mutable { convert(asked, puzzles, solutions, task); };
  std::unique_ptr<Work> work = start_batch(call, std::move(batch));
  work->opening = std::move(remarks);
  return work;
}

}  // namespace

Command convert_command() {
  return {.name = "convert",
          .summary = "write puzzles in another format, or as links to play online",
          .operands = kPuzzleOperands,
          .example = "windoku convert --format sudokupad puzzles.txt",
          .flags = {kConvertFormatFlag, kCanonicalFlag, kDistinctFlag, kDistinctSolutionsFlag, kExcludeFlag,
                    kRulesFlag, kOutputFlag, kThreadsFlag, kTimeLimitFlag},
          .start = start_converting};
}

}  // namespace windoku::service
