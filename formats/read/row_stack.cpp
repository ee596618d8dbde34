#include "windoku/formats/read/row_stack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

#include "windoku/formats/read/beside/stated_rules.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

using Entry = RowStack::Entry;
using Entries = std::span<const Entry>;
// The entries that are rows of grids, nine to a grid.
using Choice = std::vector<std::size_t>;

constexpr std::size_t kBand = 3;
// How grids may follow each other: '#' is a row and '_' padding.
constexpr std::array<std::string_view, 4> kLayouts = {"#########", "#########_", "#########__",
                                                      "###_###_###_"};
// Bounds the memory, and is a multiple of each layout's size.
constexpr std::size_t kMostEntries = std::size_t{9} * 10 * 11 * 12 * 4;

bool consists_of(const Entry& entry, char symbol) {
  return entry.row.cells.find_first_not_of(symbol) == std::string::npos;
}

bool is_strokes(const Entry& entry) {
  return consists_of(entry, '-') || consists_of(entry, '_') || consists_of(entry, '*');
}

// Whether `strokes` must be a rule, because `other` writes its blanks in another way.
bool proves_rule(const Entry& other, const Entry& strokes) {
  const std::string& cells = other.row.cells;
  return is_strokes(strokes) && !is_strokes(other) && !std::ranges::all_of(cells, is_clue_symbol) &&
         cells.find(strokes.row.cells.front()) == std::string::npos;
}

bool may_be_padding(Entries entries, std::size_t index) {
  const Entry& entry = entries[index];
  const std::string_view cells = trimmed(entry.row.cells);
  const bool numbers_the_columns = index == 0 && (cells == "123456789" || cells == "012345678");
  return numbers_the_columns || consists_of(entry, kEmptyField) || is_strokes(entry);
}

// Gaps stand between all rows, between all bands, or nowhere.
bool is_beyond_doubt(Entries nine) {
  for (std::size_t row = 0; row < kSide; ++row) {
    const bool expects_gap = nine[1].follows_gap || (row % kBand == 0 && nine[kBand].follows_gap);
    if (may_be_padding(nine, row) || (row > 0 && nine[row].follows_gap != expects_gap)) return false;
  }
  return true;
}

// Lays grids from `start` until they cover the entries before `end`. Empty if they do not fit.
Choice lay_out(Entries entries, std::string_view layout, std::size_t start, std::size_t end) {
  Choice choice;
  for (std::size_t index = start; index < end || choice.size() % kSide != 0; ++index) {
    const bool is_row = layout[(index - start) % layout.size()] == '#';
    if (index >= entries.size() || (!is_row && !may_be_padding(entries, index))) return {};
    if (is_row) choice.push_back(index);
  }
  const bool has_gap = std::ranges::any_of(entries.subspan(1), &Entry::follows_gap);
  return has_gap && choice.size() > kSide ? Choice() : choice;
}

// Every way to read the entries as grids and padding.
std::set<Choice> choices_of(Entries entries) {
  std::size_t first = 0;
  std::size_t end = entries.size();
  while (end > 0 && may_be_padding(entries, end - 1)) --end;
  if (end == 0) return {Choice()};
  while (may_be_padding(entries, first)) ++first;
  std::set<Choice> choices;
  for (std::size_t start = first - std::min<std::size_t>(first, kSide - 1); start <= first; ++start) {
    for (const std::string_view layout : kLayouts) choices.insert(lay_out(entries, layout, start, end));
  }
  choices.erase(Choice());
  return choices;
}

// Whether a tenth column, on the left, counts the rows from 0 or 1.
bool are_numbered(Entries rows) {
  char number = rows.front().row.cells.front() == '0' ? '0' : '1';
  return std::ranges::all_of(rows, [&](const Entry& entry) {
    return entry.row.cells.size() > kSide && entry.row.cells.front() == number++;
  });
}

// How many columns stand left of a spreadsheet's grid. Nothing if it has spare empty columns on both sides.
std::optional<std::size_t> margin_of(Entries rows) {
  std::size_t least = 0;
  std::size_t most = std::string::npos;
  for (const Entry& entry : rows) {
    const std::string& cells = entry.row.cells;
    if (cells.find(kEmptyField) == std::string::npos) continue;
    least = std::max(least, std::max<std::size_t>(trimmed_end(cells).size(), kSide) - kSide);
    most = std::min(
        {most, cells.find_first_not_of(kEmptyField), std::max<std::size_t>(cells.size(), kSide) - kSide});
  }
  return least < most && most != std::string::npos ? std::nullopt : std::optional(least);
}

