#include "windoku/formats/read/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "windoku/formats/csv.hpp"
#include "windoku/formats/link.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/one_line.hpp"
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

}  // namespace

void LineReader::take(std::string_view line, std::vector<Record>& records) {
  if (!is_utf8(line))
    return refuse("the line is not UTF-8; save the file as UTF-8 text or as CSV UTF-8", records);
  ++number_;
  if (!table_ && !json_.is_open() && opens_with_packed_cells(line))
    return add_record(read_packed_line(line), number_, records);
  if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
  if (open_record_.empty() && (take_json(line, records) || take_comment(line, records))) return;
  if (!take_table_record(line, records)) take_sketch(Sketch(line), line, records);
}

void LineReader::refuse(std::string problem, std::vector<Record>& records) {
  close(records);
  add_record({.problem = std::move(problem)}, ++number_, records);
}

void LineReader::close(std::vector<Record>& records) {
  rows_.close(records);
  json_.close(records);
  if (!std::exchange(open_record_, "").empty())
    add_record({.problem = "a quote opens a field and none closes it"}, open_record_line_, records);
}

bool LineReader::take_json(std::string_view line, std::vector<Record>& records) {
  const std::optional<std::string> link = json_.is_open() ? std::nullopt : unpack_link(line, kMostInputBytes);
  if (!link && !json_.is_open() && !JsonInput::opens(line)) return false;
  if (link && !JsonInput::opens(*link)) {
    add_record({.problem = "the link is damaged or cut short"}, number_, records);
    return true;
  }
  rows_.close(records);
  forget_title();
  json_.take(link ? *link : line, number_, records);
  if (link) json_.close(records);
  return true;
}

bool LineReader::take_comment(std::string_view line, std::vector<Record>& records) {
  const std::string_view text = trimmed(line);
  const auto is_note_mark = [&](std::string_view mark) {
    if (text.starts_with(mark)) marked_note_ = trimmed(text.substr(mark.size()));
    return text.starts_with(mark);
  };
  const bool is_blank =
      text.empty() && std::ranges::count(line, '\t') < kSide - 1;  // more tabs are an empty row
  if (!is_note_mark(kGridNoteMark) && !is_note_mark(kSdkNoteMark) && !is_comment(text) && !is_blank)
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

  Record record = table_->read(*fields);
  if (!record.puzzle && !runs_on && !line.starts_with(kInvalidMark)) {
    const Sketch sketch(line);
    if (is_rule(sketch) || read_fields(sketch) || Table::of_header(line)) return false;
    if (sketch.words().empty()) return fields->size() > 1;
    const bool is_attempt = read_one_line(sketch).has_value();
    const bool has_shape = fields->size() == table_->width || (is_attempt && fields->size() > 1);
    if (!has_shape && (!expects_table_record_ || is_attempt || read_plain_row(sketch))) return false;
  }
  expects_table_record_ |= fields->size() > 1;
  add_record(std::move(record), open_record_line_, records);
  return true;
}

void LineReader::take_sketch(const Sketch& sketch, std::string_view line, std::vector<Record>& records) {
  if (is_rule(sketch)) return;
  const bool has_long_word =
      std::ranges::any_of(sketch.words(), [](const Word& word) { return word.cells > kCellCount / 4; });
  std::optional<Row> row =
      has_long_word || line.starts_with(kInvalidMark) ? std::nullopt : read_fields(sketch);
  if (row && row->fault.empty() && trimmed_end(row->cells).size() > kSide &&
      row->cells.size() > kCellCount / 2)
    return add_record(record_of_cells(row->cells), number_, records);
  if (!row && !has_long_word) row = read_marked_row(sketch);
  if (!row) {
    if (std::optional<Record> record = read_one_line(sketch))
      return add_record(std::move(*record), number_, records);
    row = read_plain_row(sketch);
  }
  if (row) return add_row(std::move(*row), records);
  if (sketch.words().empty()) return rows_.add_gap(records);
  take_text(line, records);
}

// A single line of text right above a grid is its title. Several may be remarks on the grid before.
void LineReader::take_text(std::string_view line, std::vector<Record>& records) {
  rows_.add_text(records);
  if (std::optional<Table> table = Table::of_header(line)) {
    expects_table_record_ = table->is_beyond_doubt;
    table_ = std::move(table);
  }
  title_ = std::exchange(follows_text_, true) ? "" : trimmed(line, " \t,;|\"");
}

void LineReader::add_row(Row row, std::vector<Record>& records) {
  expects_table_record_ = false;
  rows_.add({std::move(row), number_, marked_note_.empty() ? title_ : marked_note_}, records);
  forget_title();
}

void LineReader::add_record(Record record, std::size_t line, std::vector<Record>& records) {
  rows_.close(records);
  record.line = line;
  if (record.note.empty() && !record.puzzle) record.note = marked_note_;
  records.push_back(std::move(record));
  forget_title();
}

void LineReader::forget_title() {
  marked_note_.clear();
  title_.clear();
  follows_text_ = false;
}

}  // namespace windoku
