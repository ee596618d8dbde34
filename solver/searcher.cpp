#include "windoku/solver/searcher.hpp"

#include <cassert>

namespace windoku {

Searcher::Searcher(const Rules& rules, Engine engine, std::uint64_t node_budget, VectorPath path)
    : rules_(rules), engine_(engine), node_budget_(node_budget), path_(path), sat_(rules) {}

VectorSearch& Searcher::vector() {
  if (!vector_) vector_.emplace(rules_, path_);
  return *vector_;
}

// Loose rules leave lists so long that CaDiCaL is the quicker. Classic sudoku has 46,656 layouts.
bool Searcher::searches_vectors() {
  constexpr std::size_t kMostLayouts = 60'000;
  return engine_ == Engine::hybrid && vector().layout_count() <= kMostLayouts;
}

// Digits can be renamed, so if there is a grid, there is one with this first row.
Answer Searcher::rules_have_solution(const Cutoff& cutoff) {
  if (clue_record(rules_)) return Answer::yes;  // puzzles are published for them
  Grid first_row;
  for (const Digit digit : kDigits) first_row.place(Cell(0, digit.index()), digit);
  const Count count = enumerate(first_row, 1, nullptr, cutoff);
  if (count.solutions > 0) return Answer::yes;
  return count.is_exact ? Answer::no : Answer::unknown;
}

Verdict Searcher::solve(const Puzzle& puzzle, const Cutoff& cutoff) {
  Verdict verdict;
  const auto keep = [&verdict](const Grid& found) {
    (verdict.solution ? verdict.second_solution : verdict.solution) = found;
  };
  verdict.status = enumerate(puzzle, 2, keep, cutoff).status();
  if (verdict.status == Status::unknown) verdict.solution.reset();
  assert(!verdict.solution || (rules_.is_solution(*verdict.solution) && puzzle.admits(*verdict.solution)));
  assert(!verdict.second_solution || verdict.second_solution != verdict.solution);
  return verdict;
}

Count Searcher::enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                          const Cutoff& cutoff) {
  if (cutoff.reached()) return {};
  if (searches_vectors()) return enumerate_hybrid(puzzle, limit, visit, cutoff);
  return sat_.enumerate(puzzle, limit, visit, cutoff);
}

Count Searcher::enumerate_hybrid(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                                 const Cutoff& cutoff) {
  SearchNode node;
  if (!vector().open(puzzle, node)) return {0, true};
  if (!visit) {
    const Count count = vector().explore(node, {limit, node_budget_, cutoff});
    const bool over_budget = !count.is_exact && count.solutions < limit && !cutoff.reached();
    return over_budget ? sat_.enumerate(puzzle, limit, visit, cutoff) : count;
  }

  // The budget ends at the second solution, so CaDiCaL has at most one to pass over.
  std::optional<Grid> shown;
  const SolutionVisitor show = [&](const Grid& solution) { visit(shown.emplace(solution)); };
  const Count count = vector().explore(node, {limit, node_budget_, cutoff, &show});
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

Answer Searcher::has_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                                    const Cutoff& cutoff) {
  if (cutoff.reached()) return Answer::unknown;
  if (searches_vectors()) {
    const Answer answer = screen_for_other_solution(puzzle, solution, cells, node_budget_, cutoff);
    if (answer != Answer::unknown) return answer;
  }
  return sat_.has_other_solution(puzzle, solution, cells, cutoff);
}

Answer Searcher::screen_for_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                                           std::uint64_t budget, const Cutoff& cutoff) {
  // Split by the first of the cells that differs.
  Puzzle agreeing = puzzle;
  SearchNode node;
  for (const Cell cell : cells) {
    const Placement known{cell, *solution[cell]};
    Puzzle differing = agreeing;
    differing.struck.insert(known);
    if (vector().open(differing, node)) {
      const Count count = vector().explore(node, {1, budget, cutoff});
      if (count.solutions > 0) return Answer::yes;
      if (!count.is_exact) return Answer::unknown;
    }
    if (puzzle.clues[cell].value_or(known.digit) != known.digit) break;  // no solution agrees here
    agreeing.clues.place(known);
  }
  return Answer::no;
}

}  // namespace windoku
