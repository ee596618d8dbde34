#include "windoku/solver/solver.hpp"

#include <stdexcept>

#include "windoku/solver/search.hpp"

namespace windoku {

std::string_view name_of(Engine engine) { return engine == Engine::sat ? "sat" : "hybrid"; }

Solver::Solver(const Rules& rules, Engine engine) : search_(make_search(rules, engine)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Verdict Solver::solve(const Grid& puzzle, const Cutoff& cutoff) { return search_->solve(puzzle, cutoff); }

std::vector<Verdict> Solver::solve_all(std::span<const Grid> puzzles, const Cutoff& cutoff) {
  return search_->solve_all(puzzles, cutoff);
}

Count Solver::count(const Grid& puzzle, std::uint64_t limit, const Cutoff& cutoff) {
  return count(Puzzle(puzzle), limit, cutoff);
}

Count Solver::enumerate(const Grid& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                        const Cutoff& cutoff) {
  return enumerate(Puzzle(puzzle), limit, visit, cutoff);
}

std::optional<bool> Solver::rules_have_solution(const Cutoff& cutoff) {
  const Answer answer = search_->rules_have_solution(cutoff);
  return answer == Answer::unknown ? std::nullopt : std::optional(answer == Answer::yes);
}

Verdict Solver::solve(const Puzzle& puzzle, const Cutoff& cutoff) { return search_->solve(puzzle, cutoff); }

Count Solver::count(const Puzzle& puzzle, std::uint64_t limit, const Cutoff& cutoff) {
  return enumerate(puzzle, limit, nullptr, cutoff);
}

Count Solver::enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                        const Cutoff& cutoff) {
  if (limit == 0) throw std::invalid_argument("the limit on solutions must be at least 1");
  return search_->enumerate(puzzle, limit, visit, cutoff);
}

}  // namespace windoku
