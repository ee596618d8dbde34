#include "windoku/solver/sat/sat_search.hpp"

#include <array>
#include <cassert>
#include <utility>

namespace windoku {
namespace {

// The solutions that agree with some assumptions, of which one is known.
struct Region {
  std::vector<Literal> assumptions;
  Grid known;
};

// CaDiCaL tries the literals in their order. Denying one of a cell's two candidates places the other, which
// soon ends in a conflict.
Clause ordered_blocking_clause(const Grid& solution, CellSet cells, CellSet two_way_cells) {
  Clause clause = blocking_clause(solution, cells & two_way_cells);
  for (const Literal literal : blocking_clause(solution, cells - two_way_cells)) clause.push_back(literal);
  return clause;
}

}  // namespace

// CaDiCaL takes one blocking clause at a time. So each new solution splits its region in two at a cell where
// it differs from the known one, and each half again has just one solution to block.
Count SatSearch::enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                           const Cutoff& cutoff) {
  if (cutoff.reached()) return {};
  Count count;
  const auto report = [&](const Grid& solution) {
    assert(rules().is_solution(solution) && puzzle.admits(solution));
    ++count.solutions;
    if (visit) visit(solution);
  };

  const auto [status, left, two_way_cells] = narrowed(puzzle);
  if (status == Status::unique) report(left.clues);
  if (status != Status::unknown) return {count.solutions, count.solutions < limit};

  renew_if_worn();
  std::vector<Literal> clues = literals_of(left);
  // Figures mostly come with one puzzle, and a long search. As assumptions, many marks would stand in all
  // that it learns.
  if (!rules().figures().empty() && puzzle.has_marks() && statistics().sat_calls == 0 &&
      clause_budget_ == kNoBudget) {
    holds_clues_ = true;
    for (const Literal clue : std::exchange(clues, {})) cadical().add(std::array{clue});
  }
  const Answer solvable = cadical().solve(clues, {}, cutoff);
  if (solvable != Answer::yes) return {0, solvable == Answer::no};
  std::vector<Region> regions = {{std::move(clues), cadical().model()}};
  report(regions.back().known);
  const CellSet blank = ~left.clues.filled_cells();
  if (blank.empty()) return {1, 1 < limit};  // an empty blocking clause would be taken for none

  while (!regions.empty()) {
    if (count.solutions >= limit || cutoff.reached()) return count;
    Region& region = regions.back();
    const Answer another = cadical().solve(
        region.assumptions, ordered_blocking_clause(region.known, blank, two_way_cells), cutoff);
    if (another == Answer::unknown) return count;
    if (another == Answer::no) {
      regions.pop_back();
      continue;
    }
    Region half = {region.assumptions, cadical().model()};
    assert(half.known != region.known);  // or the blocking clause was lost, and the count would be wrong
    report(half.known);
    const Cell cell = half.known.differences(region.known).first();
    const Literal split({cell, *half.known[cell]});
    half.assumptions.push_back(split);
    region.assumptions.push_back(~split);
    regions.push_back(std::move(half));
  }
  return {count.solutions, true};
}

// The blocking clause shrinks to the cells that elimination leaves in doubt. For one cell it is a single
// denial, which elimination can start from.
Answer SatSearch::has_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                                     const Cutoff& cutoff) {
  if (!cells.is_single()) {
    const Elimination rest = narrowed(puzzle);
    assert(rest.status != Status::none && rest.left.admits(solution));
    return solve_blocked(rest.left, solution, cells - rest.left.clues.filled_cells(), cutoff);
  }
  Puzzle differing = puzzle;
  differing.struck.insert({cells.first(), *solution[cells.first()]});
  const Elimination rest = narrowed(differing);
  if (rest.status != Status::unknown) return rest.status == Status::unique ? Answer::yes : Answer::no;
  renew_if_worn();
  return cadical().solve(literals_of(rest.left), {}, cutoff);
}

Answer SatSearch::solve_blocked(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                                const Cutoff& cutoff) {
  if (cells.empty()) return Answer::no;
  renew_if_worn();
  return cadical().solve(literals_of(puzzle), blocking_clause(solution, cells), cutoff);
}

Elimination SatSearch::narrowed(const Puzzle& puzzle) const {
  return method_.eliminates ? eliminate(rules(), puzzle, Deductions::pairs)
                            : Elimination{Status::unknown, puzzle};
}

// CaDiCaL clears out its learnt clauses ever more rarely, so over a long batch it would slow down and grow.
void SatSearch::renew_if_worn() {
  constexpr std::uint64_t kCallsPerInstance = 4000;
  if (!cadical_ || (cadical_->calls() < kCallsPerInstance && !holds_clues_) || is_spent()) return;
  holds_clues_ = false;
  retired_ = statistics();
  cadical_.reset();
}

SearchStatistics SatSearch::statistics() const {
  if (!cadical_) return retired_;
  return {retired_.sat_calls + cadical_->calls(), retired_.learnt_clauses + cadical_->learnt_clauses()};
}

Cadical& SatSearch::cadical() {
  if (!cadical_)
    cadical_.emplace(rules(), method_.encoding).limit_learning(clause_budget_ - retired_.learnt_clauses);
  return *cadical_;
}

}  // namespace windoku
