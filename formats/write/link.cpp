#include "windoku/formats/write/link.hpp"

#include <map>
#include <vector>

#include "windoku/formats/fpuzzles_keys.hpp"
#include "windoku/formats/lz_string.hpp"
#include "windoku/formats/rules_in_words.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/formats/write/link_figures.hpp"
#include "windoku/formats/write/report_json.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace {

Json grid_of(const Puzzle& puzzle, const Rules& rules) {
  Json rows;
  for (const Cell cell : kCells) {
    Json entry = Json::object();
    if (const auto clue = puzzle.clues[cell]) {
      entry = {{"value", *clue}, {"given", true}};
    } else if (puzzle.allowed(cell) != DigitSet::all()) {
      entry[kGivenMarksKey] = puzzle.allowed(cell);
      entry[kShownMarksKey] = puzzle.allowed(cell);
    }
    rows[cell.row()].push_back(entry);
  }
  for (const House& house : rules.houses()) {
    if (house.kind != HouseKind::region) continue;
    for (const Cell cell : house.cells - shapes_of(HouseKind::box)[house.number - 1].cells)
      rows[cell.row()][cell.column()]["region"] = house.number - 1;
  }
  return rows;
}

Json cell_names(CellSet cells) { return link_names(std::vector<Cell>(cells.begin(), cells.end())); }

// The sites shade all extra houses alike. So where there are several, each but a window has a letter in the
// corner of its cells, as the value of a cage with no outline.
void add_extra_houses(const std::vector<House>& houses, Json& fields) {
  constexpr int kLetters = 26;
  std::map<int, std::string> letters;
  int count = 0;
  for (const House& house : houses) {
    fields[kExtraHousesKey].push_back({{"cells", cell_names(house.cells)}});
    if (houses.size() == 1 || house.kind == HouseKind::window) continue;
    for (const Cell cell : house.cells)
      letters[cell.index()]
          .append(1, static_cast<char>('a' + count % kLetters))
          .append(count / kLetters, '\'');
    ++count;
  }
  for (const auto& [index, text] : letters) {
    fields[kDrawnCagesKey].push_back({{"cells", cell_names({Cell(index)})},
                                      {"value", text},
                                      {"fontC", "#000000"},
                                      {"outlineC", "#00000000"},
                                      {kDrawingSourceKey, kHouseLetterSource}});
  }
}

void add_rule_keys(const Rules& rules, Json& fields) {
  // In a jigsaw, a site may take the groups' places from the regions.
  const bool lists_groups = rules.has(HouseKind::region);
  for (const RuleFlag& flag : kRuleFlags) {
    if (rules.has(flag.kind) && (!lists_groups || flag.kind != HouseKind::disjoint_group))
      fields[flag.key] = true;
  }
  std::vector<House> extra;
  for (const House& house : rules.houses()) {
    if (house.kind == HouseKind::diagonal) fields[kDiagonalKeys.at(house.number - 1)] = true;
    if (house.kind == HouseKind::window || look_of(house) == Look::badge ||
        (lists_groups && house.kind == HouseKind::disjoint_group))
      extra.push_back(house);
  }
  add_extra_houses(extra, fields);
  for (const Figure& figure : rules.figures()) add_link_figure(figure, fields);
}

std::string payload_of(const Report& report) {
  Json fields = {{"size", kSide}};
  if (!report.note.empty()) fields["title"] = report.note;
  fields["ruleset"] = rules_in_words(report.rules);
  fields["grid"] = grid_of({*report.puzzle, report.struck}, report.rules);
  add_rule_keys(report.rules, fields);
  if (report.solution) {
    for (const Placement entry : report.solution->clues()) fields["solution"].push_back(entry.digit);
  }
  return lz_compress(ascii_json_text(fields));
}

}  // namespace

std::string fpuzzles_link(const Report& report) {
  return "https://www.f-puzzles.com/?load=" + payload_of(report);
}

std::string sudokupad_link(const Report& report) {
  return "https://sudokupad.app/?puzzleid=fpuzzles" +
         replaced(replaced(replaced(payload_of(report), "+", "%2B"), "/", "%2F"), "=", "%3D");
}

}  // namespace windoku
