// Candidate elimination, then one long-lived CaDiCaL.
#pragma once

#include <limits>
#include <optional>

#include "windoku/solver/elimination.hpp"
#include "windoku/solver/sat/cadical_adapter.hpp"
#include "windoku/solver/search.hpp"

namespace windoku {

/// The defaults are the quickest. The others are there to be compared.
struct SatMethod {
  Encoding encoding = Encoding::exactly_one;
  bool eliminates = true;  ///< If not, CaDiCaL gets each puzzle as it is.
};

/// CaDiCaL holds the rules alone. Clues are assumptions and blocking clauses last one call, so all that it
/// learns follows from the rules, and no puzzle can affect another's answer. The one that is told
/// a puzzle outright, the first with both figures and marks, is dropped before the next question.
class SatSearch final : public Search {
 public:
  static constexpr std::uint64_t kNoBudget = std::numeric_limits<std::uint64_t>::max();

  /// It gives up on every question once CaDiCaL has learnt `clause_budget` clauses in all.
  explicit SatSearch(const Rules& rules, std::uint64_t clause_budget = kNoBudget)
      : Search(rules), clause_budget_(clause_budget) {}
  SatSearch(const Rules& rules, SatMethod method) : Search(rules), method_(method) {}

  [[nodiscard]] bool is_spent() const { return statistics().learnt_clauses >= clause_budget_; }

  Count enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                  const Cutoff& cutoff) override;
  Answer has_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                            const Cutoff& cutoff) override;
  /// The same question for CaDiCaL alone, with no elimination first.
  Answer solve_blocked(const Puzzle& puzzle, const Grid& solution, CellSet cells, const Cutoff& cutoff);

  void set_up() override { cadical(); }
  [[nodiscard]] SearchStatistics statistics() const override;

 private:
  /// Loaded with the rules at the first call, which takes a few milliseconds.
  Cadical& cadical();
  void renew_if_worn();
  [[nodiscard]] Elimination narrowed(const Puzzle& puzzle) const;

  SatMethod method_;
  std::uint64_t clause_budget_ = kNoBudget;
  std::optional<Cadical> cadical_;
  bool holds_clues_ = false;  // so it must answer no other question
  SearchStatistics retired_;  // of earlier instances
};

}  // namespace windoku
