#include "windoku/solver/searcher.hpp"

namespace windoku {

Searcher::Searcher(const Rules& rules, Engine engine) : rules_(rules), engine_(engine), sat_(rules) {}

Verdict Searcher::solve(const Grid& puzzle, const Cutoff& cutoff) {
  Verdict verdict;
  const auto keep = [&verdict](const Grid& found) {
    (verdict.solution ? verdict.second_solution : verdict.solution) = found;
  };
  verdict.status = enumerate(puzzle, 2, keep, cutoff).status();
  if (verdict.status == Status::unknown) verdict.solution.reset();
  return verdict;
}

Count Searcher::enumerate(const Grid& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                          const Cutoff& cutoff) {
  if (cutoff.reached()) return {};
  return sat_.enumerate(puzzle, limit, visit, cutoff);
}

Answer Searcher::has_other_solution(const Grid& puzzle, const Grid& solution, CellSet cells,
                                    const Cutoff& cutoff) {
  if (cutoff.reached()) return Answer::unknown;
  return sat_.has_other_solution(puzzle, solution, cells, cutoff);
}

}  // namespace windoku
