#include "windoku/formats/read/beside/grids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "windoku/formats/line_fields.hpp"
#include "windoku/formats/read/beside/stated_rules.hpp"
#include "windoku/formats/read/field_names.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/read/sketch.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

// A word within this of 81 symbols may be a mistyped grid.
constexpr std::size_t kSlack = kSide;

bool has_blanks(std::string_view cells) {
  return cells.size() == kCellCount && std::ranges::all_of(cells, is_cell_symbol) &&
         !std::ranges::all_of(cells, is_clue_symbol) && std::ranges::any_of(cells, is_clue_symbol);
}

bool keeps_clues(std::string_view cells, const Grid& puzzle) {
  return std::ranges::all_of(puzzle.clues(),
                             [&](Placement clue) { return cells[clue.cell.index()] == clue.digit.symbol(); });
}

// Returns what takes the place of the symbols, if the record has taken them in.
std::optional<std::string> take_in(Record& record, std::string_view symbols) {
  if (const std::optional<Grid> map = map_of(symbols)) {
    add_map(record, *map);
    return "";
  }
  const Grid first = *record.puzzle;
  const bool is_cells = symbols.size() == kCellCount && std::ranges::all_of(symbols, is_cell_symbol);
  if (!is_cells || !(is_map(first) || (first.is_full() && has_blanks(symbols)))) return std::nullopt;
  record.puzzle = record_of_cells(std::string(symbols)).puzzle;
  if (!is_map(first)) return first.to_string();
  add_map(record, first);
  return "";
}

// Puzzles and maps repeat their symbols side by side. Solutions and hashes do not, and a rule has only one.
bool is_misfit(std::string_view word) {
  const bool is_near =
      word.size() != kCellCount && word.size() + kSlack >= kCellCount && word.size() <= kCellCount + kSlack;
  if (!is_near && word.size() != kCandidateCount) return false;
  std::size_t repeats = 0;
  for (std::size_t at = 1; at < word.size(); ++at) repeats += word[at] == word[at - 1] ? 1 : 0;
  return repeats > 2 * kSlack && std::set(word.begin(), word.end()).size() > kSide / 2;
}

// The words of one size that open `words` and make 81 symbols, or none.
std::span<const Word> opening_grid(std::span<const Word> words) {
  const std::size_t size = words.front().size;
  if (kCellCount % size != 0 || words.size() < kCellCount / size) return {};
  words = words.first(kCellCount / size);
  return std::ranges::all_of(words, [&](const Word& word) { return word.size == size; }) ? words
                                                                                         : words.first(0);
}

// True if it has changed the note.
bool take_in_one_grid(Record& record) {
  const Sketch sketch(record.note);
  std::span<const Word> grid;
  for (std::span rest = sketch.words(); !rest.empty(); rest = rest.subspan(std::max(grid.size(), 1UL))) {
    grid = opening_grid(rest);
    const std::string symbols = sketch.joined(grid);
    if (is_misfit(sketch.symbols(rest.front()))) {
      make_unreadable(record, fmt::format("beside the puzzle stands another, or a map, of {} characters",
                                          rest.front().size));
      return false;
    }
    if (grid.empty()) continue;
    const std::size_t start = sketch.source(0, grid.front().start).size();
    const std::size_t end = sketch.source(0, grid.back().end()).size();
    if (const std::optional<std::string> left = take_in(record, symbols)) {
      replace_in_note(record.note, start, end, *left);
      return true;
    }
    if (has_blanks(symbols)) {
      make_unreadable(record, kTwoPuzzles);
      return false;
    }
  }
  return false;
}

}  // namespace

void replace_in_note(std::string& note, std::size_t start, std::size_t end, std::string_view text) {
  const std::string_view whole = note;
  if (!text.empty()) {
    note.replace(start, end - start, text);
    return;
  }
  std::string rest(trimmed_end(whole.substr(0, start), kFieldEnds));
  const std::string_view after = whole.substr(end);
  extend_note(rest, trimmed(after, after.starts_with('\t') ? kSpaces : " \t,;|"));
  note = std::move(rest);
}

void read_grids_in_note(Record& record) {
  // A solution, regions, and a few maps of houses. Each turn sketches the note anew.
  constexpr int kMostGrids = 8;
  for (int grids = 0; record.puzzle && record.note.size() + kSlack >= kCellCount; ++grids) {
    if (!take_in_one_grid(record)) return;
    if (grids == kMostGrids) make_unreadable(record, "the line holds too many maps");
  }
}

bool stays_note(const Grid& puzzle, std::string_view note) {
  if (note.size() + kSlack < kCellCount) return true;
  Record record{.puzzle = puzzle, .note = std::string(note)};
  return !take_in_one_grid(record) && record.puzzle;
}

std::optional<std::string> read_grid_beside(Record& record, std::string_view label, std::string_view text) {
  if (text.size() < kCellCount) return std::nullopt;
  const Sketch sketch(text);
  const std::string symbols = sketch.joined(sketch.words());
  if (std::optional<std::string> left = take_in(record, symbols)) return left;
  const auto is_named = [&](std::string_view word) { return label.find(word) != std::string_view::npos; };
  // A player's progress is no other puzzle.
  if (has_blanks(symbols) &&
      (std::ranges::any_of(kPuzzleNames, is_named) || !keeps_clues(symbols, *record.puzzle)))
    make_unreadable(record, kTwoPuzzles);
  return std::nullopt;
}

}  // namespace windoku
