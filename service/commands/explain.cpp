#include <fmt/format.h>

#include "windoku/formats/text.hpp"
#include "windoku/service/commands.hpp"
#include "windoku/service/reports/rating_report.hpp"
#include "windoku/service/reports/step_output.hpp"

namespace windoku::service {
namespace {

constexpr Flag kHintFlag = {"hint", "1|2|3", "only the next digit: 1 says where to look, 2 why, 3 all of it"};
constexpr Flag kProgressFlag = {"progress", "GRID",
                                "start from your own entries (81 cells, or a file), after checking them", "",
                                Source::grid_or_file};

struct ExplainRequest {
  explicit ExplainRequest(const Options& options) : knows_hidden_windows(!options.has(kNoHiddenWindowsFlag)) {
    if (const auto level = options.integer(kHintFlag, 1)) hint = static_cast<Detail>(*level);
    if (const auto record = options.record(kProgressFlag)) progress = record->puzzle;
  }

  bool knows_hidden_windows;
  std::optional<Detail> hint;
  std::optional<Grid> progress;
};

// A line holds no prose, so the text follows it.
void write(Report report, PuzzleTask& task) {
  if (task.format() == Format::csv) report.fields["text"] = report.caption;
  task.write(report);
  if (task.format() == Format::line) task.write_text(report.caption + '\n');
}

// No steps follow: any of them might give away the digit that belongs in a wrong cell.
void write_mistakes(CellSet wrong, const Grid& progress, PuzzleTask& task) {
  Report report = rating_report(task, {Status::unique});
  report.fields = {{"mistakes", wrong}, {"steps", Json::array()}};
  for (const auto [cell, digit] : progress.restricted_to(wrong).clues()) {
    const std::optional<Digit> clue = task.puzzle().clues[cell];
    report.caption += fmt::format("The {} in {} is wrong{}.\n", digit.value(), cell.name(),
                                  clue ? fmt::format(": the puzzle gives {} there", clue->value()) : "");
  }
  report.caption += fmt::format("Rub {} out and ask again.", wrong.is_single() ? "it" : "them");
  write(std::move(report), task);
}

std::string numbered(const std::vector<logic::ExplainedStep>& steps, Detail detail) {
  std::string text;
  int number = 0;
  for (const logic::ExplainedStep& told : steps) {
    text += fmt::format("\n{:3}. {}", ++number, replaced(text_of(told, detail), "\n", "\n     "));
  }
  return text;
}

void write_steps(const logic::Explanation& explanation, const ExplainRequest& request, PuzzleTask& task) {
  const auto& steps = explanation.steps;
  const Detail detail = request.hint.value_or(Detail::all);
  const bool is_hint = request.hint && !steps.empty();
  Report report =
      rating_report(task, {Status::unique, is_hint ? std::nullopt : std::optional(explanation.rating)});
  if (is_hint)
    report.caption =
        fmt::format("The next digit takes {} step{}.", steps.size(), steps.size() == 1 ? "" : "s");
  if (request.progress) {
    report.caption.insert(
        0, steps.empty() || is_hint ? "Your entries are right. " : "Your entries are right. What is left:\n");
    report.fields["mistakes"] = CellSet();
  }
  if (task.format() == Format::json) {
    report.fields["steps"] = Json::array();
    for (const logic::ExplainedStep& told : steps) report.fields["steps"].push_back(json_of(told, detail));
  } else {
    report.caption += numbered(steps, detail);
  }
  write(std::move(report), task);
}

Status write_explanation(const ExplainRequest& request, PuzzleTask& task) {
  const auto& explainer =
      task.tools().get<logic::Explainer>(known_rules_of(task, request.knows_hidden_windows));
  const Verdict verdict = task.solver().solve(task.puzzle(), task.cutoff());
  if (verdict.status != Status::unique) return verdict.status;
  const Grid progress = request.progress.value_or(Grid());
  if (const CellSet wrong = progress.differences(*verdict.solution) & progress.filled_cells();
      !wrong.empty()) {
    write_mistakes(wrong, progress, task);
    return Status::unique;
  }
  const Puzzle start(
      verdict.solution->restricted_to(task.puzzle().clues.filled_cells() | progress.filled_cells()),
      task.puzzle().struck);
  const auto explanation =
      request.hint ? explainer.hint(start, task.cutoff()) : explainer.path(start, task.cutoff());
  if (!explanation) return Status::unknown;
  write_steps(*explanation, request, task);
  return Status::unique;
}

void explain(const ExplainRequest& request, PuzzleTask& task) {
  const Status status = write_explanation(request, task);
  if (status != Status::unique) write(rating_report(task, {status}), task);
  task.require_unique(status);
}

Batch explain_batch(const Options& options) {
  return {std::bind_front(explain, ExplainRequest(options)),
          {"rating", "difficulty", "technique", "status", "text"}};
}

}  // namespace

Command explain_command() {
  return {.name = "explain",
          .summary = "show how a person solves each puzzle, or give a hint",
          .operands = kPuzzleOperands,
          .example =
              "windoku explain --hint 2 "
              "......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...",
          .flags = {kHintFlag, kProgressFlag, kNoHiddenWindowsFlag, kRulesFlag, kEngineFlag, kFormatFlag,
                    kOutputFlag, kThreadsFlag, kTimeLimitFlag},
          .batch = explain_batch};
}

}  // namespace windoku::service
