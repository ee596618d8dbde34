#include "windoku/solver/logic/techniques/propagation.hpp"

#include <algorithm>
#include <bitset>

namespace windoku::logic {

CandidateSet strongly_linked(const Position& position, const Reach& reach) {
  CandidateSet linked = position.candidates(reach.cell_forces ? position.cells_with_two_digits() : CellSet());
  if (!reach.house_forces) return linked;
  for (const House* house : position.map().houses()) {
    for (const Digit digit : kDigits) {
      if (const CellSet places = position.places(digit, *house); places.size() == 2)
        linked.insert(places, {digit});
    }
  }
  return linked;
}

// Rating a hard puzzle is mostly this loop.
[[gnu::flatten]] Propagation::Propagation(const Position& position, const Reach& reach, Fact supposition)
    : position_(&position), is_dynamic_(reach.is_dynamic) {
  constexpr int kUsualEntries = 128;
  entries_.reserve(kUsualEntries);
  Position left = position;
  add(supposition, -1);
  if (supposition.holds) follow_truth(0, left, reach);
  for (int next = 0; next < std::ssize(entries_) && !contradiction_; ++next) {
    const Entry& entry = entries_[next];
    if (!entry.fact.holds && entry.depth < reach.most_depth &&
        reach.forcing_strikes.contains(entry.fact.candidate)) {
      if (is_dynamic_) left.strike(entry.fact.candidate);
      follow_strike(next, left, reach);
    }
    if (next + 1 < std::ssize(entries_) || contradiction_) continue;
    if (is_dynamic_ && reach.cell_excludes && left.map().has_figures()) follow_figures(left);
    if (next + 1 == std::ssize(entries_) && reach.find_pattern) {
      if (auto step = reach.find_pattern(left)) add_pattern(std::move(*step));
    }
  }
}

void Propagation::add(Fact fact, int cause, const House* forced_in) {
  (fact.holds ? true_ : false_).insert(fact.candidate);
  entry_index_[key_of(fact)] = static_cast<std::int16_t>(entries_.size());
  // Filled in place: copying an entry that was just written byte by byte stalls the processor.
  Entry& entry = entries_.emplace_back();
  entry.fact = fact;
  entry.cause = static_cast<std::int16_t>(cause);
  entry.depth = static_cast<std::int16_t>(cause < 0 ? 1 : entries_[cause].depth + 1);
  entry.forced_in = forced_in;
  if (is_dynamic_ && !contradiction_ && found(!fact.holds).contains(fact.candidate))
    contradiction_ = fact.candidate;
}

void Propagation::follow_truth(int index, const Position& left, const Reach& reach) {
  const auto [cell, digit] = entries_[index].fact.candidate;
  const auto news = [&](Digit of) {
    return (reach.lists_dead_ends ? left.places(of) : reach.forcing_strikes.places(of)) - false_.places(of);
  };
  if (reach.cell_excludes) {
    for (const Digit other : left.digits(cell) - DigitSet{digit}) {
      if (news(other).contains(cell)) add({{cell, other}, false}, index);
    }
  }
  for (const Cell peer : news(digit) & left.map().peers(cell)) add({{peer, digit}, false}, index);
  if (left.map().has_figures() && !is_dynamic_ && reach.cell_excludes) follow_figures_from(index, reach);
}

void Propagation::follow_strike(int index, const Position& left, const Reach& reach) {
  const auto [cell, digit] = entries_[index].fact.candidate;
  const int first_truth = static_cast<int>(entries_.size());
  const auto force = [&](Placement last, const House* house) {
    if (!true_.contains(last)) add({last, true}, index, house);
  };
  if (const DigitSet others = left.digits(cell) - DigitSet{digit}; reach.cell_forces && others.is_single())
    force({cell, others.first()}, nullptr);
  if (reach.house_forces) {
    const CellSet elsewhere = left.places(digit) - CellSet{cell};
    for (const House* house : left.map().houses_of(cell)) {
      if (const CellSet others = elsewhere & house->cells; others.is_single())
        force({others.first(), digit}, house);
    }
  }
  const int end = static_cast<int>(entries_.size());
  for (int truth = first_truth; truth < end && !contradiction_; ++truth) follow_truth(truth, left, reach);
}

void Propagation::add_pattern(Step step) {
  CandidateSet needed = step.premises;
  needed &= false_;
  for (const Placement candidate : step.struck.list()) {
    add({candidate, false}, -1);
    entries_.back().pattern = static_cast<std::int16_t>(patterns_.size());
  }
  Pattern& pattern = patterns_.emplace_back(Pattern{std::make_shared<const Step>(std::move(step))});
  for (const Placement candidate : needed.list()) pattern.needs.push_back({candidate, false});
}

// The reasons for a truth are not stored: they are the strikes of all its rivals in its cell or house.
template <typename Visit>
void Propagation::for_each_reason(const Entry& entry, const Visit& visit) const {
  const auto [cell, digit] = entry.fact.candidate;
  if (entry.pattern >= 0) {
    // A figure's strike owes nothing to its own cell, unless the figure comes by twice.
    const Diagram* const diagram = patterns_[entry.pattern].diagram;
    const bool skips_own = diagram != nullptr && diagram->cells.size() == std::ssize(diagram->layers);
    for (const Fact need : patterns_[entry.pattern].needs) {
      if (!skips_own || need.candidate.cell != cell) visit(need);
    }
  } else if (entry.cause < 0) {
    return;
  } else if (!entry.fact.holds) {
    visit(entries_[entry.cause].fact);
  } else if (entry.forced_in != nullptr) {
    for (const Cell rival : position_->places(digit, *entry.forced_in) - CellSet{cell})
      visit(Fact{{rival, digit}, false});
  } else {
    for (const Digit rival : position_->digits(cell) - DigitSet{digit}) visit(Fact{{cell, rival}, false});
  }
}

std::vector<int> Propagation::ancestors_of(std::initializer_list<Fact> facts) const {
  constexpr int kUsualAncestors = 64;
  std::vector<int> ancestors;
  ancestors.reserve(kUsualAncestors);
  std::bitset<kFactCount> seen;
  const auto visit = [&](Fact fact) {
    const int key = key_of(fact);
    if (!seen[key]) ancestors.push_back(entry_index_[key]);
    seen[key] = true;
  };
  std::ranges::for_each(facts, visit);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows while it is read
  for (std::size_t next = 0; next < ancestors.size(); ++next)
    for_each_reason(entries_[ancestors[next]], visit);
  return ancestors;
}

int Propagation::length_of(Fact fact) const {
  if (!is_dynamic_) return entry_of(fact).depth;
  int length = 0;
  for (const int index : ancestors_of({fact})) {
    const int pattern = entries_[index].pattern;
    length += 1 + (pattern < 0 || !patterns_[pattern].step ? 0 : patterns_[pattern].step->length);
  }
  return length;
}

void Propagation::add_proof(std::initializer_list<Fact> facts, Step& step) const {
  std::vector<int> ancestors = ancestors_of(facts);
  std::ranges::sort(ancestors);
  Branch& branch = step.branches.emplace_back();
  for (const int index : ancestors) {
    const Entry& entry = entries_[index];
    const auto [cell, digit] = entry.fact.candidate;
    Inference& link = branch.emplace_back(Inference{.fact = entry.fact, .house = entry.forced_in});
    for_each_reason(entry, [&](Fact reason) { link.because.push_back(reason); });
    if (const Diagram* diagram = entry.pattern < 0 ? nullptr : patterns_[entry.pattern].diagram) {
      link.figure = &position_->map().rules().figures()[diagram->figure];
      step.premises.insert(diagram->cells, DigitSet::all());
    } else if (entry.pattern >= 0) {
      link.pattern = patterns_[entry.pattern].step;
      step.premises |= link.pattern->premises;
    } else if (entry.forced_in != nullptr) {
      step.premises.insert(entry.forced_in->cells, {digit});
    } else if (entry.cause >= 0 && entry.fact.holds) {
      step.premises.insert({cell}, DigitSet::all());
    } else if (entry.cause >= 0 && link.because.front().candidate.cell != cell) {
      link.house = position_->map().house_around({cell, link.because.front().candidate.cell});
    }
  }
}

int Propagation::refutation_length() const {
  return length_of({*contradiction_, true}) + length_of({*contradiction_, false});
}

Step Propagation::refutation(Technique technique) const {
  const auto [supposed, holds] = entries_.front().fact;
  Step step{.technique = technique,
            .cells = {supposed.cell},
            .digits = {supposed.digit},
            .length = refutation_length()};
  step.tenths += length_tenths(step.length);
  step.conclude({supposed, !holds});
  add_proof({{*contradiction_, true}, {*contradiction_, false}}, step);
  return step;
}

}  // namespace windoku::logic
