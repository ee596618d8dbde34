#include "windoku/solver/diagnosis/diagnosis.hpp"

#include <algorithm>
#include <array>

namespace windoku {
namespace {

// The solutions seen, and how many of them hold each digit in each cell.
struct Census {
  Grid first;
  CellSet open_cells;
  std::array<std::array<std::uint64_t, kSide>, kCellCount> tally{};

  void add(const Grid& solution) {
    if (first == Grid()) first = solution;
    open_cells |= first.differences(solution);
    for (const Cell cell : kCells) ++tally[cell.index()][solution[cell]->index()];
  }
};

Grid without(Grid puzzle, Cell cell) {
  puzzle.clear(cell);
  return puzzle;
}

bool is_spare(Searcher& searcher, const Grid& puzzle, const Grid& solution, Cell cell, const Cutoff& cutoff) {
  return searcher.has_other_solution(without(puzzle, cell), solution, {cell}, cutoff) == Answer::no;
}

std::vector<Clash> distinct_clashes(const Rules& rules, const Grid& puzzle) {
  std::vector<Clash> distinct;
  for (const Clash& clash : rules.clashes(puzzle)) {
    const auto covers = [&](const Clash& earlier) { return earlier.cells.includes(clash.cells); };
    if (std::ranges::none_of(distinct, covers)) distinct.push_back(clash);
  }
  return distinct;
}

// Drops each clue in turn if the rest still have no solution. A clue outside CaDiCaL's last failed
// assumptions goes without a call; as it would have gone anyway, the result does not depend on what CaDiCaL
// has learnt.
Grid shrink_conflict(Cadical& cadical, Grid conflict, const Cutoff& cutoff) {
  CellSet failed = conflict.filled_cells();
  for (const Cell cell : conflict.filled_cells()) {
    const Grid rest = without(conflict, cell);
    if (failed.contains(cell)) {
      if (cadical.solve(literals_of(rest), {}, cutoff) != Answer::no) continue;
      failed = {};
      for (const Placement clue : rest.clues()) {
        if (cadical.failed(Literal(clue))) failed.insert(clue.cell);
      }
    }
    conflict = rest;
  }
  return conflict;
}

void explain_none(Searcher& searcher, const Grid& puzzle, const Cutoff& cutoff, Diagnosis& diagnosis) {
  if (searcher.rules_have_solution(cutoff) != Answer::yes) return;
  diagnosis.clashes = distinct_clashes(searcher.rules(), puzzle);
  const Grid start =
      diagnosis.clashes.empty() ? puzzle : puzzle.restricted_to(diagnosis.clashes.front().cells);
  const Grid conflict = shrink_conflict(searcher.sat().cadical(), start, cutoff);
  diagnosis.conflict = conflict.clues();
  diagnosis.repairs = find_repairs(searcher, puzzle, conflict.filled_cells(), cutoff);
}

// Fills the open cells in reading order with the least digit that leaves a solution, then takes back what it
// can.
std::vector<Placement> find_additions(Searcher& searcher, const Grid& puzzle, CellSet open_cells,
                                      const Grid& known, const Cutoff& cutoff) {
  Grid completed = puzzle;
  Grid solution = known;
  const auto keep = [&](const Grid& found) { solution = found; };
  for (const Cell cell : open_cells) {
    for (const Digit digit : kDigits) {
      completed.place(cell, digit);
      if (solution[cell] == digit || searcher.enumerate(completed, 1, keep, cutoff).solutions > 0) break;
    }
  }
  for (const Cell cell : open_cells) {
    if (is_spare(searcher, completed, solution, cell, cutoff)) completed.clear(cell);
  }
  return completed.restricted_to(open_cells).clues();
}

void explain_multiple(Searcher& searcher, const Grid& puzzle, Census& census, const Cutoff& cutoff,
                      Diagnosis& diagnosis) {
  if (diagnosis.count.is_exact) {
    for (const Cell cell : census.open_cells) {
      for (const Digit digit : kDigits) {
        if (census.tally[cell.index()][digit.index()] == 1)
          diagnosis.repairs.push_back({.added = Placement{cell, digit}});
      }
    }
  } else {
    SatEngine& sat = searcher.sat();
    while (sat.has_other_solution(puzzle, census.first, ~census.open_cells, cutoff) == Answer::yes)
      census.add(sat.cadical().model());
  }
  diagnosis.open_cells = census.open_cells;
  diagnosis.additions = diagnosis.repairs.empty()
                            ? find_additions(searcher, puzzle, census.open_cells, census.first, cutoff)
                            : std::vector{*diagnosis.repairs.front().added};
}

}  // namespace

Diagnoser::Diagnoser(const Rules& rules, Engine engine, std::uint64_t most_solutions)
    : searcher_(rules, engine), most_solutions_(std::max<std::uint64_t>(most_solutions, 2)) {
  for (const Variant variant : kVariants) other_rules_.emplace_back(Rules(variant), engine);
}

Diagnosis Diagnoser::operator()(const Grid& puzzle, const Cutoff& cutoff) {
  Census census;
  const Count count = searcher_.enumerate(
      puzzle, most_solutions_, [&](const Grid& found) { census.add(found); }, cutoff);
  Diagnosis verdict_alone{.status = count.status(), .count = count};
  if (cutoff.reached()) return verdict_alone;

  Diagnosis diagnosis = verdict_alone;
  if (diagnosis.status == Status::unique) {
    for (const Placement clue : puzzle.clues()) {
      if (is_spare(searcher_, puzzle, census.first, clue.cell, cutoff)) diagnosis.spare_clues.push_back(clue);
    }
  } else {
    if (diagnosis.status == Status::none) explain_none(searcher_, puzzle, cutoff, diagnosis);
    if (diagnosis.status == Status::multiple) explain_multiple(searcher_, puzzle, census, cutoff, diagnosis);
    for (std::size_t index = 0; index < kVariants.size(); ++index) {
      if (Rules(kVariants[index]) != searcher_.rules() &&
          other_rules_[index].solve(puzzle, cutoff).status == Status::unique)
        diagnosis.unique_under.push_back(kVariants[index]);
    }
  }
  // A cutoff stays reached, so one look shows whether any search above gave up.
  diagnosis.is_complete = true;
  return cutoff.reached() ? verdict_alone : diagnosis;
}

}  // namespace windoku
