#include "windoku/service/exclusion.hpp"

#include <fmt/format.h>

#include "windoku/puzzle/canonical.hpp"
#include "windoku/service/input.hpp"

namespace windoku::service {

Traits::Traits(const Puzzle& puzzle, const Rules& rules, const Verdict& verdict, Toolbox& tools) {
  const Rules houses = rules.without_figures();
  const Canonicalizer& canonical = tools.get<Canonicalizer>(houses);
  const bool has_canonical_form = rules.only_forbid_repeats() && !puzzle.has_marks();
  form = (has_canonical_form ? canonical(puzzle.clues).to_string() : puzzle.to_string()) + rules.name();
  if (rules.only_forbid_repeats()) cells = puzzle.to_string();
  if (verdict.status == Status::unique) {
    // The very same answer is a repeat under any rules.
    solutions = {canonical(*verdict.solution).to_string() + houses.name(), verdict.solution->to_string()};
  } else {
    warning = fmt::format(
        "warning: the puzzle has {} under the rules {}, so only its clues are compared; if it has others, "
        "give --rules",
        verdict.status == Status::none ? "no solution" : "several solutions", rules.short_name());
  }
}

std::optional<Exclusion> Exclusion::read(const Options& options, const Settings& settings, Toolbox& tools,
                                         std::vector<std::string>& remarks) {
  TextInput input;
  for (const auto& [text, origin] : options.all(kExcludeFlag)) input.texts.push_back({origin, text});
  RecordStream records(input, settings.cutoff);
  Exclusion exclusion;
  for (Portion portion; !(portion = records.next(1)).records.empty();) {
    const Record& record = portion.records.front();
    const std::string place = portion.locate(record);
    if (!record.puzzle) throw Failure(fmt::format("--exclude cannot read {}: {}", place, record.problem));
    const Puzzle puzzle(*record.puzzle, record.struck);
    const Rules rules = settings.rules_for(record);
    const Verdict verdict = tools.get<Solver>(rules, Engine::hybrid).solve(puzzle, settings.cutoff);
    if (verdict.status == Status::unknown || settings.cutoff.reached()) return std::nullopt;
    const Traits traits(puzzle, rules, verdict, tools);

    std::vector<std::string> warnings =
        settings.warnings_about(record, [&](const Cutoff&) { return verdict; });
    if (traits.warning) warnings.push_back(*traits.warning);
    for (const std::string& warning : warnings) remarks.push_back(fmt::format("{}: {}", place, warning));
    exclusion.forms_.try_emplace(traits.form, place);
    // It may have lost its rules on the way into the file.
    if (traits.warning && !traits.cells.empty()) exclusion.forms_.try_emplace(traits.cells, place);
    for (const std::string& solution : traits.solutions) exclusion.solutions_.try_emplace(solution, place);
  }
  if (records.was_cut_off()) return std::nullopt;
  return exclusion;
}

std::optional<std::string> Exclusion::objection_to(const Traits& traits) const {
  if (const auto found = forms_.find(traits.form); found != forms_.end())
    return "it is equivalent to " + found->second;
  if (const auto found = forms_.find(traits.cells); found != forms_.end())
    return "it has the same clues as " + found->second;
  for (const std::string& solution : traits.solutions) {
    if (const auto found = solutions_.find(solution); found != solutions_.end())
      return "it has essentially the same solution as " + found->second;
  }
  return std::nullopt;
}

}  // namespace windoku::service
