#include "windoku/formats/read/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "windoku/formats/csv.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/beside.hpp"
#include "windoku/formats/read/one_line.hpp"
#include "windoku/formats/read/pairing.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

// Bounds what a stray quote can swallow, and the time spent on parsing it again at each line.
constexpr std::size_t kMostRecordLines = 100;

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

// "#12 ..." opens with an id.
bool is_comment(std::string_view text) {
  if (text.starts_with('#')) return text.size() == 1 || text[1] < '0' || text[1] > '9';
  return text.starts_with("//") || text.starts_with("```") || text.starts_with("sep=") || text == "[Puzzle]";
}

bool is_markup(std::string_view line) { return trimmed(line).starts_with('<'); }

}  // namespace

void LineReader::take(std::string_view line, std::vector<Record>& records) {
  if (!is_utf8(line))
    return refuse("the line is not UTF-8; save the file as UTF-8 text or as CSV UTF-8", records);
  ++number_;
  if (!table_ && !json_.is_open() && opens_with_packed_cells(line) && !is_candidate_row(line))
    return add_record(read_packed_line(line, names_), number_, records);
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  if (!open_record_.empty() || !take_json(line, records)) take_plain(line, records);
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
}

void LineReader::close(std::vector<Record>& records) {
  close_strings(records);
  rows_.close(records);
  json_.close(records);
  if (!std::exchange(open_record_, "").empty())
    add_record({.problem = "a quote opens a field and none closes it"}, open_record_line_, records);
}

bool LineReader::take_json(std::string_view line, std::vector<Record>& records) {
  if (!json_.is_open() && !JsonInput::opens(line)) return false;
  close_strings(records);
  rows_.close(records);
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
  if (records.size() > count && records.back().problem != kUnknownLayout) return;
  records.resize(count);
  records.push_back(std::move(code.refusal));
}

void LineReader::take_plain(std::string_view line, std::vector<Record>& records) {
  if (open_record_.empty() && (take_rules(line, records) || take_comment(line, records))) return;
  if (!take_table_record(line, records)) take_sketch(Sketch(line), records);
}

// One word names the rules. More are prose, or a puzzle.
bool LineReader::take_rules(std::string_view line, std::vector<Record>& records) {
  const std::string_view text = trimmed(line, " \t,;");
  for (const std::string_view mark : {kGridRulesMark, kRulesField}) {
    if (lower_case(text.substr(0, mark.size())) != lower_case(mark)) continue;
    const std::string_view names = trimmed(text.substr(mark.size()));
    if (replaced(names, " + ", "+").find_first_of(" \t,;|") != std::string::npos) return false;
    close_strings(records);
    rows_.close(records);
    records.push_back({.problem = std::string(kLoneRules), .note = std::string(names), .line = number_});
    return true;
  }
  return false;
}

bool LineReader::take_comment(std::string_view line, std::vector<Record>& records) {
  const std::string_view text = trimmed(line);
  const auto is_note_mark = [&](std::string_view mark) {
    if (text.starts_with(mark)) extend_note(marked_note_, trimmed(text.substr(mark.size())));
    return text.starts_with(mark);
  };
  const bool is_blank =
      text.empty() && std::ranges::count(line, '\t') < kSide - 1;  // more tabs are an empty row
  // SudoCue leaves out the space.
  if (!is_note_mark(kGridNoteMark) && !is_note_mark(trimmed(kSdkNoteMark)) && !is_comment(text) && !is_blank)
    return false;
  rows_.add_gap(records);
  title_.clear();
  follows_text_ = false;
  expects_table_record_ &= !is_blank;
  return true;
}

// A title such as "Sudoku, easy" passes for a header, so unless a record is expected, a line must also have
// the table's shape.
bool LineReader::take_table_record(std::string_view line, std::vector<Record>& records) {
  if (!table_) return false;
  const bool runs_on = !open_record_.empty();
  if (!runs_on) open_record_line_ = number_;
  (open_record_ += runs_on ? "\n" : "") += line;
  if (open_record_.size() > kMostInputBytes || number_ - open_record_line_ >= kMostRecordLines) {
    close(records);
    return true;
  }
  // Only an odd number of quotes can close the field.
  if (runs_on && std::ranges::count(line, '"') % 2 == 0) return true;
  const auto fields = split_csv(open_record_, table_->separator);
  if (!fields) return true;
  open_record_.clear();

  Record record = table_->read(*fields, names_);
  if (!record.puzzle && !runs_on && !line.starts_with(kInvalidMark)) {
    const Sketch sketch(line);
    if (is_rule(sketch) || read_fields(sketch) || Table::of_header(line)) return false;
    if (sketch.words().empty()) return fields->size() > 1;
    const bool is_attempt = read_one_line(sketch, names_).has_value();
    const bool has_shape =
        fields->size() == table_->column_names.size() || (is_attempt && fields->size() > 1);
    if (!has_shape && (!expects_table_record_ || is_attempt || read_plain_row(sketch))) return false;
  }
  expects_table_record_ |= fields->size() > 1;
  add_record(std::move(record), open_record_line_, records);
  return true;
}

