#include "windoku/formats/read/table.hpp"

#include <algorithm>
#include <utility>

#include "windoku/formats/csv.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/beside/rule_words.hpp"
#include "windoku/formats/read/field_names.hpp"
#include "windoku/formats/read/one_line.hpp"
#include "windoku/formats/read/row.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

// Bounds what a stray quote can swallow, and the time spent on parsing it again at each line.
constexpr std::size_t kMostRecordLines = 100;

std::vector<std::size_t> columns_named(std::span<const std::string_view> wanted,
                                       std::span<const std::string> names) {
  std::vector<std::size_t> columns;
  for (const std::string_view name : wanted) {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) columns.push_back(found - names.begin());
  }
  return columns;
}

bool is_among(std::span<const std::string_view> wanted, std::string_view name) {
  return std::ranges::count(wanted, name) > 0;
}

// A command's own results are dropped, so that chained commands do not pile them up. The rest is the user's.
std::vector<std::size_t> other_columns_of(std::span<const std::string> names, std::size_t puzzle_column) {
  const std::size_t note = std::ranges::find(names, "note") - names.begin();
  const bool is_ours = names.front() == "puzzle" && note < names.size() &&
                       (note + 1 == names.size() || names[note + 1] == kRulesKey) &&
                       (std::ranges::count(names, "status") > 0 || std::ranges::count(names, "solution") > 0);
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < names.size(); ++column) {
    const std::string& name = names[column];
    const bool is_result = column < note ? !is_among(kNoteNames, name) && !speaks_of_rules(name)
                                         : is_among(kResultsAfterNote, name);
    if (column != puzzle_column && !name.starts_with("solution") && !(is_ours && is_result))
      columns.push_back(column);
  }
  return columns;
}

}  // namespace

std::optional<Table> Table::of_header(std::string_view line) {
  for (const char separator : kSeparators) {
    if (line.find(separator) == std::string_view::npos) continue;
    auto names = split_csv(lower_case(line), separator).value_or(std::vector<std::string>());
    for (std::string& name : names) name = std::string(trimmed(name));
    const std::vector<std::size_t> puzzles = columns_named(kPuzzleNames, names);
    if (puzzles.empty() || std::ssize(names) - std::ranges::count(names, "") < 2) continue;
    return Table{separator, names, puzzles.front(), other_columns_of(names, puzzles.front()),
                 !columns_named(kNoteNames, names).empty()};
  }
  return std::nullopt;
}

Record Table::read(std::span<const std::string> fields, Gate& gate) const {
  const auto field = [&](std::size_t column) {
    return column < fields.size() ? trimmed(fields[column]) : "";
  };
  Record record = read_puzzle_field(field(puzzle_column), gate);
  for (const std::size_t column : other_columns) {
    std::string_view text = field(column);
    text.remove_prefix(text.starts_with('\'') && needs_apostrophe(text) ? 1 : 0);
    extend_note(record.note, gate.pass(record, column_names[column], text));
  }
  for (std::size_t column = column_names.size(); column < fields.size(); ++column)
    extend_note(record.note, gate.pass(record, kNoteLabel, field(column)));
  return record;
}

void TableInput::take_text(std::string_view line) {
  if (std::optional<Table> table = Table::of_header(line)) {
    expects_record_ = table->is_beyond_doubt;
    table_ = std::move(table);
  }
}

// A title such as "Sudoku, easy" passes for a header, so unless a record is expected, a line must also have
// the table's shape.
TableInput::Outcome TableInput::take(std::string_view line, std::size_t number, Gate& gate) {
  const bool continues = runs_on();
  if (!continues) first_line_ = number;
  (open_record_ += continues ? "\n" : "") += line;
  if (open_record_.size() > kMostInputBytes || number - first_line_ >= kMostRecordLines)
    return {true, close()};
  // Only an odd number of quotes can close the field.
  if (continues && std::ranges::count(line, '"') % 2 == 0) return {true};
  const auto fields = split_csv(open_record_, table_->separator);
  if (!fields) return {true};
  open_record_.clear();

  Record record = table_->read(*fields, gate);
  if (!record.puzzle && !continues && !(table_->is_beyond_doubt && line.starts_with(kInvalidMark))) {
    const Sketch sketch(line);
    if (is_rule(sketch) || read_fields(sketch) || Table::of_header(line)) return {false};
    if (sketch.words().empty()) return {fields->size() > 1};
    const bool is_attempt = read_one_line(sketch, gate).has_value();
    const bool has_shape =
        fields->size() == table_->column_names.size() || (is_attempt && fields->size() > 1);
    if (!has_shape && (!expects_record_ || is_attempt || read_plain_row(sketch))) return {false};
  }
  expects_record_ |= fields->size() > 1;
  record.line = first_line_;
  return {true, std::move(record)};
}

std::optional<Record> TableInput::close() {
  if (std::exchange(open_record_, "").empty()) return std::nullopt;
  return Record{.problem = "a quote opens a field and none closes it", .line = first_line_};
}

}  // namespace windoku
