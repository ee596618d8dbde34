#include "windoku/service/commands/rules.hpp"

#include <fmt/format.h>

#include "windoku/formats/rules_in_words.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/shapes.hpp"
#include "windoku/service/command.hpp"
#include "windoku/service/reports/figure_report.hpp"
#include "windoku/solver/logic/explain/hidden_windows.hpp"

namespace windoku::service {
namespace {

void add_look(Look look, Json& json) {
  constexpr auto kNames = std::to_array<std::pair<Look, std::string_view>>({{Look::plain, "plain"},
                                                                            {Look::lattice, "plain"},
                                                                            {Look::frame, "frame"},
                                                                            {Look::broken_frame, "frame"},
                                                                            {Look::shade, "shade"},
                                                                            {Look::line, "line"},
                                                                            {Look::badge, "badge"},
                                                                            {Look::hidden, "hidden"}});
  json["look"] = std::ranges::find(kNames, look, [](const auto& named) { return named.first; })->second;
  if (look == Look::broken_frame) json["in_pieces"] = true;
}

// A name that can be had by joining others is left out, so that each can be switched on and off alone.
Json simple_names(std::string_view names, char separator) {
  Json simple = Json::array();
  for (const std::string& name :
       split(replaced(names, "windoku-x", fmt::format("windoku{}x", separator)), separator)) {
    if (name != "classic" && name != "..." && std::count(simple.begin(), simple.end(), name) == 0)
      simple.push_back(name);
  }
  return simple;
}

// The rows or columns that hold the hidden window, and the windows that fill the rest of them: drawn ones if
// there are such, else other hidden ones.
void add_proof(const House& hidden, const Rules& rules, Json& json) {
  for (const HouseKind filler : {HouseKind::window, HouseKind::hidden_window}) {
    for (const HouseKind line : {HouseKind::row, HouseKind::column}) {
      Json within;
      Json without;
      CellSet band;
      for (const House& house : rules.houses()) {
        if (house.kind != line || !house.cells.meets(hidden.cells)) continue;
        within.push_back(house.name());
        band |= house.cells;
      }
      for (const House& house : rules.houses()) {
        if (house.kind == filler && (band - hidden.cells).includes(house.cells))
          without.push_back(house.name());
      }
      if (without.empty()) continue;
      json.update({{"within", within}, {"without", without}});
      return;
    }
  }
}

Json outline_of(const House& house) {
  return {{"name", house.name()}, {"kind", name_of(house.kind)}, {"cells", house.cells}};
}

}  // namespace

Json geometry_of(const Rules& rules) {
  const logic::HouseMap board(rules.without_figures());
  Json houses = Json::array();
  for (const House& house : rules.houses()) {
    Json& json = houses.emplace_back(outline_of(house));
    add_look(look_of(house), json);
    if (house.kind != HouseKind::hidden_window) continue;
    json["reason"] = logic::introduction_of(house, board);
    add_proof(house, rules, json);
  }
  Json pairs = Json::array();
  for (const House& pair : rules.pairs()) pairs.push_back(outline_of(pair));
  Json geometry = {{"rules", rules.name()},
                   {"parts", simple_names(rules.name(), '+')},
                   {"choices", simple_names(kRulesFlag.value, '|')},
                   {"description", rules_in_words(rules)},
                   {"houses", houses},
                   {"pairs", pairs}};
  add_figures(rules, geometry);
  return geometry;
}

Command rules_command() {
  return {.name = "rules",
          .summary = "list the houses, pairs and figures of some rules",
          .flags = {kRulesFlag},
          .start = [](const Call& call) {
            Results results{.finished = 1};
            results.records.values.push_back(geometry_of(call.settings().rules()));
            results.records.values.back()["kinds"] = figure_kinds_json();
            return finished_work(std::move(results));
          }};
}

}  // namespace windoku::service
