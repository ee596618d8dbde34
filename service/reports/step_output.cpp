#include "windoku/service/reports/step_output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "windoku/formats/text.hpp"

namespace windoku::service {
namespace {

using logic::Step;

Json house_names(std::span<const House* const> houses) {
  Json names = Json::array();
  for (const House* house : houses) names.push_back(house->name());
  return names;
}

// The key is left out where there is none, as under plain rules.
void add_figures(const Step& step, Json& fields) {
  for (const Figure* figure : logic::figures_of(step)) fields["figures"].push_back(figure->spelling());
}

Json technique_fields(const Step& step) {
  return {{"technique", name_of(step.technique)}, {"rating", step.tenths / 10.0}};
}

Json fact_fields(const logic::Fact& fact) {
  Json fields = fact.candidate;
  fields["holds"] = fact.holds;
  return fields;
}

Json all_fields(const Step& step);

Json branch_list(const logic::Branch& branch) {
  Json links = Json::array();
  for (const logic::Inference& link : branch) {
    Json& fields = links.emplace_back(fact_fields(link.fact));
    fields["because"] = Json::array();
    for (const logic::Fact& reason : link.because) fields["because"].push_back(fact_fields(reason));
    if (link.house != nullptr) fields["house"] = link.house->name();
    if (link.figure != nullptr) fields["figure"] = link.figure->spelling();
    if (link.pattern) fields["pattern"] = all_fields(*link.pattern);
  }
  return links;
}

Json all_fields(const Step& step) {
  Json fields = technique_fields(step);
  fields["placements"] = Json::array();
  if (step.placed) fields["placements"].push_back(*step.placed);
  fields["eliminations"] = step.struck.list();
  fields["houses"] = house_names(step.houses);
  fields["cells"] = step.cells;
  fields["digits"] = step.digits;
  add_figures(step, fields);
  if (!step.covers.empty()) fields["covers"] = house_names(step.covers);
  if (!step.pivots.empty()) fields["pivots"] = step.pivots;
  if (!step.partners.empty()) fields["partners"] = step.partners;
  if (!step.escapes.empty()) fields["escapes"] = step.escapes;
  for (const auto& [house, from, to] : step.links)
    fields["strong_links"].push_back({{"house", house->name()}, {"from", from}, {"to", to}});
  for (const logic::Branch& branch : step.branches) fields["chains"].push_back(branch_list(branch));
  return fields;
}

std::string title_of(const Step& step) {
  return fmt::format("{} ({})", capitalised(name_of(step.technique)), Rating{step.tenths}.to_string());
}

}  // namespace

std::string text_of(const logic::ExplainedStep& told, Detail detail) {
  logic::Lines lines = told.introductions;
  if (detail == Detail::all) {
    lines.insert(lines.end(), told.hidden.remarks.begin(), told.hidden.remarks.end());
    lines.insert(lines.end(), told.argument.begin(), told.argument.end());
    const bool is_short = lines.size() == 1;
    return fmt::format("{}:{}{}", title_of(told.step), is_short ? ' ' : '\n', fmt::join(lines, "\n"));
  }
  std::string hint = logic::where_to_look(told.step);
  if (!told.hidden.windows.empty())
    hint += fmt::format(" Keep {} in mind.", logic::listed(told.hidden.windows));
  if (detail == Detail::why) hint += fmt::format(" {}: {}", title_of(told.step), idea_of(told.step));
  if (const DigitSet digits = logic::digits_to_look_at(told.step); detail == Detail::why && !digits.empty())
    hint += fmt::format(" It is about the digit{} {}.", digits.is_single() ? "" : "s", logic::listed(digits));
  lines.insert(lines.begin(), hint);
  return fmt::format("{}", fmt::join(lines, "\n"));
}

Json json_of(const logic::ExplainedStep& told, Detail detail) {
  const Step& step = told.step;
  Json fields;
  if (detail == Detail::all) {
    fields = all_fields(step);
    fields["hidden_window_eliminations"] = told.hidden.struck.list();
  } else {
    if (detail == Detail::why) fields = technique_fields(step);
    fields["houses"] = house_names(step.houses);
    fields["cells"] = logic::cells_to_look_at(step);
    add_figures(step, fields);
    if (const DigitSet digits = logic::digits_to_look_at(step); detail == Detail::why && !digits.empty())
      fields["digits"] = digits;
  }
  fields["hidden_windows"] = house_names(told.hidden.windows);
  fields["text"] = text_of(told, detail);
  return fields;
}

}  // namespace windoku::service
