// The vector search, with the lanes for many puzzles at once, and CaDiCaL for a stubborn puzzle and for rules
// that neither can model.
#pragma once

#include <memory>
#include <optional>

#include "windoku/solver/sat/sat_search.hpp"
#include "windoku/solver/vector/lane_plan.hpp"
#include "windoku/solver/vector/vector_search.hpp"

namespace windoku {

class HybridSearch final : public Search {
 public:
  /// A branching takes about a microsecond, so this many cost about as much as a hard puzzle costs CaDiCaL.
  static constexpr std::uint64_t kNodeBudget = 4000;

  /// Makes its own vector search at the first question, if that pays.
  explicit HybridSearch(const Rules& rules) : Search(rules) {}
  /// Shares `vectors`, whose open nodes each question ends. If it is null, all goes to CaDiCaL.
  HybridSearch(const Rules& rules, std::shared_ptr<VectorSearch> vectors,
               std::uint64_t node_budget = kNodeBudget, std::uint64_t clause_budget = SatSearch::kNoBudget)
      : Search(rules),
        vectors_(std::move(vectors)),
        has_chosen_(true),
        node_budget_(node_budget),
        sat_(rules, clause_budget) {}

  /// Whether CaDiCaL has used up the budget of clauses. Nothing is counted or solved after that.
  [[nodiscard]] bool is_spent() const { return sat_.is_spent(); }

  Count enumerate(const Puzzle& puzzle, std::uint64_t limit, const SolutionVisitor& visit,
                  const Cutoff& cutoff) override;
  Answer has_other_solution(const Puzzle& puzzle, const Grid& solution, CellSet cells,
                            const Cutoff& cutoff) override;
  Answer draw_solution(const Grid& clues, Random& random, std::uint64_t patience, const Cutoff& cutoff,
                       Grid& solution) override;
  void set_up() override;
  [[nodiscard]] SearchStatistics statistics() const override;

 private:
  bool uses_vectors();
  bool uses_lanes(std::size_t jobs);
  void pursue_together(std::span<Inquiry* const> inquiries, const Cutoff& cutoff) override;
  void solve_together(std::span<const Grid> puzzles, std::span<Verdict> verdicts,
                      const Cutoff& cutoff) override;

  std::shared_ptr<VectorSearch> vectors_;
  bool has_chosen_ = false;
  std::uint64_t node_budget_ = kNodeBudget;
  SatSearch sat_{rules()};
  Grid last_solution_;  // removal asks many questions about one
  CellsByDigit last_layouts_;
  std::optional<LanePlan> lane_plan_;
  std::size_t jobs_without_lanes_ = 0;  // still to come
};

}  // namespace windoku
