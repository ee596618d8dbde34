// Candidate elimination, then one long-lived CaDiCaL.
#pragma once

#include <optional>

#include "windoku/solver/sat/cadical_adapter.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku {

/// CaDiCaL holds the rules alone. Clues are assumptions and blocking clauses last one call, so all that it
/// learns follows from the rules, and no puzzle can affect another's answer.
class SatEngine {
 public:
  explicit SatEngine(const Rules& rules) : rules_(rules) {}

  /// As Solver::enumerate.
  Count enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                  const Cutoff& cutoff);

  /// Has `puzzle` a solution that differs from `solution` in one of `cells`? CaDiCaL decides, with no
  /// shortcut.
  Answer has_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells, const Cutoff& cutoff);

  /// Loaded with the rules at the first call, which takes a few milliseconds.
  Cadical& cadical();
  [[nodiscard]] std::uint64_t calls() const { return retired_calls_ + (cadical_ ? cadical_->calls() : 0); }

  [[nodiscard]] std::uint64_t learnt_clauses() const {
    return retired_clauses_ + (cadical_ ? cadical_->learnt_clauses() : 0);
  }

 private:
  void renew_if_worn();

  Rules rules_;
  std::optional<Cadical> cadical_;
  std::uint64_t retired_calls_ = 0;
  std::uint64_t retired_clauses_ = 0;
};

}  // namespace windoku
