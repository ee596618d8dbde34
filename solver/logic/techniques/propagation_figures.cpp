// The links of a chain that pass through a figure. They are kept out of line, since the loop that calls them
// is flattened.
#include "windoku/solver/logic/techniques/propagation.hpp"

namespace windoku::logic {
namespace {

// Nothing if no filling is left.
std::optional<CandidateSet> off_every_path(const Diagram& diagram, const std::vector<DigitSet>& digits) {
  std::vector<DigitSet> kept = digits;
  if (!diagram.narrow(kept)) return std::nullopt;
  CandidateSet struck;
  for (std::size_t at = 0; at < kept.size(); ++at)
    struck.insert({diagram.layers[at].cell}, digits[at] - kept[at]);
  return struck;
}

}  // namespace

void Propagation::add_strikes(const Diagram& diagram, const CandidateSet& struck, std::vector<Fact> needs,
                              int cause) {
  for (const Cell cell : diagram.cells) {
    for (const Digit digit : struck.digits(cell) - false_.digits(cell)) {
      add({{cell, digit}, false}, cause);
      entries_.back().pattern = static_cast<std::int16_t>(patterns_.size());
    }
  }
  patterns_.push_back({.needs = std::move(needs), .diagram = &diagram});
}

// Where links stand alone: what one digit rules out.
[[gnu::noinline]] void Propagation::follow_figures_from(int truth, const Reach& reach) {
  const Fact fact = entries_[truth].fact;
  for (const Diagram& diagram : position_->map().rules().diagrams()) {
    if (!diagram.cells.contains(fact.candidate.cell)) continue;
    const std::vector<DigitSet> digits = digits_along(diagram, *position_, fact.candidate);
    CandidateSet struck = off_every_path(diagram, digits).value_or(CandidateSet());
    if (!reach.lists_dead_ends) struck &= reach.forcing_strikes;
    if (!struck.empty()) add_strikes(diagram, struck, {fact}, truth);
  }
}

// Where strikes add up. A figure with no filling empties one of its cells, which is a contradiction like any
// other.
[[gnu::noinline]] void Propagation::follow_figures(const Position& left) {
  CellSet changed;
  for (; shown_to_figures_ < std::ssize(entries_); ++shown_to_figures_)
    changed.insert(entries_[shown_to_figures_].fact.candidate.cell);
  for (const Diagram& diagram : left.map().rules().diagrams()) {
    if (!diagram.cells.meets(changed) || contradiction_) continue;
    const CandidateSet struck = off_every_path(diagram, digits_along(diagram, left))
                                    .value_or(left.candidates({(diagram.cells & changed).first()}));
    if (struck.empty()) continue;
    std::vector<Fact> needs;
    for (const Cell cell : diagram.cells) {
      const DigitSet taken = true_.digits(cell);
      for (const Digit digit : taken.empty() ? position_->digits(cell) - left.digits(cell) : taken)
        needs.push_back({{cell, digit}, !taken.empty()});
    }
    add_strikes(diagram, struck, std::move(needs), -1);
  }
}

}  // namespace windoku::logic
