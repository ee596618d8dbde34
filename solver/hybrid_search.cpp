#include "windoku/solver/hybrid_search.hpp"

#include <utility>

namespace windoku {

// Loose rules leave lists so long that CaDiCaL is the quicker. Classic sudoku has 46,656 layouts.
bool HybridSearch::uses_vectors() {
  constexpr std::size_t kMostLayouts = 60'000;
  if (!std::exchange(has_chosen_, true)) {
    vectors_ = vector_search_for(rules());
    if (vectors_ && vectors_->layout_count() > kMostLayouts) vectors_.reset();
  }
  return vectors_ != nullptr;
}

void HybridSearch::set_up() {
  if (!uses_vectors()) sat_.set_up();
}

SearchStatistics HybridSearch::statistics() const {
  SearchStatistics statistics = sat_.statistics();
  statistics.uses_vector_search = vectors_ != nullptr;
  return statistics;
}

Count HybridSearch::enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                              const Cutoff& cutoff) {
  if (cutoff.reached() || is_spent()) return {};
  if (!uses_vectors()) return sat_.enumerate(puzzle, limit, visit, cutoff);
  SearchNode node;
  if (!vectors_->open(puzzle, node)) return {0, true};
  if (!visit) {
    const Count count = vectors_->explore(node, {limit, node_budget_, cutoff});
    const bool over_budget = !count.is_exact && count.solutions < limit && !cutoff.reached();
    return over_budget ? sat_.enumerate(puzzle, limit, visit, cutoff) : count;
  }

  // The budget ends at the second solution, so CaDiCaL has at most one to pass over.
  std::optional<Grid> shown;
  const SolutionVisitor show = [&](const Grid& solution) { visit(shown.emplace(solution)); };
  const Count count = vectors_->explore(node, {limit, node_budget_, cutoff, &show});
  if (count.is_exact || count.solutions == limit || cutoff.reached()) return count;
  std::uint64_t solutions = count.solutions;
  const auto show_new = [&](const Grid& solution) {
    if (solution == shown || solutions == limit) return;
    ++solutions;
    visit(solution);
  };
  const bool is_exact = sat_.enumerate(puzzle, limit, show_new, cutoff).is_exact;
  return {solutions, is_exact};
}

// Splits by the first of the cells that differs.
Answer HybridSearch::has_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                                        const Cutoff& cutoff) {
  if (!uses_vectors()) return sat_.has_other_solution(puzzle, solution, cells, cutoff);
  if (solution != last_solution_) last_layouts_ = cells_by_digit(last_solution_ = solution);
  CellsByDigit agreeing = last_layouts_;
  const CellSet given = puzzle.clues.filled_cells();
  for (CellSet& places : agreeing) places &= given;
  SearchNode node;
  for (const Cell cell : cells) {
    const Placement known{cell, *solution[cell]};
    if (vectors_->open_without(known, agreeing, puzzle.struck, node)) {
      const Answer answer = any_found(vectors_->explore(node, {1, node_budget_, cutoff}));
      if (answer == Answer::yes) return answer;
      if (answer == Answer::unknown) return sat_.has_other_solution(puzzle, solution, cells, cutoff);
    }
    agreeing[known.digit.index()].insert(cell);
  }
  return Answer::no;
}

Answer HybridSearch::draw_solution(const Grid& clues, Random& random, std::uint64_t patience,
                                   const Cutoff& cutoff, Grid& solution) {
  if (!uses_vectors()) return Search::draw_solution(clues, random, patience, cutoff, solution);
  const SolutionVisitor keep = [&solution](const Grid& found) { solution = found; };
  SearchNode node;
  if (!vectors_->open(clues, node)) return Answer::no;
  return any_found(vectors_->explore(node, {1, patience, cutoff, &keep, &random}));
}

}  // namespace windoku
