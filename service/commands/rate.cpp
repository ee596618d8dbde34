#include <fmt/format.h>
#include <fmt/ranges.h>

#include "windoku/service/batch.hpp"
#include "windoku/service/reports/rating_report.hpp"
#include "windoku/solver/logic/effort.hpp"

namespace windoku::service {
namespace {

constexpr Flag kSortFlag = {"sort", "", "write the puzzles in order of difficulty, then of effort"};

struct RateRequest {
  bool knows_hidden_windows;
  TechniqueSet allowed;
  bool sorts;

  [[nodiscard]] bool needs_effort(Format format) const {
    return sorts || format == Format::json || format == Format::csv;
  }
};

struct Findings {
  Analysis analysis;
  std::optional<bool> needs_hidden_windows;  // set with the rating, unless the format is a line
  std::optional<logic::Impasse> impasse = {};
};

// No format pays for what it does not show.
Findings examine(const RateRequest& request, PuzzleTask& task) {
  const Status status = task.verdict().status;
  if (status != Status::unique) return {{{status}}};
  const auto& board =
      task.tools().get<logic::HouseMap>(known_rules_of(task, request.knows_hidden_windows), request.allowed);
  const auto analyse = request.needs_effort(task.format()) ? logic::analyse_unique : logic::assess_unique;
  Findings findings{analyse(board, task.puzzle(), task.cutoff())};
  const std::optional<Rating>& rating = findings.analysis.assessment.rating;
  if (!rating) {
    findings.impasse = logic::impasse_of(board, task.puzzle(), task.cutoff());
    if (findings.impasse) findings.analysis.assessment.status = Status::unique;
  }
  if (task.format() == Format::line || !rating) return findings;
  findings.needs_hidden_windows = logic::needs_hidden_windows(board, task.puzzle(), *rating, task.cutoff());
  return findings.needs_hidden_windows ? findings : Findings();
}

void add_hidden_windows(bool are_needed, bool are_known, Report& report) {
  report.fields["needs_hidden_windows"] = are_needed;
  if (!are_known || report.puzzle->is_full()) return;
  report.caption += are_needed ? "\nIt needs the hidden windows: without them it is harder."
                               : "\nIt does not need the hidden windows.";
}

void add_effort(const Analysis& analysis, Format format, Report& report) {
  Json counts = Json::object();
  std::vector<std::string> uses;
  for (const auto& [technique, count] : analysis.techniques) {
    counts[technique] = count;
    uses.push_back(fmt::format("{} {}", technique, count));
  }
  const std::string in_words = fmt::to_string(fmt::join(uses, ", "));
  report.fields["effort"] = analysis.effort;
  report.fields["techniques"] = format == Format::json ? counts : Json(in_words);
  if (!uses.empty()) report.caption += fmt::format("\nEffort {}. Steps: {}.", analysis.effort, in_words);
}

void rate_puzzle(const RateRequest& request, PuzzleTask& task) {
  const Findings findings = examine(request, task);
  const auto& [status, rating] = findings.analysis.assessment;
  Report report = findings.impasse ? impasse_report(task, *findings.impasse)
                                   : rating_report(task, findings.analysis.assessment);
  if (findings.needs_hidden_windows) {
    const bool are_known = request.knows_hidden_windows && task.rules().has(HouseKind::hidden_window);
    add_hidden_windows(*findings.needs_hidden_windows, are_known, report);
    if (request.needs_effort(task.format())) add_effort(findings.analysis, task.format(), report);
  }
  report.caption = wrapped(report.caption, task.settings().width);
  if (request.sorts) {
    const auto grade =
        rating ? static_cast<int>(rating->difficulty()) : static_cast<int>(kDifficulties.size());
    task.write_ranked(report, {grade, findings.analysis.effort});
  } else {
    task.write(report);
  }
  task.require_unique(status);
}

Batch rate_batch(const Options& options) {
  const RateRequest request{.knows_hidden_windows = !options.has(kNoHiddenWindowsFlag),
                            .allowed = allowed_by(options),
                            .sorts = options.has(kSortFlag)};
  return {.answer = std::bind_front(rate_puzzle, request),
          .columns = {"rating", "difficulty", "technique", "needs_hidden_windows", "status"},
          .later_columns = {"effort", "techniques"}};
}

}  // namespace

Command rate_command() {
  return {
      .name = "rate",
      .summary = "rate how hard each puzzle is for a person",
      .operands = kPuzzleOperands,
      .example =
          "windoku rate ......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...",
      .flags = {kSortFlag, kAllowFlag, kNoHiddenWindowsFlag, kRulesFlag, kEngineFlag, kFormatFlag,
                kOutputFlag, kThreadsFlag, kTimeLimitFlag},
      .start = start<rate_batch>};
}

}  // namespace windoku::service
