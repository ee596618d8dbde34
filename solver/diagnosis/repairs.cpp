#include "windoku/solver/diagnosis/repairs.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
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

std::vector<Repair> changes_to(const Grid& puzzle, Placement clue) {
  std::vector<Repair> changes;
  for (const Digit digit : kDigits) {
    if (digit != clue.digit) changes.push_back({clue, Placement{clue.cell, digit}});
  }
  for (const Cell cell : ~puzzle.filled_cells()) {
    if (are_neighbours(cell, clue.cell)) changes.push_back({clue, Placement{cell, clue.digit}});
  }
  return changes;
}

// Two unused digits could be swapped in any solution, and a repair brings in one digit at most.
bool lacks_too_many_digits(const Grid& puzzle) {
  DigitSet unused = DigitSet::all();
  for (const Placement clue : puzzle.clues()) unused.erase(clue.digit);
  return unused.size() > 2;
}

// Lower is likelier. Setters like symmetry, and a wrong digit is a commoner slip than a wrong or an extra
// cell.
auto unlikeliness(const Grid& puzzle, const Repair& repair) {
  const bool changes_digit = repair.added && !repair.is_move();
  return std::tuple(symmetry_of(repair.applied_to(puzzle).filled_cells()) == Symmetry::none, !changes_digit,
                    changes_digit && !are_easily_confused(repair.removed->digit, repair.added->digit));
}

}  // namespace

Grid Repair::applied_to(Grid puzzle) const {
  if (removed) puzzle.clear(removed->cell);
  if (added) puzzle.place(*added);
  return puzzle;
}

std::vector<Repair> find_repairs(Search& search, const Grid& puzzle, CellSet suspects, const Cutoff& cutoff) {
  if (search.rules().only_forbid_repeats() && lacks_too_many_digits(puzzle)) return {};
  const auto status_after = [&](const Repair& repair) {
    return search.solve(repair.applied_to(puzzle), cutoff).status;
  };
  std::vector<Repair> repairs;
  for (const Placement clue : puzzle.restricted_to(suspects).clues()) {
    const Repair removal{.removed = clue};
    const Status status = status_after(removal);
    if (status == Status::none) continue;
    if (status == Status::unique) repairs.push_back(removal);
    for (const Repair& change : changes_to(puzzle, clue)) {
      if (status_after(change) == Status::unique) repairs.push_back(change);
    }
  }
  std::ranges::stable_sort(repairs, {}, [&](const Repair& repair) { return unlikeliness(puzzle, repair); });
  return repairs;
}

}  // namespace windoku
