#include <fmt/format.h>

#include "windoku/formats/text.hpp"
#include "windoku/service/batch.hpp"
#include "windoku/service/reports/player_entries.hpp"
#include "windoku/service/reports/rating_report.hpp"
#include "windoku/service/reports/step_output.hpp"

namespace windoku::service {
namespace {

constexpr Flag kHintFlag = {"hint", "1|2|3", "only the next digit: 1 says where to look, 2 why, 3 all of it"};
constexpr Flag kProgressFlag = {
    "progress", "GRID", "check your own digits and pencil marks (a grid, or a file), and start from them", "",
    Source::grid_or_file};
constexpr Flag kPositionsFlag = {"positions", "", "in JSON, give the candidates before each step"};

struct ExplainRequest {
  explicit ExplainRequest(const Options& options)
      : knows_hidden_windows(!options.has(kNoHiddenWindowsFlag)),
        allowed(allowed_by(options)),
        positions(options.has(kPositionsFlag)) {
    if (const auto level = options.integer(kHintFlag, 1)) hint = static_cast<Detail>(*level);
    progress = options.record(kProgressFlag);
    if (positions && hint.value_or(Detail::all) != Detail::all)
      throw Failure("--positions would give away more than --hint 1 or 2 does; use --hint 3, or no hint");
  }

  bool knows_hidden_windows;
  TechniqueSet allowed;
  bool positions;
  std::optional<Detail> hint;
  std::optional<Record> progress;
};

// A line holds no prose, so the text follows it.
void write(Report report, PuzzleTask& task) {
  if (task.format() == Format::csv) report.fields["text"] = report.caption;
  report.caption = wrapped(report.caption, task.settings().width);
  task.write(report);
  if (task.format() == Format::line && !task.is_refused()) task.write_text(report.caption + '\n');
}

// No steps follow: any of them might give away the digit that belongs in a wrong cell.
void write_mistakes(const PlayerEntries& progress, PuzzleTask& task) {
  Report report = rating_report(task, {Status::unique});
  report.fields = {{"mistakes", progress.mistakes()}, {"steps", Json::array()}};
  report.caption = progress.mistakes_in_words();
  report.paper = progress.state();
  report.marked = progress.mistakes();
  write(std::move(report), task);
}

// Where the first step lies or, once all is told, the cells that the steps change.
CellSet cells_to_mark(const std::vector<logic::ExplainedStep>& steps, Detail detail) {
  CellSet cells;
  if (detail != Detail::all) {
    for (const House* house : steps.front().step.houses) cells |= house->cells;
    return cells | logic::cells_to_look_at(steps.front().step);
  }
  for (const logic::ExplainedStep& told : steps) {
    if (told.step.placed) cells.insert(told.step.placed->cell);
    for (const Digit digit : kDigits) cells |= told.step.struck.places(digit);
  }
  return cells;
}

std::string numbered(const std::vector<logic::ExplainedStep>& steps, Detail detail) {
  std::string text;
  int number = 0;
  for (const logic::ExplainedStep& told : steps) {
    text += fmt::format("\n{:3}. {}", ++number, replaced(text_of(told, detail), "\n", "\n     "));
  }
  return text;
}

void add_data(const logic::Explanation& explanation, const Grid& solution, const ExplainRequest& request,
              Report& report) {
  if (!request.hint) {
    report.solution = solution;
    if (!explanation.impasse) report.fields["effort"] = explanation.effort;
  }
  Json& steps = report.fields["steps"] = Json::array();
  for (const logic::ExplainedStep& told : explanation.steps) {
    Json& step = steps.emplace_back(json_of(told, request.hint.value_or(Detail::all)));
    if (request.positions) step["candidates"] = told.before;
  }
}

void write_steps(const logic::Explanation& explanation, const Grid& solution, const PlayerEntries& progress,
                 const ExplainRequest& request, PuzzleTask& task) {
  const auto& steps = explanation.steps;
  const Detail detail = request.hint.value_or(Detail::all);
  const bool is_hint = request.hint && !steps.empty();
  Report report =
      explanation.impasse
          ? impasse_report(task, *explanation.impasse)
          : rating_report(task, {Status::unique, is_hint ? std::nullopt : std::optional(explanation.rating)});
  if (request.hint && report.fields.contains("stuck")) report.fields["stuck"].erase("position");
  if (is_hint)
    report.caption =
        fmt::format("The next digit takes {} step{}.", steps.size(), steps.size() == 1 ? "" : "s");
  if (request.progress || !task.placed().empty()) {
    report.caption.insert(0, progress.approval() + (steps.empty() || is_hint ? " " : " What is left:\n"));
    report.fields["mistakes"] = CellSet();
  }
  report.paper = progress.state();
  if (is_hint) report.marked = cells_to_mark(steps, detail);
  if (task.format() == Format::json) {
    add_data(explanation, solution, request, report);
  } else {
    report.caption += numbered(steps, detail);
  }
  write(std::move(report), task);
}

Status write_explanation(const ExplainRequest& request, PuzzleTask& task) {
  const Verdict& verdict = task.verdict();
  if (verdict.status != Status::unique) return verdict.status;
  Record paper = request.progress.value_or(Record{.puzzle = Grid(), .placed = task.placed()});
  for (const Placement entry : paper.placed) paper.puzzle->place(entry);
  if (paper.rules_or(task.rules()).name() != task.rules().name())
    task.remark("warning: --progress names other rules; the puzzle's own are used");
  const PlayerEntries progress(task.puzzle(), *verdict.solution, {*paper.puzzle, paper.struck});
  if (!progress.mistakes().empty()) {
    write_mistakes(progress, task);
    return Status::unique;
  }
  if (request.progress && progress.state() == task.puzzle())
    task.remark(
        "warning: --progress has no digit or mark beyond the clues; beside clues written as [5], none is "
        "read");
  const auto& explainer =
      task.tools().get<logic::Explainer>(known_rules_of(task, request.knows_hidden_windows), request.allowed);
  const auto explanation = request.hint ? explainer.hint(progress.state(), task.cutoff())
                                        : explainer.path(progress.state(), task.cutoff());
  if (!explanation) return Status::unknown;
  write_steps(*explanation, *verdict.solution, progress, request, task);
  return Status::unique;
}

void explain(const ExplainRequest& request, PuzzleTask& task) {
  const Status status = write_explanation(request, task);
  if (status != Status::unique) write(rating_report(task, {status}), task);
  task.require_unique(status);
}

std::unique_ptr<Work> start_explaining(const Call& call) {
  const ExplainRequest request(call.options);
  if (request.positions && call.settings().format != Format::json)
    throw Failure("--positions needs --format json");
  return start_batch(
      call, {std::bind_front(explain, request), {"rating", "difficulty", "technique", "status", "text"}});
}

}  // namespace

Command explain_command() {
  return {.name = "explain",
          .summary = "show how a person solves each puzzle, or give a hint",
          .operands = kPuzzleOperands,
          .example =
              "windoku explain --hint 2 "
              "......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...",
          .flags = {kHintFlag, kProgressFlag, kPositionsFlag, kAllowFlag, kNoHiddenWindowsFlag, kRulesFlag,
                    kEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag, kTimeLimitFlag},
          .start = start_explaining};
}

}  // namespace windoku::service
