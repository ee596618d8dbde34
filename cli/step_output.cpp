#include "windoku/cli/step_output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "windoku/formats/text.hpp"

namespace windoku::cli {
namespace {

using logic::Step;

Value value_of(const House* house) { return {house->name()}; }
Value value_of(const logic::Fact& fact);
Value value_of(const logic::StrongLink& link);
Value value_of(const logic::Inference& link);
Value value_of(const logic::Branch& branch);

template <typename Items>
Value list_of(const Items& items) {
  Value::List list;
  for (const auto& item : items) list.push_back(value_of(item));
  return {std::move(list)};
}

Value::Object technique_fields(const Step& step) {
  return {{"technique", {std::string(name_of(step.technique))}}, {"rating", {step.tenths / 10.0}}};
}

Value::Object all_fields(const Step& step) {
  Value::Object fields = technique_fields(step);
  fields.push_back({"placements", step.placed ? list_of(std::array{*step.placed}) : Value{Value::List()}});
  fields.push_back({"eliminations", list_of(step.struck.list())});
  fields.push_back({"houses", list_of(step.houses)});
  fields.push_back({"cells", list_of(step.cells)});
  fields.push_back({"digits", list_of(step.digits)});
  if (!step.covers.empty()) fields.push_back({"covers", list_of(step.covers)});
  if (!step.links.empty()) fields.push_back({"strong_links", list_of(step.links)});
  if (!step.branches.empty()) fields.push_back({"chains", list_of(step.branches)});
  return fields;
}

Value value_of(const logic::Fact& fact) {
  const auto [cell, digit] = fact.candidate;
  return {Value::Object{{"cell", value_of(cell)}, {"digit", value_of(digit)}, {"holds", {fact.holds}}}};
}

Value value_of(const logic::StrongLink& link) {
  return {
      Value::Object{{"house", value_of(link.house)}, {"from", list_of(link.from)}, {"to", list_of(link.to)}}};
}

Value value_of(const logic::Inference& link) {
  Value value = value_of(link.fact);
  auto& fields = std::get<Value::Object>(value.content);
  fields.push_back({"because", list_of(link.because)});
  if (link.house != nullptr) fields.push_back({"house", value_of(link.house)});
  if (link.pattern) fields.push_back({"pattern", {all_fields(*link.pattern)}});
  return value;
}

Value value_of(const logic::Branch& branch) { return list_of(branch); }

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
  lines.insert(lines.begin(), hint);
  return fmt::format("{}", fmt::join(lines, "\n"));
}

Value value_of(const logic::ExplainedStep& told, Detail detail) {
  const Step& step = told.step;
  Value::Object fields;
  if (detail == Detail::all) {
    fields = all_fields(step);
    fields.push_back({"hidden_window_eliminations", list_of(told.hidden.struck.list())});
  } else {
    if (detail == Detail::why) fields = technique_fields(step);
    fields.push_back({"houses", list_of(step.houses)});
    fields.push_back({"cells", list_of(step.houses.empty() ? step.cells : CellSet())});
  }
  fields.push_back({"hidden_windows", list_of(told.hidden.windows)});
  fields.push_back({"text", {text_of(told, detail)}});
  return {std::move(fields)};
}

Value value_of(CellSet cells) { return list_of(cells); }

}  // namespace windoku::cli
