#include "windoku/formats/read/one_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "windoku/formats/line_fields.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

using Words = std::span<const Word>;

constexpr std::string_view kJoints = " \t,;:|#";
// More cells than a mistyped row has.
constexpr std::size_t kFewestCells = 20;

std::string_view note_after_cells(std::string_view tail) {
  if (tail.starts_with('\t')) return trimmed(without_line_fields(trimmed_end(tail.substr(1))));
  return trimmed_end(tail.substr(std::min(tail.find_first_not_of(kJoints), tail.size())), " \t,;|");
}

std::string note_around(const Sketch& sketch, std::size_t start, std::size_t end) {
  const std::string_view symbols = sketch.symbols();
  constexpr std::string_view kOpeners = "\"'`[(|";
  constexpr std::string_view kClosers = "\"'`])|";
  const auto is_enclosed = [&] {
    const std::size_t pair = start > 0 ? kOpeners.find(symbols[start - 1]) : std::string_view::npos;
    return pair != std::string_view::npos && symbols.substr(end).starts_with(kClosers[pair]);
  };
  for (; is_enclosed(); ++end) --start;
  std::string note(trimmed(sketch.source(0, start), " \t,;:|="));
  extend_note(note, note_after_cells(sketch.source(end, symbols.size())));
  return note;
}

// A long word counts as an attempt at a puzzle even with a few wrong characters, or a wrong one for blank.
bool is_packed_puzzle(const Sketch& sketch, const Word& word) {
  if (word.size <= kCellCount / 2) return false;
  const std::string_view symbols = sketch.symbols(word);
  if (std::ranges::none_of(symbols, is_clue_symbol))
    return word.is_cells() && (symbols.front() == '.' || symbols.front() == '0') &&
           word.size >= kCellCount - 2;
  return word.cells * 10 >= word.size * 9 || is_nearly_cells(symbols) ||
         (word.size == kCellCount && word.cells >= kSide);
}

Record read_packed(const Sketch& sketch, const Word& word) {
  const std::string_view symbols = sketch.symbols(word);
  if (word.is_cells()) return record_of_cells(std::string(symbols));
  const std::size_t wrong = std::ranges::find_if_not(symbols, is_cell_symbol) - symbols.begin();
  return {.problem = fmt::format("cell {} is '{}', which is neither a digit nor a blank", wrong + 1,
                                 sketch.source(word.start + wrong, word.start + wrong + 1))};
}

std::size_t cells_in(Words words) {
  std::size_t cells = 0;
  for (const Word& word : words) cells += word.size;
  return cells;
}

// Of the runs of cell words in which each `belongs` with the one before it, the one with the most cells.
Words longest_run(Words words, const auto& belongs) {
  Words longest;
  std::size_t most = 0;
  for (std::size_t start = 0, end = 0; start < words.size(); start = end) {
    end = start + 1;
    if (!words[start].is_cells()) continue;
    while (end < words.size() && words[end].is_cells() && belongs(words[end - 1], words[end])) ++end;
    const Words run = words.subspan(start, end - start);
    if (cells_in(run) <= most) continue;
    longest = run;
    most = cells_in(run);
  }
  return longest;
}

// An id or a rating is told from the groups by its size, or by other punctuation than they have between them.
Words groups_in(const Sketch& sketch, Words run) {
  const auto gap = [&](const Word& left, const Word& right) {
    return trimmed(sketch.symbols().substr(left.end(), right.start - left.end()), " |,/[]\"'");
  };
  if (run.size() < 2) return run;
  const std::string_view usual = gap(run[run.size() / 2 - 1], run[run.size() / 2]);
  const Words joined =
      longest_run(run, [&](const Word& left, const Word& right) { return gap(left, right) == usual; });
  const Words even =
      longest_run(joined, [](const Word& left, const Word& right) { return left.size == right.size; });
  const std::size_t cells = cells_in(even);
  if (cells == std::size_t{2} * kCellCount) return even.first(even.size() / 2);  // the solution follows
  if (cells == kCellCount) return even;
  return joined;
}

