#include "windoku/formats/read/line_reader.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/one_line.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

bool is_markup(std::string_view line) { return trimmed(line).starts_with('<'); }

}  // namespace

void LineReader::take(std::string_view line, std::vector<Record>& records) {
  if (!is_utf8(line))
    return refuse("the line is not UTF-8; save the file as UTF-8 text or as CSV UTF-8", records);
  ++number_;
  const std::size_t first = records.size();
  if (!table_.has_header() && !json_.is_open() && opens_with_packed_cells(line) && !is_candidate_row(line)) {
    close_grids(records);
    read_packed_line(line, gate_, records.emplace_back());
    records.back().line = number_;
    forget_title();
  } else {
    if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
    if (table_.runs_on() || !take_json(line, records)) return take_plain(line, records);
  }
  heading_.hand_down(std::span(records).subspan(first));
}

// Spares most puzzles the call: in a row of candidates, the first digit stands at its own place.
bool LineReader::is_candidate_row(std::string_view line) const {
  for (const Digit digit : kDigits) {
    if (is_clue_symbol(line[digit.index()]))
      return line[digit.index()] == digit.symbol() && read_candidate_row(line, rows_.is_open());
  }
  return false;
}

void LineReader::refuse(std::string problem, std::vector<Record>& records) {
  close(records);
  add_record({.problem = std::move(problem)}, ++number_, records);
  heading_.hand_down(std::span(records).last(1));
}

void LineReader::close(std::vector<Record>& records) {
  const std::size_t first = records.size();
  close_grids(records);
  json_.close(records);
  if (std::optional<Record> record = table_.close()) records.push_back(std::move(*record));
  heading_.hand_down(std::span(records).subspan(first));
}

bool LineReader::take_json(std::string_view line, std::vector<Record>& records) {
  if (!json_.is_open() && !JsonInput::opens(line)) return false;
  close_grids(records);
  forget_title();
  if (auto code = json_.take(line, number_, records)) take_source_code(std::move(*code), records);
  return true;
}

void LineReader::take_source_code(JsonInput::Leftover code, std::vector<Record>& records) {
  const std::size_t count = records.size();
  number_ = code.first_line - 1;
  for (std::string_view rest = code.text; !rest.empty(); rest.remove_prefix(rest.find('\n') + 1)) {
    ++number_;
    take_plain(rest.substr(0, rest.find('\n')), records);
  }
  close(records);
  if (records.size() > count && records.back().problem_kind != ProblemKind::unknown_layout) return;
  records.resize(count);
  records.push_back(std::move(code.refusal));
}

void LineReader::take_plain(std::string_view line, std::vector<Record>& records) {
  const std::size_t first = records.size();
  const LineKind kind = sort_plain(line, records);
  heading_.hand_down(std::span(records).subspan(first));
  if (kind != LineKind::part_of_record) heading_.take(kind, line, number_);
}

LineKind LineReader::sort_plain(std::string_view line, std::vector<Record>& records) {
  if (!table_.runs_on() && Heading::is_rules(line)) {
    close_grids(records);
    return LineKind::rules;
  }
  if (!table_.runs_on() && title_.take_gap(line)) {
    rows_.add_gap(records);
    if (!trimmed(line).empty()) return LineKind::comment;
    table_.expect_no_record();
    return LineKind::blank;
  }
  if (!table_.has_header()) return take_sketch(Sketch(line), records);
  auto [is_taken, record] = table_.take(line, number_, gate_);
  if (record) {
    const std::size_t first_line = record->line;
    add_record(std::move(*record), first_line, records);
  }
  return is_taken ? LineKind::part_of_record : take_sketch(Sketch(line), records);
}

