// What follows from one supposition, and why. Every kind of chain is read from it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "windoku/solver/logic/position.hpp"
#include "windoku/solver/logic/technique.hpp"

namespace windoku::logic {

/// The inferences that a chain may use. A placed digit always leaves its peers.
struct Reach {
  bool cell_excludes = true;  ///< A cell that takes a digit loses its others, and binds its figures.
  bool cell_forces = true;    ///< A cell takes its last digit.
  bool house_forces = true;   ///< A digit takes its last place in a house.
  /// Strikes add up, and the first contradiction ends the search. Otherwise each link stands alone.
  bool is_dynamic = false;
  int most_depth = std::numeric_limits<int>::max();
  /// No other strike is followed. Where links stand alone, `strongly_linked` gives all that lead anywhere.
  CandidateSet forcing_strikes = {CellSet::all(), DigitSet::all()};
  bool lists_dead_ends = true;  ///< Whether the other strikes are found at all.
  /// Asked for strikes whenever a dynamic search stalls.
  std::function<std::optional<Step>(const Position&)> find_pattern;
};

/// The candidates whose strike, on its own, forces a digit.
CandidateSet strongly_linked(const Position& position, const Reach& reach);

class Propagation {
 public:
  struct Entry {
    Fact fact;
    std::int16_t cause = -1;    ///< The entry that set this one off.
    std::int16_t pattern = -1;  ///< Or the pattern or figure that did.
    std::int16_t depth = 1;     ///< The statements on the way here, this one included. No proof is shorter.
    const House* forced_in = nullptr;
  };

  /// Searches breadth first, so that proofs are short. The position must outlive the result.
  Propagation(const Position& position, const Reach& reach, Fact supposition);

  /// In the order found.
  [[nodiscard]] std::span<const Entry> entries() const { return entries_; }
  [[nodiscard]] const CandidateSet& found(bool holds) const { return holds ? true_ : false_; }
  /// Requires that the fact was found, as do `length_of` and `add_proof`.
  [[nodiscard]] const Entry& entry_of(Fact fact) const { return entries_[entry_index_[key_of(fact)]]; }
  /// The candidate that a dynamic search found both true and false.
  [[nodiscard]] std::optional<Placement> contradiction() const { return contradiction_; }

  /// The number of statements in the proof of `fact`.
  [[nodiscard]] int length_of(Fact fact) const;
  /// Gives the step one more branch, which proves the facts, and the premises of that branch.
  void add_proof(std::initializer_list<Fact> facts, Step& step) const;

  /// The statements in the proofs of both sides of the contradiction. Requires one, as does `refutation`.
  [[nodiscard]] int refutation_length() const;
  /// The step that concludes the opposite of the supposition.
  [[nodiscard]] Step refutation(Technique technique) const;

 private:
  static constexpr int kFactCount = 2 * kCellCount * kSide;
  static int key_of(Fact fact) {
    return 2 * (fact.candidate.cell.index() * kSide + fact.candidate.digit.index()) + (fact.holds ? 1 : 0);
  }

  // A step, or else a diagram that has lost fillings.
  struct Pattern {
    std::shared_ptr<const Step> step;
    std::vector<Fact> needs;
    const Diagram* diagram = nullptr;
  };

  void add(Fact fact, int cause, const House* forced_in = nullptr);
  void follow_truth(int index, const Position& left, const Reach& reach);
  void follow_strike(int index, const Position& left, const Reach& reach);
  void add_pattern(Step step);
  void follow_figures_from(int truth, const Reach& reach);
  void follow_figures(const Position& left);
  void add_strikes(const Diagram& diagram, const CandidateSet& struck, std::vector<Fact> needs, int cause);
  template <typename Visit>
  void for_each_reason(const Entry& entry, const Visit& visit) const;
  [[nodiscard]] std::vector<int> ancestors_of(std::initializer_list<Fact> facts) const;

  const Position* position_;
  bool is_dynamic_;
  std::vector<Entry> entries_;
  std::vector<Pattern> patterns_;
  int shown_to_figures_ = 0;  // entries
  CandidateSet true_;
  CandidateSet false_;
  std::array<std::int16_t, kFactCount> entry_index_;  // set only for the facts found
  std::optional<Placement> contradiction_;
};

}  // namespace windoku::logic
