#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>

#include "windoku/cli/batch.hpp"
#include "windoku/cli/commands.hpp"
#include "windoku/cli/diagnosis_text.hpp"
#include "windoku/cli/settings.hpp"
#include "windoku/puzzle/symmetry.hpp"

namespace windoku::cli {
namespace {

constexpr std::uint64_t kDefaultLimit = 1000;
constexpr Flag kCheckLimitFlag = {"limit", "N", "stop counting at N solutions of a puzzle (default: 1000)"};

Value value_of(Variant variant) { return {std::string(name_of(variant))}; }
Value value_of(const Clash& clash);

template <typename Range>
Value list_of(const Range& items) {
  Value::List list;
  for (const auto& item : items) list.push_back(value_of(item));
  return {list};
}

Value value_of(const Clash& clash) {
  return {Value::Object{
      {"house", {clash.house.name()}}, {"digit", value_of(clash.digit)}, {"cells", list_of(clash.cells)}}};
}

// Each of `repairs` sets one cell to a digit. The other kinds have lists of their own.
void add_repairs(const Diagnosis& diagnosis, std::vector<Field>& fields) {
  Value::List repairs;
  Value::List moves;
  Value::List removals;
  for (const Repair& repair : diagnosis.repairs) {
    if (repair.is_move()) {
      moves.push_back(
          {Value::Object{{"from", value_of(repair.removed->cell)}, {"to", value_of(repair.added->cell)}}});
    } else if (repair.added) {
      repairs.push_back(value_of(*repair.added));
    } else {
      removals.push_back(value_of(repair.removed->cell));
    }
  }
  fields.push_back({"repairs", {repairs}});
  if (diagnosis.status == Status::none)
    fields.insert(fields.end(), {{"moves", {moves}}, {"removals", {removals}}});
}

void add_details(const Diagnosis& diagnosis, std::vector<Field>& fields) {
  const auto add = [&](std::string_view key, const auto& items) { fields.push_back({key, list_of(items)}); };
  if (diagnosis.status == Status::unique) {
    fields.push_back({"minimal", {diagnosis.spare_clues.empty()}});
    return add("spare_clues", diagnosis.spare_clues);
  }
  if (diagnosis.status == Status::none) {
    add("clashes", diagnosis.clashes);
    add("conflict", diagnosis.conflict);
  } else {
    add("open_cells", diagnosis.open_cells);
    add("additions", diagnosis.additions);
  }
  add_repairs(diagnosis, fields);
  add("unique_under", diagnosis.unique_under);
}

void check(Diagnoser& diagnose, Turn& turn) {
  const Diagnosis diagnosis = diagnose(turn.puzzle(), turn.cutoff());
  const std::vector<std::string> findings = findings_of(diagnosis);
  const std::string joined = fmt::to_string(fmt::join(findings, "; "));
  const std::string_view status = name_of(diagnosis.status);
  const std::string_view symmetry = name_of(symmetry_of(turn.puzzle().filled_cells()));
  const auto clues = static_cast<std::uint64_t>(turn.puzzle().clue_count());

  Report report = turn.report();
  report.status = diagnosis.status;
  report.fields = {{"clues", {clues}},
                   {"symmetry", {std::string(symmetry)}},
                   {"count", {diagnosis.count.solutions}},
                   {"count_is_exact", {diagnosis.count.is_exact}}};
  if (diagnosis.is_complete) add_details(diagnosis, report.fields);
  report.fields.push_back({"diagnosis", {joined}});
  report.line_fields = fmt::format("{}\t{} clues\t{}\t{}", status, clues, symmetry, joined);
  report.caption = fmt::format("Solutions: {}. Clues: {}. Symmetry: {}.", status, clues, symmetry);
  for (const std::string& finding : findings) (report.caption += '\n') += as_sentence(finding);
  turn.write(report);
  turn.require_unique(diagnosis.is_complete ? diagnosis.status : Status::unknown);
}

ExitCode run(const Arguments& arguments) {
  const std::uint64_t limit = arguments.integer(kCheckLimitFlag, 2).value_or(kDefaultLimit);
  const auto make_handler = [&]() -> Handler {
    const auto diagnoser = std::make_shared<Diagnoser>(rules_of(arguments), engine_of(arguments), limit);
    return [diagnoser](Turn& turn) { check(*diagnoser, turn); };
  };
  return run_batch(arguments, {writer_of(arguments, {"status", "clues", "symmetry", "minimal", "diagnosis"}),
                               make_handler});
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "give each puzzle's clues, symmetry and minimality, or say what is wrong with it",
          .operands = kPuzzleOperands,
          .example = "windoku check typed-from-the-paper.txt",
          .flags = {kCheckLimitFlag, kRulesFlag, kEngineFlag, kFormatFlag, kOutputFlag, kThreadsFlag,
                    kTimeLimitFlag},
          .run = run};
}

}  // namespace windoku::cli
