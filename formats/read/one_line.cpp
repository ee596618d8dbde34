#include "windoku/formats/read/one_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "windoku/formats/line_fields.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/beside/grids.hpp"
#include "windoku/formats/read/beside/stated_rules.hpp"
#include "windoku/formats/read/links/link_input.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/read/row.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

using Words = std::span<const Word>;

constexpr std::string_view kJoints = " \t,;:|#";
// More cells than a mistyped row has.
constexpr std::size_t kFewestCells = 20;

std::string_view note_after_cells(std::string_view tail) {
  if (tail.empty()) return tail;
  if (tail.starts_with('\t')) return trimmed(without_line_fields(trimmed_end(tail.substr(1))));
  return trimmed_end(tail.substr(std::min(tail.find_first_not_of(kJoints), tail.size())), " \t,;|");
}

// The line without `part`, which lies in it, and without the quotes or brackets around that.
std::string note_around(std::string_view line, std::string_view part) {
  constexpr std::string_view kOpeners = "\"'`[(<|";
  constexpr std::string_view kClosers = "\"'`])>|";
  std::size_t start = part.data() - line.data();
  std::size_t end = start + part.size();
  const auto is_enclosed = [&] {
    const std::size_t pair = start > 0 ? kOpeners.find(line[start - 1]) : std::string_view::npos;
    return pair != std::string_view::npos && line.substr(end).starts_with(kClosers[pair]);
  };
  for (; is_enclosed(); ++end) --start;
  std::string note(trimmed(line.substr(0, start), " \t,;:|="));
  extend_note(note, note_after_cells(line.substr(end)));
  return note;
}