// In the grid view of a command's findings no cell is blank, and only the bracketed digits are clues.
Record record_of_marked_cells(std::string_view cells, Entries rows) {
  const auto is_bracketed = [](char cell) { return cell >= kBracketedOne && cell < kBracketedOne + kSide; };
  const bool has_blanks = cells.find_first_of(kBlankSymbols) != std::string::npos;
  const bool has_lists = cells.find(kListed) != std::string::npos;
  const bool is_view =
      !has_blanks && !has_lists &&
      (std::ranges::any_of(cells, is_bracketed) || std::ranges::none_of(cells, is_clue_symbol));
  if (has_blanks && has_lists) {
    return {.problem =
                "a cell has several digits, though others are blank; if they are pencil marks, write "
                "them as {135}"};
  }
  Record record{.puzzle = Grid()};
  for (const Cell cell : kCells) {
    const char symbol = cells[cell.index()];
    if (is_bracketed(symbol)) record.puzzle->place(cell, kDigits.at(symbol - kBracketedOne));
    if (!is_view) read_symbol(record, cell, symbol);
    if (symbol == kListed || symbol == kGivenMarks || (symbol == kFinding && !is_view))
      limit_cell(record, cell, rows[cell.row()].row.marks.at(cell.column()));
  }
  const bool is_lettered =
      std::ranges::any_of(rows, [](const Entry& entry) { return entry.row.is_lettered; });
  if (is_lettered && !is_map(*record.puzzle))
    make_unreadable(record, "the grid has letters in place of digits");
  return record;
}

Record record_of_rows(std::vector<Entry> rows) {
  if (are_numbered(rows)) {
    for (Entry& entry : rows) entry.row.cells.erase(0, 1);
  }
  const std::optional<std::size_t> margin = margin_of(rows);
  std::string cells;
  for (const Entry& entry : rows) {
    const Row& row = entry.row;
    const std::size_t start = row.cells.size() == kSide ? 0 : margin.value_or(0);
    const std::size_t number = cells.size() / kSide + 1;
    if (!row.fault.empty())
      return {.problem = fmt::format("row {} {}", number, row.fault), .line = entry.line};
    const bool is_typed = row.cells.find(kEmptyField) == std::string::npos;
    if (row.cells.size() < start + kSide || row.cells.find_first_not_of(kEmptyField) < start ||
        (is_typed && row.cells.size() != kSide))
      return {.problem = fmt::format("row {} has {} cells, not 9", number, row.cells.size()),
              .line = entry.line};
    cells.append(row.cells, start, kSide);
  }
  Record record = record_of_marked_cells(cells, rows);
  if (!margin)
    make_unreadable(record,
                    "it is unclear which of the empty columns belong to the grid; put a 0 in each that does");
  record.line = rows.front().line;
  return record;
}

void hand_out(Entries entries, const Choice& choice, std::vector<Record>& records) {
  for (std::size_t first = 0; first < choice.size(); first += kSide) {
    std::vector<Entry> rows(kSide);
    for (std::size_t row = 0; row < kSide; ++row) rows[row] = entries[choice[first + row]];
    records.push_back(record_of_rows(std::move(rows)));
    records.back().note = entries[choice[first]].title;
  }
}

std::string problem_of(Entries entries, std::size_t choices) {
  const Row& first = entries.front().row;
  if (choices > 1)
    return "it is unclear which of the empty rows belong to the grid; put a 0 in each that does";
  if (entries.size() == kSide - 1 && !entries.front().title.empty())
    return "the grid has 8 rows, not 9; the line above them is no row of digits and blanks";
  if (entries.size() > 1) return fmt::format("the grid has {} rows, not 9", entries.size());
  if (!first.fault.empty()) return "the line " + first.fault;
  if (first.cells.size() == kSide) return "the grid has 1 row, not 9";
  return fmt::format("the line has {} cells; a puzzle is one line of 81, or nine rows of 9",
                     first.cells.size());
}

}  // namespace

void RowStack::add(Entry entry, std::vector<Record>& records) {
  if (!entries_.empty() && proves_rule(entries_.back(), entry)) return;
  entry.follows_gap = std::exchange(in_gap_, false);
  for (; !entries_.empty() && proves_rule(entry, entries_.back()); entries_.pop_back()) {
    if (entry.title.empty()) entry.title = std::move(entries_.back().title);
  }
  entries_.push_back(std::move(entry));
  if (entries_.size() == kSide && is_beyond_doubt(entries_)) {
    hand_out(entries_, {0, 1, 2, 3, 4, 5, 6, 7, 8}, records);
    entries_.clear();
  }
  if (entries_.size() == kMostEntries) close(records);
}

void RowStack::add_gap(std::vector<Record>& records) {
  in_gap_ = true;
  while (entries_.size() >= kSide) settle(records);
}

void RowStack::add_text(std::vector<Record>& records) {
  add_gap(records);
  if (entries_.size() % kBand != 0) close(records);
}

// Removes all the entries, or those before the last gap if what follows it may be a grid of its own.
void RowStack::settle(std::vector<Record>& records) {
  Entries entries = entries_;
  std::set<Choice> choices = choices_of(entries);
  std::size_t last_gap = entries.size() - 1;
  while (last_gap > 0 && !entries[last_gap].follows_gap) --last_gap;
  if (choices.size() != 1 && entries.size() > kSide && last_gap > 0) {
    entries = entries.first(last_gap);
    choices = choices_of(entries);
  }
  if (choices.size() == 1) {
    hand_out(entries, *choices.begin(), records);
  } else {
    records.push_back({.problem = problem_of(entries, choices.size()),
                       .note = entries.front().title,
                       .line = entries.front().line});
  }
  entries_.erase(entries_.begin(), entries_.begin() + std::ssize(entries));
}

}  // namespace windoku