std::optional<Record> read_groups(const Sketch& sketch, Words words) {
  const Words run = longest_run(words, [](const Word&, const Word&) { return true; });
  if (cells_in(run) < kFewestCells) return std::nullopt;
  const Words groups = groups_in(sketch, run);
  std::string cells;
  for (const Word& group : groups) cells += sketch.symbols(group);
  const bool is_empty_grid = cells.size() == kCellCount && (cells.front() == '.' || cells.front() == '0');
  if (std::ranges::none_of(cells, is_clue_symbol) && !is_empty_grid) return std::nullopt;

  Record record = record_of_cells(cells);
  const auto differs = [&](const Word& group) { return group.size != groups.front().size; };
  if (record.puzzle && std::ranges::any_of(groups, differs))
    record = {.problem = "the line's groups of cells differ in size, so one may be an id or a rating"};
  record.note = note_around(sketch, groups.front().start, groups.back().end());
  return record;
}

// "9.00708E+74": what a spreadsheet leaves of 81 digits.
bool has_rounded_puzzle(const Sketch& sketch) {
  const Words words = sketch.words();
  const auto is_mantissa_and_exponent = [&](const Word& left, const Word& right) {
    const std::string_view mantissa = sketch.symbols(left);
    const std::string_view exponent = sketch.symbols().substr(left.end(), right.end() - left.end());
    return left.cells > 0 && left.cells + 1 == left.size &&
           (mantissa.ends_with('E') || mantissa.ends_with('e')) && exponent.size() == 3 &&
           exponent >= "+40" && exponent <= "+80";
  };
  return std::ranges::adjacent_find(words, is_mantissa_and_exponent) != words.end();
}

}  // namespace

bool opens_with_packed_cells(std::string_view line) {
  if (line.size() < kCellCount) return false;
  if (line.size() > kCellCount && kJoints.find(line[kCellCount]) == std::string_view::npos) return false;
  // No early exit, so that the compiler can use vectors.
  unsigned char strays = 0;
  for (const char symbol : line.substr(0, kCellCount))
    strays |= static_cast<unsigned char>(static_cast<unsigned char>(symbol - '.') > '9' - '.') |
              static_cast<unsigned char>(symbol == '/');
  return strays == 0;
}

Record read_packed_line(std::string_view line) {
  return {.puzzle = Grid(line.substr(0, kCellCount)),
          .note = std::string(note_after_cells(line.substr(kCellCount)))};
}

std::optional<Record> read_one_line(const Sketch& sketch) {
  const Words words = sketch.words();
  if (sketch.symbols().substr(0, sketch.symbols().find('\t')) == kInvalidMark) {
    return Record{.problem = "the record is marked as invalid",
                  .note = note_around(sketch, 0, kInvalidMark.size())};
  }
  // The first attempt decides, or the solution after a mistyped puzzle would be taken for it.
  const auto packed =
      std::ranges::find_if(words, [&](const Word& word) { return is_packed_puzzle(sketch, word); });
  const Words before(words.begin(), packed);
  if (packed == words.end() && has_rounded_puzzle(sketch))
    return Record{.problem = "a spreadsheet has rounded the puzzle to a number; format the column as text"};
  if (packed == words.end()) return read_groups(sketch, before);
  if (before.size() > 1) {
    if (std::optional<Record> record = read_groups(sketch, before)) return record;
  }
  Record record = read_packed(sketch, *packed);
  record.note = note_around(sketch, packed->start, packed->end());
  return record;
}

Record read_puzzle_field(std::string_view field) {
  if (field.size() == kCellCount && opens_with_packed_cells(field)) return read_packed_line(field);
  if (field.empty()) return {.problem = "the puzzle's field is empty"};
  const std::string line = replaced(replaced(field, "\r", ""), "\n", " ");
  if (std::optional<Record> record = read_one_line(Sketch(line))) return *record;
  return {.problem =
              "the puzzle's field does not hold 81 cells; in a spreadsheet, format the column as text"};
}

Record record_of_cells(std::string cells) {
  if (cells.size() != kCellCount)
    return {.problem = fmt::format("the puzzle has {} cells, not 81", cells.size())};
  for (char& symbol : cells) symbol = is_clue_symbol(symbol) ? symbol : '.';
  return {.puzzle = Grid(cells)};
}

}  // namespace windoku
