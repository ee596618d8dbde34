#include "windoku/formats/read/table.hpp"

#include <algorithm>

#include "windoku/formats/csv.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/beside.hpp"
#include "windoku/formats/read/field_names.hpp"
#include "windoku/formats/read/one_line.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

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
    const bool is_result = column < note
                               ? !is_among(kNoteNames, name) && name != kRulesKey && !tells_of_rule(name)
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

Record Table::read(std::span<const std::string> fields, RuleNames& names) const {
  const auto field = [&](std::size_t column) {
    return column < fields.size() ? trimmed(fields[column]) : "";
  };
  Record record = read_puzzle_field(field(puzzle_column), names);
  for (const std::size_t column : other_columns) {
    std::string_view text = field(column);
    text.remove_prefix(text.starts_with('\'') && needs_apostrophe(text) ? 1 : 0);
    const std::string& name = column_names[column];
    const std::string left =
        is_among(kNoteNames, name) ? std::string(text) : read_field_beside(record, name, text, names);
    extend_note(record.note, left);
  }
  return record;
}

}  // namespace windoku
