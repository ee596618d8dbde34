#include "windoku/formats/write/report_json.hpp"

#include "windoku/formats/markers.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {

void to_json(Json& json, Cell cell) { json = cell.name(); }
void to_json(Json& json, Digit digit) { json = digit.value(); }

void to_json(Json& json, Placement placement) {
  json["cell"] = placement.cell;
  json["digit"] = placement.digit;
}

void to_json(Json& json, CellSet cells) {
  json = Json::array();
  for (const Cell cell : cells) json.push_back(cell);
}

void to_json(Json& json, DigitSet digits) {
  json = Json::array();
  for (const Digit digit : digits) json.push_back(digit);
}

void to_json(Json& json, const Candidates& candidates) {
  json = Json::array();
  for (const Cell cell : kCells) {
    std::string digits;
    if (const auto placed = candidates.grid()[cell]) digits += placed->symbol();
    for (const Digit digit : candidates.digits(cell)) digits += digit.symbol();
    json.push_back(std::move(digits));
  }
}

Json json_of(const Report& report) {
  Json json;
  if (report.puzzle) json["puzzle"] = Puzzle(*report.puzzle, report.struck).to_string();
  if (!report.puzzle) json["status"] = "invalid";
  if (report.status) json["status"] = name_of(*report.status);
  if (report.solution) json["solution"] = report.solution->to_string();
  if (report.second_solution) json["second_solution"] = report.second_solution->to_string();
  if (report.fields.is_object()) json.update(report.fields);
  if (!report.note.empty()) json["note"] = report.note;
  if (report.puzzle && report.rules.variant() != Variant::windoku) json[kRulesKey] = report.rules.name();
  return json;
}

std::string json_text(const Json& json) {
  const std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string printable;
  append_printable(text, printable);
  // JSON lets the control characters from U+007F to U+009F stand as they are, and a terminal obeys some.
  return printable == text ? text : ascii_json_text(json);
}

std::string ascii_json_text(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace windoku
