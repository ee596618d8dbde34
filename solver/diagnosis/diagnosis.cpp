#include "windoku/solver/diagnosis/diagnosis.hpp"

#include <algorithm>
#include <array>
#include "windoku/puzzle/rules_builder.hpp"

namespace windoku {
namespace {

// The budget for a broken puzzle. Its questions are few, a dozen for each clue or cell; each gets so many
// branchings, and those that need more share the clauses.
constexpr std::uint64_t kBranchingsPerQuestion = 2000;
constexpr std::uint64_t kClausesPerDiagnosis = 20'000;

// The solutions seen, and how many of them hold each digit in each cell.
struct Census {
  Grid least;  // the same whatever the order in which they came
  CellSet open_cells;
  std::array<std::array<std::uint64_t, kSide>, kCellCount> tally{};

  void add(const Grid& solution) {
    if (least == Grid()) least = solution;
    open_cells |= least.differences(solution);
    least = std::min(least, solution);
    for (const Cell cell : kCells) ++tally[cell.index()][solution[cell]->index()];
  }
};

Grid without(Grid puzzle, Cell cell) {
  puzzle.clear(cell);
  return puzzle;
}

bool is_spare(Search& search, const Grid& puzzle, const Grid& solution, Cell cell, const Cutoff& cutoff) {
  return search.has_other_solution(without(puzzle, cell), solution, {cell}, cutoff) == Answer::no;
}

std::vector<Clash> distinct_clashes(const Rules& rules, const Grid& puzzle) {
  std::vector<Clash> distinct;
  for (const Clash& clash : rules.clashes(puzzle)) {
    const auto covers = [&](const Clash& earlier) { return earlier.cells.includes(clash.cells); };
    if (std::ranges::none_of(distinct, covers)) distinct.push_back(clash);
  }
  return distinct;
}

// Drops each clue in turn if the rest still have no solution.
Grid shrink_conflict(Search& search, Grid conflict, const Cutoff& cutoff) {
  for (const Cell cell : conflict.filled_cells()) {
    if (any_found(search.enumerate(without(conflict, cell), 1, nullptr, cutoff)) == Answer::no)
      conflict.clear(cell);
  }
  return conflict;
}

std::vector<Figure> find_suspects(const Rules& rules, const Grid& puzzle, const Cutoff& cutoff) {
  std::vector<Figure> suspects;
  const RulesBuilder houses(rules.without_figures());
  for (const Figure& left_out : rules.figures()) {
    if (cutoff.reached()) break;
    RulesBuilder builder = houses;
    for (const Figure& figure : rules.figures()) {
      if (&figure != &left_out) builder.add_figure(figure);
    }
    SatSearch search(builder.build(), kClausesPerDiagnosis / rules.figures().size());
    if (search.enumerate(puzzle, 1, nullptr, cutoff).solutions > 0) suspects.push_back(left_out);
  }
  return suspects;
}

void explain_none(HybridSearch& search, const Grid& puzzle, const Cutoff& cutoff, Diagnosis& diagnosis) {
  const std::vector<Clash> clashes = distinct_clashes(search.rules(), puzzle);
  if (clashes.empty() && !search.rules().figures().empty())
    diagnosis.suspects = find_suspects(search.rules(), puzzle, cutoff);
  if (search.rules_have_solution(cutoff) != Answer::yes) return;
  diagnosis.clashes = clashes;
  const Grid start =
      diagnosis.clashes.empty() ? puzzle : puzzle.restricted_to(diagnosis.clashes.front().cells);
  const Grid conflict = shrink_conflict(search, start, cutoff);
  if (search.is_spent()) return;
  diagnosis.conflict = conflict.clues();
  diagnosis.repairs = find_repairs(search, puzzle, conflict.filled_cells(), cutoff);
}

// A few solutions, which differ in every cell in which any do.
Census sample_solutions(Search& search, const Grid& puzzle, const Cutoff& cutoff) {
  Census census;
  const auto add = [&](const Grid& found) { census.add(found); };
  if (search.enumerate(puzzle, 1, add, cutoff).solutions == 0) return census;
  for (const Cell cell : ~puzzle.filled_cells()) {
    if (!census.open_cells.contains(cell))
      search.enumerate({puzzle, {{cell}, {*census.least[cell]}}}, 1, add, cutoff);
  }
  return census;
}

// Fills the open cells in reading order with the least digit that leaves a solution, then takes back what it
// can.
std::vector<Placement> find_additions(Search& search, const Grid& puzzle, CellSet open_cells,
                                      const Grid& known, const Cutoff& cutoff) {
  Grid completed = puzzle;
  Grid solution = known;
  const auto keep = [&](const Grid& found) { solution = found; };
  for (const Cell cell : open_cells) {
    for (const Digit digit : kDigits) {
      completed.place(cell, digit);
      const Answer fits =
          solution[cell] == digit ? Answer::yes : any_found(search.enumerate(completed, 1, keep, cutoff));
      if (fits == Answer::unknown) return {};
      if (fits == Answer::yes) break;
    }
  }
  for (const Cell cell : open_cells) {
    if (is_spare(search, completed, solution, cell, cutoff)) completed.clear(cell);
  }
  return completed.restricted_to(open_cells).clues();
}

void explain_multiple(HybridSearch& search, const Grid& puzzle, Census& census, const Cutoff& cutoff,
                      Diagnosis& diagnosis) {
  if (diagnosis.count.is_exact) {
    for (const Cell cell : census.open_cells) {
      for (const Digit digit : kDigits) {
        if (census.tally[cell.index()][digit.index()] == 1)
          diagnosis.repairs.push_back({.added = Placement{cell, digit}});
      }
    }
  } else {
    census = sample_solutions(search, puzzle, cutoff);
    if (search.is_spent()) return;
  }
  diagnosis.changes = find_changes(search, puzzle, cutoff);
  diagnosis.open_cells = census.open_cells;
  diagnosis.additions = diagnosis.repairs.empty()
                            ? find_additions(search, puzzle, census.open_cells, census.least, cutoff)
                            : std::vector{*diagnosis.repairs.front().added};
}

}  // namespace

Diagnoser::Diagnoser(const Rules& rules, Engine engine, std::uint64_t most_solutions)
    : search_(make_search(rules, engine)), most_solutions_(std::max<std::uint64_t>(most_solutions, 2)) {
  for (const Variant variant : kVariants) other_rules_.emplace_back(Rules(variant), engine);
}

Diagnosis Diagnoser::operator()(const Grid& puzzle, const Cutoff& cutoff) {
  Census census;
  const Count count = search_->enumerate(
      puzzle, most_solutions_, [&](const Grid& found) { census.add(found); }, cutoff);
  Diagnosis verdict_alone{.status = count.status(), .count = count};
  if (cutoff.reached()) return verdict_alone;

  Diagnosis diagnosis = verdict_alone;
  if (diagnosis.status == Status::unique) {
    for (const Placement clue : puzzle.clues()) {
      if (is_spare(*search_, puzzle, census.least, clue.cell, cutoff)) diagnosis.spare_clues.push_back(clue);
    }
  } else {
    // The same search under either engine, with a new CaDiCaL, so that the puzzle alone decides whether the
    // budget lasts.
    if (!vectors_) vectors_ = vector_search_for(search_->rules());
    HybridSearch search(search_->rules(), vectors_, kBranchingsPerQuestion, kClausesPerDiagnosis);
    if (diagnosis.status == Status::none) explain_none(search, puzzle, cutoff, diagnosis);
    if (diagnosis.status == Status::multiple) explain_multiple(search, puzzle, census, cutoff, diagnosis);
    if (search.is_spent() && !cutoff.reached()) {
      return {.status = diagnosis.status,
              .count = count,
              .is_over_budget = true,
              .clashes = diagnosis.clashes,
              .conflict = diagnosis.conflict,
              .suspects = diagnosis.suspects,
              .open_cells = diagnosis.open_cells};
    }
    for (std::size_t index = 0; index < kVariants.size(); ++index) {
      if (Rules(kVariants[index]) != search_->rules() && search_->rules().figures().empty() &&
          other_rules_[index].solve(puzzle, cutoff).status == Status::unique)
        diagnosis.unique_under.push_back(kVariants[index]);
    }
  }
  // A cutoff stays reached, so one look shows whether any search above gave up.
  diagnosis.is_complete = true;
  return cutoff.reached() ? verdict_alone : diagnosis;
}

}  // namespace windoku
