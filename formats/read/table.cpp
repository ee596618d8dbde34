#include "windoku/formats/read/table.hpp"

#include <algorithm>

#include "windoku/formats/csv.hpp"
#include "windoku/formats/read/field_names.hpp"
#include "windoku/formats/read/one_line.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

std::vector<std::size_t> columns_named(std::span<const std::string_view> wanted,
                                       std::span<const std::string> names) {
  std::vector<std::size_t> columns;
  for (const std::string_view name : wanted) {
    const auto found =
        std::ranges::find(names, name, [](const std::string& given) { return trimmed(given); });
    if (found != names.end()) columns.push_back(found - names.begin());
  }
  return columns;
}

// A command's own results are dropped, so that chained commands do not pile them up. The rest is the user's.
std::vector<std::size_t> note_columns_of(std::span<const std::string> names, std::size_t puzzle_column) {
  const bool is_ours = names.front() == "puzzle" && names.back() == "note" &&
                       (std::ranges::count(names, "status") > 0 || std::ranges::count(names, "solution") > 0);
  if (is_ours) return columns_named(kNoteNames, names);
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (column != puzzle_column && !trimmed(names[column]).starts_with("solution")) columns.push_back(column);
  }
  return columns;
}

}  // namespace

std::optional<Table> Table::of_header(std::string_view line) {
  for (const char separator : kSeparators) {
    if (line.find(separator) == std::string_view::npos) continue;
    const auto names = split_csv(lower_case(line), separator).value_or(std::vector<std::string>());
    const std::vector<std::size_t> puzzles = columns_named(kPuzzleNames, names);
    if (puzzles.empty() || std::ssize(names) - std::ranges::count(names, "") < 2) continue;
    return Table{separator, names.size(), puzzles.front(), note_columns_of(names, puzzles.front()),
                 !columns_named(kNoteNames, names).empty()};
  }
  return std::nullopt;
}

Record Table::read(std::span<const std::string> fields) const {
  const auto field = [&](std::size_t column) {
    return column < fields.size() ? trimmed(fields[column]) : "";
  };
  Record record = read_puzzle_field(field(puzzle_column));
  for (const std::size_t column : note_columns) {
    const std::string_view text = field(column);
    extend_note(record.note, text.substr(text.starts_with('\'') && needs_apostrophe(text) ? 1 : 0));
  }
  return record;
}

}  // namespace windoku
