#include <fmt/format.h>
#include <fmt/ranges.h>

#include "windoku/puzzle/symmetry.hpp"
#include "windoku/service/batch.hpp"
#include "windoku/service/puzzle_task.hpp"
#include "windoku/service/reports/diagnosis_text.hpp"

namespace windoku::service {
namespace {

constexpr Flag kCheckLimitFlag = {"limit", "N", "stop counting at N solutions of a puzzle", "1000"};

// Each of `repairs` sets one cell to a digit. The other kinds have lists of their own.
void add_repairs(const Diagnosis& diagnosis, Json& fields) {
  fields["repairs"] = Json::array();
  if (diagnosis.status == Status::none) {
    fields["moves"] = Json::array();
    fields["removals"] = Json::array();
  }
  for (const Repair& repair : diagnosis.repairs) {
    if (repair.is_move()) {
      fields["moves"].push_back({{"from", repair.removed->cell}, {"to", repair.added->cell}});
    } else if (repair.added) {
      fields["repairs"].push_back(*repair.added);
    } else {
      fields["removals"].push_back(repair.removed->cell);
    }
  }
}

void add_details(const Diagnosis& diagnosis, Json& fields) {
  if (diagnosis.status == Status::unique) {
    fields["minimal"] = diagnosis.spare_clues.empty();
    fields["spare_clues"] = diagnosis.spare_clues;
    return;
  }
  if (diagnosis.status == Status::none) {
    fields["clashes"] = Json::array();
    for (const auto& [house, digit, cells] : diagnosis.clashes)
      fields["clashes"].push_back({{"house", house.name()}, {"digit", digit}, {"cells", cells}});
    fields["conflict"] = diagnosis.conflict;
  } else {
    fields["open_cells"] = diagnosis.open_cells;
    fields["additions"] = diagnosis.additions;
    fields["changes"] = Json::array();
    for (const Repair& change : diagnosis.changes) fields["changes"].push_back(*change.added);
  }
  add_repairs(diagnosis, fields);
  fields["unique_under"] = Json::array();
  for (const Variant variant : diagnosis.unique_under) fields["unique_under"].push_back(name_of(variant));
}

void check(std::uint64_t limit, PuzzleTask& task) {
  const Grid& puzzle = task.puzzle().clues;
  const Diagnosis diagnosis =
      task.tools().get<Diagnoser>(task.rules(), task.settings().engine, limit)(puzzle, task.cutoff());
  const std::vector<std::string> findings = findings_of(diagnosis);
  const std::string joined = fmt::to_string(fmt::join(findings, "; "));
  const std::string_view status = name_of(diagnosis.status);
  const std::string_view symmetry = name_of(symmetry_of(puzzle.filled_cells()));
  const int clues = puzzle.clue_count();

  Report report = task.report();
  report.status = diagnosis.status;
  report.fields = {{"clues", clues},
                   {"symmetry", symmetry},
                   {"count", diagnosis.count.solutions},
                   {"count_is_exact", diagnosis.count.is_exact}};
  if (diagnosis.is_complete) add_details(diagnosis, report.fields);
  for (const Figure& figure : diagnosis.suspects) report.fields["suspects"].push_back(figure.spelling());
  report.fields["diagnosis"] = joined;
  report.line_fields = fmt::format("{}\t{} clues\t{}\t{}", status, clues, symmetry, joined);
  report.caption = fmt::format("Solutions: {}. Clues: {}. Symmetry: {}.", status, clues, symmetry);
  for (const std::string& finding : findings) (report.caption += '\n') += as_sentence(finding);
  task.write(report);
  task.require_unique(diagnosis.is_complete || diagnosis.is_over_budget ? diagnosis.status : Status::unknown);
}

Batch check_batch(const Options& options) {
  return {.answer = std::bind_front(check, *options.integer(kCheckLimitFlag, 2)),
          .columns = {"status", "clues", "symmetry", "minimal", "diagnosis"},
          .refuses_marks = "check"};
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "give each puzzle's clues, symmetry and minimality, or say what is wrong with it",
          .operands = kPuzzleOperands,
          .example = "windoku check typed-from-the-paper.txt",
          .flags = {kCheckLimitFlag, kRulesFlag, kEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag,
                    kTimeLimitFlag},
          .start = start<check_batch>};
}

}  // namespace windoku::service
