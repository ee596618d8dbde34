#include "windoku/formats/read/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "windoku/formats/read/sketch.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {

Record unknown_layout() {
  return {.problem = "the layout is unknown" + std::string(kNoPuzzleFound.substr(kNoPuzzleFound.find(';'))),
          .problem_kind = ProblemKind::unknown_layout};
}

Record record_of_cells(std::string_view cells) {
  if (cells.size() != kCellCount)
    return {.problem = fmt::format("the puzzle has {} cells, not 81", cells.size())};
  Record record{.puzzle = Grid()};
  for (const Cell cell : kCells) read_symbol(record, cell, cells[cell.index()]);
  return record;
}

void read_symbol(Record& record, Cell cell, char symbol) {
  if (is_clue_symbol(symbol)) record.puzzle->place(cell, Digit(symbol - '0'));
  if (const std::size_t index = static_cast<unsigned char>(symbol - kPlacedOne); index < kSide)
    record.placed.push_back({cell, kDigits[index]});
}

Record record_of_candidates(std::string_view symbols) {
  Record record{.puzzle = Grid()};
  for (const Cell cell : kCells) {
    DigitSet allowed;
    for (const Digit digit : kDigits) {
      const char symbol = symbols[cell.index() * kSide + digit.index()];
      if (!is_clue_symbol(symbol)) continue;
      if (symbol != digit.symbol()) {
        return {.problem = fmt::format("729 characters are pencil marks, but {} has {} in the place of {}",
                                       cell.name(), symbol, digit.symbol())};
      }
      allowed.insert(digit);
    }
    limit_cell(record, cell, allowed);
  }
  return record;
}

std::optional<DigitSet> digits_of(std::string_view symbols) {
  DigitSet digits;
  for (const char symbol : symbols) {
    if (!is_clue_symbol(symbol) || digits.contains(Digit(symbol - '0'))) return std::nullopt;
    digits.insert(Digit(symbol - '0'));
  }
  return digits;
}

void limit_cell(Record& record, Cell cell, DigitSet allowed) {
  Grid& clues = *record.puzzle;
  if (!clues[cell] && allowed.is_single()) clues.place(cell, allowed.first());
  record.struck.insert({cell}, (clues[cell] ? DigitSet{*clues[cell]} : DigitSet::all()) - allowed);
}

void read_strikes(Record& record, std::string_view list) {
  const Sketch sketch(list);
  CandidateSet struck;
  for (const Word& word : sketch.words()) {
    const std::string_view strike = sketch.symbols(word);
    if (strike.size() != 3 || !std::ranges::all_of(strike, is_clue_symbol))
      return make_unreadable(record, "a struck candidate is not a digit, a row and a column, as in 213");
    struck.insert({Cell(strike[1] - '1', strike[2] - '1'), Digit(strike[0] - '0')});
  }
  if (struck.empty()) return;
  for (const Placement entry : std::exchange(record.placed, {})) record.puzzle->place(entry);
  for (const Cell cell : kCells) limit_cell(record, cell, ~struck.digits(cell));
}

void make_unreadable(Record& record, std::string_view problem) {
  if (!record.puzzle) return;
  record = {.note = std::move(record.note), .line = record.line};
  append_printable(problem, record.problem);  // it may quote the user's text
}

}  // namespace windoku
