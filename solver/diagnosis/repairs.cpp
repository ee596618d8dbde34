#include "windoku/solver/diagnosis/repairs.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <tuple>

#include "windoku/puzzle/symmetry.hpp"

namespace windoku {
namespace {

bool are_neighbours(Cell one, Cell other) {
  return std::abs(one.row() - other.row()) + std::abs(one.column() - other.column()) == 1;
}

bool are_easily_confused(Digit one, Digit other) {
  constexpr std::array<std::pair<int, int>, 6> kLookAlike = {
      {{1, 7}, {2, 7}, {3, 8}, {4, 9}, {6, 8}, {6, 9}}};
  const std::pair<int, int> pair(std::min(one, other).value(), std::max(one, other).value());
  const int distance = pair.second - pair.first;
  // Side by side on a keyboard, or one above the other on a keypad.
  return distance == 1 || distance == 3 || std::ranges::find(kLookAlike, pair) != kLookAlike.end();
}

std::vector<Repair> changes_to(Placement clue) {
  std::vector<Repair> changes;
  for (const Digit digit : ~DigitSet{clue.digit}) changes.push_back({clue, Placement{clue.cell, digit}});
  return changes;
}

// Two unused digits could be swapped in any solution, and a repair brings in one digit at most.
bool lacks_too_many_digits(const Rules& rules, const Grid& puzzle) {
  DigitSet unused = DigitSet::all();
  for (const Placement clue : puzzle.clues()) unused.erase(clue.digit);
  return rules.only_forbid_repeats() && unused.size() > 2;
}

// Lower is likelier. Setters like symmetry, and a wrong digit is a commoner slip than a wrong or an extra
// cell.
auto unlikeliness(const Grid& puzzle, const Repair& repair) {
  const bool changes_digit = repair.added && !repair.is_move();
  return std::tuple(symmetry_of(repair.applied_to(puzzle).filled_cells()) == Symmetry::none, !changes_digit,
                    changes_digit && !are_easily_confused(repair.removed->digit, repair.added->digit));
}

// Those that make the puzzle unique, the likeliest first.
std::vector<Repair> working(std::vector<Repair> repairs, Search& search, const Grid& puzzle,
                            const Cutoff& cutoff) {
  std::erase_if(repairs, [&](const Repair& repair) {
    return search.solve(repair.applied_to(puzzle), cutoff).status != Status::unique;
  });
  std::ranges::stable_sort(repairs, {}, [&](const Repair& repair) { return unlikeliness(puzzle, repair); });
  return repairs;
}

}  // namespace

Grid Repair::applied_to(Grid puzzle) const {
  if (removed) puzzle.clear(removed->cell);
  if (added) puzzle.place(*added);
  return puzzle;
}

std::vector<Repair> find_repairs(Search& search, const Grid& puzzle, CellSet suspects, const Cutoff& cutoff) {
  if (lacks_too_many_digits(search.rules(), puzzle)) return {};
  std::vector<Repair> trials;
  for (const Placement clue : puzzle.restricted_to(suspects).clues()) {
    const Repair removal{.removed = clue};
    if (any_found(search.enumerate(removal.applied_to(puzzle), 1, nullptr, cutoff)) != Answer::yes) continue;
    trials.push_back(removal);
    std::ranges::copy(changes_to(clue), std::back_inserter(trials));
    for (const Cell cell : ~puzzle.filled_cells()) {
      if (are_neighbours(cell, clue.cell)) trials.push_back({clue, Placement{cell, clue.digit}});
    }
  }
  return working(std::move(trials), search, puzzle, cutoff);
}

std::vector<Repair> find_changes(Search& search, const Grid& puzzle, const Cutoff& cutoff) {
  if (lacks_too_many_digits(search.rules(), puzzle)) return {};
  std::vector<Repair> trials;
  for (const Placement clue : puzzle.clues()) std::ranges::copy(changes_to(clue), std::back_inserter(trials));
  return working(std::move(trials), search, puzzle, cutoff);
}

}  // namespace windoku