std::string note_around(const Sketch& sketch, std::size_t start, std::size_t end) {
  return note_around(sketch.line(), sketch.source(start, end));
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
  if (word.is_cells() && word.size == kCandidateCount) return record_of_candidates(symbols);
  if (word.is_cells()) return record_of_cells(symbols);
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
    return trimmed(sketch.symbols().substr(left.end(), right.start - left.end()), " |,/[](){}\"'");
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

// A word for each cell, which lists its candidates. They ascend, as the digits of an id need not.
std::optional<Record> read_candidate_words(const Sketch& sketch, Words run) {
  if (run.size() != kCellCount) return std::nullopt;
  Record record{.puzzle = Grid(), .note = note_around(sketch, run.front().start, run.back().end())};
  for (const Cell cell : kCells) {
    const std::string_view word = sketch.symbols(run[cell.index()]);
    const std::optional<DigitSet> digits = digits_of(word);
    if (!digits || !std::ranges::is_sorted(word)) return std::nullopt;
    limit_cell(record, cell, *digits);
  }
  return record;
}

std::optional<Record> read_groups(const Sketch& sketch, Words words) {
  const Words run = longest_run(words, [](const Word&, const Word&) { return true; });
  if (cells_in(run) < kFewestCells) return std::nullopt;
  if (std::optional<Record> record = read_candidate_words(sketch, run)) return record;
  const Words groups = groups_in(sketch, run);
  const std::string cells = sketch.joined(groups);
  const bool is_empty_grid = cells.size() == kCellCount && (cells.front() == '.' || cells.front() == '0');
  if (std::ranges::none_of(cells, is_clue_symbol) && !is_empty_grid) return std::nullopt;

  Record record = cells.size() == kCandidateCount ? record_of_candidates(cells) : record_of_cells(cells);
  const auto differs = [&](const Word& group) { return group.size != groups.front().size; };
  if (record.puzzle && std::ranges::any_of(groups, differs))
    record = {.problem = "the line's groups of cells differ in size, so one may be an id or a rating"};
  record.note = note_around(sketch, groups.front().start, groups.back().end());
  if (trimmed(record.note, " [](){}'\"").empty()) record.note.clear();  // the ends of a list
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

// HoDoKu's library line is ":technique:digits:cells:strikes:...".
Record read_word_of_line(const Sketch& sketch, const Word& word, Gate& gate) {
  Record record = read_packed(sketch, word);
  const std::string_view before = trimmed(sketch.symbols().substr(0, word.start));
  const std::string_view after = sketch.symbols().substr(word.end());
  std::string_view strikes = gate.strikes_in(after);
  if (before.starts_with(':') && std::ranges::count(before, ':') == 3 && after.starts_with(':'))
    strikes = after.substr(0, after.find_first_of(":\t", 1));
  record.note = note_around(sketch, word.start, word.end() + strikes.size());
  if (record.puzzle && !strikes.empty()) read_strikes(record, strikes);
  return record;
}

// It passes for a puzzle until it is paired with one.
std::optional<Record> read_lettered_map(const Sketch& sketch) {
  for (const Word& word : sketch.words()) {
    if (const std::optional<Grid> map = word.is_cells() ? std::nullopt : map_of(sketch.symbols(word)))
      return Record{.puzzle = map, .note = note_around(sketch, word.start, word.end())};
  }
  return std::nullopt;
}

std::optional<Record> read_cells(const Sketch& sketch, Gate& gate) {
  const Words words = sketch.words();
  if (is_marked_invalid(sketch.symbols())) {
    return Record{.problem = "the record is marked as invalid",
                  .note = note_around(sketch, 0, kInvalidMark.size())};
  }
  // The first attempt decides, or the solution after a mistyped puzzle would be taken for it.
  const auto packed = std::ranges::find_if(words, [&](const Word& word) {
    return is_packed_puzzle(sketch, word) && (word.is_cells() || !map_of(sketch.symbols(word)));
  });
  const Words before(words.begin(), packed);
  if (packed == words.end() && has_rounded_puzzle(sketch))
    return Record{.problem = "a spreadsheet has rounded the puzzle to a number; format the column as text"};
  if (std::optional<Record> record = read_groups(sketch, before)) return record;
  return packed == words.end() ? read_lettered_map(sketch) : read_word_of_line(sketch, *packed, gate);
}

void read_note(Record& record, std::string_view line, Gate& gate) {
  gate.pass_fields_of_note(record);
  if (record.note.size() > kCellCount / 2 && !has_plain_note(line)) read_grids_in_note(record);
}

// After a puzzle or a row, a link only tells where it came from.
bool is_remark(std::string_view line, std::string_view link, Gate& gate) {
  const Sketch before(line.substr(0, link.data() - line.data()));
  const std::optional<Row> row = read_plain_row(before);
  return (row && row->cells.size() == kSide) || read_cells(before, gate);
}

Record read_link(const Sketch& sketch, std::string_view link, Gate& gate) {
  const std::optional<Record> known = read_known_link(link, gate);
  Record record = known ? *known : read_cells(sketch, gate).value_or(Record());
  if (!known && !record.puzzle) {
    return {.problem =
                "the link holds no puzzle that can be read; use a full f-puzzles or SudokuPad link or 81 "
                "cells, or put "
                "# before a link that is a remark",
            .note = std::string(trimmed(sketch.line()))};
  }
  if (known) record.note = note_around(sketch.line(), link);
  if (known && find_link(record.note)) make_unreadable(record, kTwoPuzzles);
  // Another site may name its variant in the path.
  if (!known) gate.pass(record, lower_case(link.substr(0, link.find_first_of("?#"))), "yes");
  pass_parameters(record, link, gate);
  read_note(record, "", gate);
  if (known) extend_note(record.note, known->note);
  return record;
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

void read_packed_line(std::string_view line, Gate& gate, Record& record) {
  record.puzzle.emplace(line.substr(0, kCellCount));
  if (line.size() == kCellCount) return;
  const std::string_view strikes = gate.strikes_in(line.substr(kCellCount));
  if (!strikes.empty()) read_strikes(record, strikes);
  record.note = note_after_cells(line.substr(kCellCount + strikes.size()));
  if (!record.note.empty()) read_note(record, line, gate);
}

std::optional<Record> read_one_line(const Sketch& sketch, Gate& gate) {
  if (const auto link = find_link(sketch.line()); link && !is_remark(sketch.line(), *link, gate))
    return read_link(sketch, *link, gate);
  std::optional<Record> record = read_cells(sketch, gate);
  if (record) read_note(*record, sketch.line(), gate);
  return record;
}

Record read_puzzle_field(std::string_view field, Gate& gate) {
  if (field.size() == kCellCount && opens_with_packed_cells(field)) {
    Record record;
    read_packed_line(field, gate, record);
    return record;
  }
  if (field.empty()) return {.problem = "the puzzle's field is empty"};
  if (field.size() == kCellCount && field.find_first_not_of(" 123456789") == std::string_view::npos)
    return record_of_cells(field);
  const std::string line = replaced(replaced(field, "\r", ""), "\n", " ");
  if (std::optional<Record> record = read_one_line(Sketch(line), gate)) return *record;
  return {.problem =
              "the puzzle's field does not hold 81 cells; in a spreadsheet, format the column as text"};
}

}  // namespace windoku
