#include "windoku/formats/write/writer.hpp"

#include <algorithm>

#include "windoku/formats/csv.hpp"
#include "windoku/formats/fpuzzles_figures.hpp"
#include "windoku/formats/line_fields.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/beside/grids.hpp"
#include "windoku/formats/read/beside/rule_words.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/formats/write/grid_view.hpp"
#include "windoku/formats/write/link.hpp"
#include "windoku/formats/write/report_json.hpp"

namespace windoku {
namespace {

std::string cells_of(const Report& report) {
  if (!report.puzzle) return std::string(kInvalidMark);
  return report.struck.empty() ? report.puzzle->to_string()
                               : Puzzle(*report.puzzle, report.struck).to_string();
}

// With a space after it, the field also keeps a note that holds another from passing for the rules.
bool has_rules_field(const Report& report) {
  return report.puzzle &&
         (report.names_rules || report.rules.variant() == Variant::composed || find_rules_field(report.note));
}

void append_line(const Report& report, std::string& text) {
  text += report.solution_leads ? report.solution->to_string() : cells_of(report);
  const std::size_t tail = text.size() + 1;
  if (!report.line_fields.empty()) (text += '\t') += report.line_fields;
  if (has_rules_field(report)) ((text += '\t') += kRulesField) += report.rules.name();
  if (!report.note.empty()) {
    const std::size_t start = (text += '\t').size();
    append_printable(report.note, text);
    const std::string_view note = std::string_view(text).substr(start);
    // A space keeps a note such as "unique" from reading back as a field, a grid in it as a puzzle or a map,
    // and "rules=x" as rules.
    if (without_line_fields(std::string_view(text).substr(tail)).size() < note.size() ||
        (report.puzzle && find_rules_field(note)) ||
        (report.puzzle && report.line_fields.empty() && !stays_note(*report.puzzle, note)))
      text.insert(start, 1, ' ');
  }
  text += '\n';
}

void append_note_line(std::string_view mark, const Report& report, std::string& text) {
  if (report.note.empty()) return;
  append_printable(report.note, text += mark);
  text += '\n';
}

void append_grid(const Writer& writer, const Report& report, std::string& text) {
  append_note_line(kGridNoteMark, report, text);
  if (report.puzzle) {
    if (report.rules.variant() != Variant::windoku) ((text += kGridRulesMark) += report.rules.name()) += '\n';
    append_grid_view(report, writer.colour, text);
  } else {
    (text += kInvalidMark) += '\n';
  }
  for (std::string_view rest = report.caption; !rest.empty(); text += '\n') {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    append_printable(line, text);
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  text += '\n';
}

void append_csv_value(const Json& value, std::string& text) {
  std::string field;
  append_printable(value.is_string() ? value.get<std::string>() : json_text(value), field);
  if (needs_apostrophe(field)) field.insert(0, 1, '\'');
  append_csv_field(field, text);
}

void append_csv(const Writer& writer, const Report& report, std::string& text) {
  const Json fields = json_of(report);
  const auto append_column = [&](std::string_view key) {
    text += ',';
    const auto field = fields.find(key);
    if (field != fields.end()) append_csv_value(*field, text);
  };
  text += cells_of(report);
  std::ranges::for_each(writer.columns, append_column);
  append_column("note");
  text += ',';
  if (report.puzzle) text += report.rules.name();
  std::ranges::for_each(writer.later_columns, append_column);
  text += '\n';
}

void append_sdk(const Report& report, std::string& text) {
  append_note_line(kSdkNoteMark, report, text);
  const std::string cells = cells_of(report);
  for (std::size_t start = 0; start < cells.size(); start += kSide) text.append(cells, start, kSide) += '\n';
}

}  // namespace

std::string_view name_of(Format format) {
  constexpr std::array<std::string_view, kFormats.size()> kNames = {"line", "grid", "csv",       "json",
                                                                    "sdm",  "sdk",  "sudokupad", "fpuzzles"};
  return kNames.at(static_cast<std::size_t>(format));
}

std::string bare_line(const Grid& puzzle, const Rules& rules) {
  std::string text;
  append_line({.puzzle = puzzle, .rules = rules}, text);
  text.pop_back();
  return text;
}

std::string Writer::header() const {
  if (format != Format::csv) return "";
  std::string text = "puzzle";
  for (const std::string_view column : columns) (text += ',') += column;
  (text += ",note,") += kRulesKey;
  for (const std::string_view column : later_columns) (text += ',') += column;
  return text + '\n';
}

std::optional<std::string> Writer::obstacle_to(const Report& report) const {
  if (format <= Format::json || !report.puzzle) return std::nullopt;
  const std::string start = "the " + std::string(name_of(format)) + " format cannot hold ";
  if (format >= Format::sudokupad) {
    if (const std::optional<std::string> unclear = unclear_in_link(report.rules)) return start + *unclear;
    const Puzzle puzzle(*report.puzzle, report.struck);
    const auto dead = std::ranges::find(kCells, DigitSet(), [&](Cell cell) { return puzzle.allowed(cell); });
    if (dead == kCells.end()) return std::nullopt;
    return start + "pencil marks that leave " + dead->name() + " no digit";
  }
  if (!report.struck.empty()) return start + "pencil marks";
  if (report.rules.variant() == Variant::composed) return start + "the rules " + report.rules.short_name();
  return std::nullopt;
}

bool Writer::leaves_out_rules(const Report& report) const {
  if (report.rules.variant() == Variant::windoku || report.rules.variant() == Variant::composed) return false;
  return format == Format::sdm || format == Format::sdk ||
         (format == Format::line && !has_rules_field(report));
}

void Writer::append(const Report& report, std::string& text) const {
  switch (format) {
    case Format::line:
      return append_line(report, text);
    case Format::grid:
      return append_grid(*this, report, text);
    case Format::csv:
      return append_csv(*this, report, text);
    case Format::sdk:
      return append_sdk(report, text);
    case Format::json:
      text += json_text(json_of(report));
      break;
    case Format::sdm:
      text += replaced(cells_of(report), ".", "0");  // some apps skip a line with dots
      break;
    case Format::sudokupad:
      text += report.puzzle ? sudokupad_link(report) : kInvalidMark;
      break;
    case Format::fpuzzles:
      text += report.puzzle ? fpuzzles_link(report) : kInvalidMark;
      break;
  }
  text += '\n';
}

}  // namespace windoku
