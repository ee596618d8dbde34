// The questions that every engine answers. Solver is their public face.
#pragma once

#include <cstdint>
#include <memory>

#include "windoku/puzzle/random.hpp"
#include "windoku/solver/inquiry.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku {

/// Of fewer puzzles, `solve_all` and `pursue_all` are no quicker than single calls.
inline constexpr std::size_t kFewestSolvedTogether = 128;

struct SearchStatistics {
  std::uint64_t sat_calls = 0;
  std::uint64_t learnt_clauses = 0;
  bool uses_vector_search = false;
};

/// Every kind serves any rules, and gives the same verdicts and counts.
class Search {
 public:
  explicit Search(const Rules& rules) : rules_(rules) {}
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  virtual ~Search() = default;

  [[nodiscard]] const Rules& rules() const { return rules_; }

  /// These three are as in Solver. `visit` may be empty.
  virtual Count enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                          const Cutoff& cutoff) = 0;
  Verdict solve(const Puzzle& puzzle, const Cutoff& cutoff);
  std::vector<Verdict> solve_all(std::span<const Grid> puzzles, const Cutoff& cutoff);

  /// Requires that `solution` solves `puzzle`. Is there another that differs from it in one of `cells`? If a
  /// unique puzzle has just lost its clues in `cells`, any other solution must differ there, so this asks
  /// whether it needed them.
  virtual Answer has_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                                    const Cutoff& cutoff) = 0;

  /// Answers the doubts of each inquiry, to its end.
  void pursue_all(std::span<Inquiry* const> inquiries, const Cutoff& cutoff);
  /// Requires that it has one.
  void settle_doubt(Inquiry& inquiry, const Cutoff& cutoff);

  /// Does any grid at all keep the rules?
  Answer rules_have_solution(const Cutoff& cutoff);

  /// Has `clues` a solution? If so, it puts in `solution` one that depends only on the draws and the kind of
  /// search. It may give up after `patience` guesses.
  virtual Answer draw_solution(const Grid& clues, Random& random, std::uint64_t patience,
                               const Cutoff& cutoff, Grid& solution);

  /// Loads the rules now, which the first question would do otherwise.
  virtual void set_up() = 0;
  [[nodiscard]] virtual SearchStatistics statistics() const = 0;

 private:
  /// These two do any part of the work for which there is a quicker way with many. The rest is done singly.
  virtual void solve_together(std::span<const Grid> /*puzzles*/, std::span<Verdict> /*verdicts*/,
                              const Cutoff& /*cutoff*/) {}
  virtual void pursue_together(std::span<Inquiry* const> /*inquiries*/, const Cutoff& /*cutoff*/) {}

  Rules rules_;
};

std::unique_ptr<Search> make_search(const Rules& rules, Engine engine);

}  // namespace windoku