LineKind LineReader::take_sketch(const Sketch& sketch, std::vector<Record>& records) {
  if (is_rule(sketch)) return LineKind::part_of_record;
  const bool has_long_word =
      std::ranges::any_of(sketch.words(), [](const Word& word) { return word.cells > kCellCount / 4; });
  const bool is_invalid = is_marked_invalid(sketch.line());
  if (!is_invalid && take_wide_row(sketch, records)) return LineKind::part_of_record;
  std::optional<Row> row;
  if (sketch.words().size() <= kSide)
    row = read_candidate_row(sketch.joined(sketch.words()), rows_.is_open());
  if (!row && !has_long_word && !is_invalid) row = read_fields(sketch);
  if (!row && !has_long_word) row = read_marked_row(sketch);
  if (!row) {
    std::optional<Record> record = read_one_line(sketch, gate_);
    if (!(record && record->puzzle) && take_strings(sketch, records)) return LineKind::part_of_record;
    if (record) {
      add_record(std::move(*record), number_, records);
      return LineKind::part_of_record;
    }
    row = read_plain_row(sketch);
  }
  if (!row) row = read_lettered_row(sketch);
  if (row) {
    heading_.take(LineKind::text, sketch.line(), number_);  // for a remark beside the row
    add_row(std::move(*row), records);
    return LineKind::part_of_record;
  }
  take_text(sketch, records);
  return LineKind::text;
}

bool LineReader::take_wide_row(const Sketch& sketch, std::vector<Record>& records) {
  const std::vector<std::string> fields = WideRows::fields_of(sketch);
  std::optional<Record> record = wide_rows_.read(fields, gate_);
  if (!record) return wide_rows_.take_header(fields);
  add_record(std::move(*record), number_, records);
  return true;
}

// Whatever code stands around them, strings hold rows, or pieces of a puzzle that is cut anywhere.
bool LineReader::take_strings(const Sketch& sketch, std::vector<Record>& records) {
  std::string cells = is_markup(sketch.line()) ? "" : quoted_cells(sketch);
  if (cells.empty() || cells.size() > kCellCount) return false;
  if (string_.cells.size() + cells.size() > kCellCount) close_string(records);
  if (string_.cells.empty() && cells.size() == kSide) {
    add_row({.cells = std::move(cells)}, records);
    return true;
  }
  if (string_.cells.empty() && cells.size() < std::size_t{2} * kSide)
    return false;  // a mistyped row, or a number
  if (string_.cells.empty()) string_.line = number_;
  string_.cells += cells;
  if (string_.cells.size() == kCellCount) close_string(records);
  return true;
}

void LineReader::close_string(std::vector<Record>& records) {
  if (!string_.cells.empty())
    add_record(record_of_cells(std::exchange(string_.cells, "")), string_.line, records);
}

void LineReader::close_grids(std::vector<Record>& records) {
  close_string(records);
  rows_.close(records);
}

// Markup, bare numbers and lines such as "r1c2=5" are data, and enough of it could be a puzzle.
void LineReader::count_stray_cells(const Sketch& sketch, std::vector<Record>& records) {
  constexpr std::size_t kFewestStrayCells = 11;
  const bool is_data = is_markup(sketch.line()) ||
                       replaced(trimmed(sketch.line()), " = ", "=").find(' ') == std::string::npos ||
                       std::ranges::all_of(sketch.words(), &Word::is_cells);
  if (!is_data || stray_cells_ >= kFewestStrayCells) return;
  for (const Word& word : sketch.words()) {
    const bool is_digits = sketch.symbols(word).find_first_of("0123456789") != std::string_view::npos;
    stray_cells_ += word.is_cells() && is_digits && word.size <= kSide ? word.size : 0;
  }
  if (stray_cells_ < kFewestStrayCells) return;
  rows_.close(records);
  records.emplace_back(unknown_layout()).line = number_;
}

void LineReader::take_text(const Sketch& sketch, std::vector<Record>& records) {
  if (sketch.words().empty()) return rows_.add_gap(records);
  close_string(records);
  rows_.add_text(records);
  count_stray_cells(sketch, records);
  table_.take_text(sketch.line());
  title_.take_text(sketch.line());
}

void LineReader::add_row(Row row, std::vector<Record>& records) {
  close_string(records);
  table_.expect_no_record();
  rows_.add({std::move(row), number_, title_.text()}, records);
  forget_title();
}

void LineReader::add_record(Record&& record, std::size_t line, std::vector<Record>& records) {
  close_grids(records);
  record.line = line;
  if (record.note.empty() && !record.puzzle) record.note = title_.marked();
  records.push_back(std::move(record));
  forget_title();
}

void LineReader::forget_title() {
  stray_cells_ = 0;
  title_.forget();
}

}  // namespace windoku