void LineReader::take_sketch(const Sketch& sketch, std::vector<Record>& records) {
  if (is_rule(sketch)) return;
  const bool has_long_word =
      std::ranges::any_of(sketch.words(), [](const Word& word) { return word.cells > kCellCount / 4; });
  const bool is_marked_invalid = sketch.line().starts_with(kInvalidMark);
  if (!is_marked_invalid && take_wide_row(sketch, records)) return;
  std::optional<Row> row;
  if (sketch.words().size() <= kSide)
    row = read_candidate_row(sketch.joined(sketch.words()), rows_.is_open());
  if (!row && !has_long_word && !is_marked_invalid) row = read_fields(sketch);
  if (!row && !has_long_word) row = read_marked_row(sketch);
  if (!row) {
    std::optional<Record> record = read_one_line(sketch, names_);
    if (!(record && record->puzzle) && take_strings(sketch, records)) return;
    if (record) return add_record(std::move(*record), number_, records);
    row = read_plain_row(sketch);
  }
  if (!row) row = read_lettered_row(sketch);
  if (row) return add_row(std::move(*row), records);
  if (sketch.words().empty()) return rows_.add_gap(records);
  take_text(sketch, records);
}

bool LineReader::take_wide_row(const Sketch& sketch, std::vector<Record>& records) {
  const std::vector<std::string> fields = WideRows::fields_of(sketch);
  std::optional<Record> record = wide_rows_.read(fields);
  if (!record) return wide_rows_.take_header(fields);
  read_rules_in_note(*record, names_);
  read_grids_in_note(*record);
  add_record(std::move(*record), number_, records);
  return true;
}

// Whatever code stands around them, strings hold rows, or pieces of a puzzle that is cut anywhere.
bool LineReader::take_strings(const Sketch& sketch, std::vector<Record>& records) {
  std::string cells = is_markup(sketch.line()) ? "" : quoted_cells(sketch);
  if (cells.empty() || cells.size() > kCellCount) return false;
  if (strings_.size() + cells.size() > kCellCount) close_strings(records);
  if (strings_.empty() && cells.size() == kSide) {
    add_row({.cells = std::move(cells)}, records);
    return true;
  }
  if (strings_.empty() && cells.size() < std::size_t{2} * kSide) return false;  // a mistyped row, or a number
  if (strings_.empty()) strings_line_ = number_;
  strings_ += cells;
  if (strings_.size() == kCellCount) close_strings(records);
  return true;
}

void LineReader::close_strings(std::vector<Record>& records) {
  if (!strings_.empty()) add_record(record_of_cells(std::exchange(strings_, "")), strings_line_, records);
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
  records.push_back({.problem = std::string(kUnknownLayout), .line = number_});
}

// A single line of text right above a grid is its title. Several may be remarks on the grid before.
void LineReader::take_text(const Sketch& sketch, std::vector<Record>& records) {
  const std::string_view line = sketch.line();
  close_strings(records);
  rows_.add_text(records);
  count_stray_cells(sketch, records);
  if (std::optional<Table> table = Table::of_header(line)) {
    expects_table_record_ = table->is_beyond_doubt;
    table_ = std::move(table);
  }
  title_ = std::exchange(follows_text_, true) ? "" : trimmed(line, " \t,;|\"");
}

void LineReader::add_row(Row row, std::vector<Record>& records) {
  close_strings(records);
  expects_table_record_ = false;
  rows_.add({std::move(row), number_, marked_note_.empty() ? title_ : marked_note_}, records);
  forget_title();
}

void LineReader::add_record(Record&& record, std::size_t line, std::vector<Record>& records) {
  close_strings(records);
  rows_.close(records);
  record.line = line;
  if (record.note.empty() && !record.puzzle) record.note = marked_note_;
  records.push_back(std::move(record));
  forget_title();
}

void LineReader::forget_title() {
  stray_cells_ = 0;
  marked_note_.clear();
  title_.clear();
  follows_text_ = false;
}

}  // namespace windoku
