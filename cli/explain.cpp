#include <fmt/format.h>

#include "windoku/cli/commands.hpp"
#include "windoku/cli/rating_report.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/cli/step_output.hpp"
#include "windoku/formats/text.hpp"

namespace windoku::cli {
namespace {

constexpr Flag kHintFlag = {"hint", "1|2|3", "only the next digit: 1 says where to look, 2 why, 3 all of it"};
constexpr Flag kProgressFlag = {"progress", "GRID",
                                "start from your own entries (81 cells, or a file), after checking them"};

struct Question {
  std::optional<Detail> hint;
  std::optional<Grid> progress;
};

std::optional<Grid> progress_of(const Arguments& arguments) {
  const std::optional<std::string> operand = arguments.text(kProgressFlag);
  if (!operand) return std::nullopt;
  Input input({*operand}, cutoff_of(arguments));
  const Portion first = input.next(1);
  if (first.records.empty()) throw Failure("--progress was not read in time");
  const Record& record = first.records.front();
  if (!record.puzzle) throw Failure("--progress is not a grid: " + record.problem);
  if (!input.next(1).records.empty()) throw Failure("--progress takes one grid, not several");
  return record.puzzle;
}

// A line holds no prose, so the text follows it.
void write(Report report, Turn& turn) {
  if (turn.format() == Format::csv) report.fields.push_back({"text", {report.caption}});
  turn.write(report);
  if (turn.format() == Format::line) turn.write_text(report.caption + '\n');
}

// No steps follow: any of them might give away the digit that belongs in a wrong cell.
void write_mistakes(CellSet wrong, const Grid& progress, Turn& turn) {
  Report report = rating_report(turn, {Status::unique});
  report.fields = {{"mistakes", value_of(wrong)}, {"steps", {Value::List()}}};
  for (const auto [cell, digit] : progress.restricted_to(wrong).clues()) {
    const std::optional<Digit> clue = turn.puzzle()[cell];
    report.caption += fmt::format("The {} in {} is wrong{}.\n", digit.value(), cell.name(),
                                  clue ? fmt::format(": the puzzle gives {} there", clue->value()) : "");
  }
  report.caption += fmt::format("Rub {} out and ask again.", wrong.is_single() ? "it" : "them");
  write(std::move(report), turn);
}

std::string numbered(const std::vector<logic::ExplainedStep>& steps, Detail detail) {
  std::string text;
  int number = 0;
  for (const logic::ExplainedStep& told : steps) {
    text += fmt::format("\n{:3}. {}", ++number, replaced(text_of(told, detail), "\n", "\n     "));
  }
  return text;
}

void write_steps(const logic::Explanation& explanation, const Question& question, Turn& turn) {
  const auto& steps = explanation.steps;
  const Detail detail = question.hint.value_or(Detail::all);
  const bool is_hint = question.hint && !steps.empty();
  Report report =
      rating_report(turn, {Status::unique, is_hint ? std::nullopt : std::optional(explanation.rating)});
  if (is_hint)
    report.caption =
        fmt::format("The next digit takes {} step{}.", steps.size(), steps.size() == 1 ? "" : "s");
  if (question.progress) {
    report.caption.insert(
        0, steps.empty() || is_hint ? "Your entries are right. " : "Your entries are right. What is left:\n");
    report.fields.push_back({"mistakes", value_of(CellSet())});
  }
  if (turn.format() == Format::json) {
    Value::List list;
    for (const logic::ExplainedStep& told : steps) list.push_back(value_of(told, detail));
    report.fields.push_back({"steps", {std::move(list)}});
  } else {
    report.caption += numbered(steps, detail);
  }
  write(std::move(report), turn);
}

Status explain(Solver& solver, const logic::Explainer& explainer, const Question& question, Turn& turn) {
  const Verdict verdict = solver.solve(turn.puzzle(), turn.cutoff());
  if (verdict.status != Status::unique) return verdict.status;
  const Grid progress = question.progress.value_or(Grid());
  if (const CellSet wrong = progress.differences(*verdict.solution) & progress.filled_cells();
      !wrong.empty()) {
    write_mistakes(wrong, progress, turn);
    return Status::unique;
  }
  const Grid start = verdict.solution->restricted_to(turn.puzzle().filled_cells() | progress.filled_cells());
  const auto explanation =
      question.hint ? explainer.hint(start, turn.cutoff()) : explainer.path(start, turn.cutoff());
  if (!explanation) return Status::unknown;
  write_steps(*explanation, question, turn);
  return Status::unique;
}

ExitCode run(const Arguments& arguments) {
  Question question{.progress = progress_of(arguments)};
  if (const auto level = arguments.integer(kHintFlag, 1)) question.hint = static_cast<Detail>(*level);
  const logic::Explainer explainer(known_rules_of(arguments));
  const auto make_handler = [&]() -> Handler {
    const auto solver = std::make_shared<Solver>(rules_of(arguments), engine_of(arguments));
    return [solver, &explainer, &question](Turn& turn) {
      const Status status = explain(*solver, explainer, question, turn);
      if (status != Status::unique) write(rating_report(turn, {status}), turn);
      turn.require_unique(status);
    };
  };
  return run_batch(arguments,
                   {.writer = writer_of(arguments, {"rating", "difficulty", "technique", "status", "text"}),
                    .make_handler = make_handler});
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
          .run = run};
}

}  // namespace windoku::cli
