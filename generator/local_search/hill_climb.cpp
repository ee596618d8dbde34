#include "windoku/generator/local_search/hill_climb.hpp"

#include "windoku/generator/local_search/digit_search.hpp"

namespace windoku {
namespace {

// Changes that may fail to come nearer. A fresh draft is as likely to be hard enough as a changed one.
int patience_with(Miss miss) { return miss.part == Miss::Part::too_easy ? 100 : 1000; }

// The worst that the next draft may be. Setbacks make the search for a rare technique twice as quick.
Miss with_setback(Miss miss, Random& random) {
  constexpr int kPercentOfSetbacks = 30;
  while (random.below(100) < kPercentOfSetbacks) miss.amount += Miss::kNotch;
  return miss;
}

}  // namespace

Miss HillClimb::climb(Draft& draft) {
  // The effort is slow to tell, so where it can it waits until the count is settled.
  const bool effort_waits = scorer_.asks_effort() && limits_.is_count_asked && !scorer_.allows_easiest();
  const Scorer::Effort effort = effort_waits ? Scorer::Effort::ignored : Scorer::Effort::weighed;
  const Draft start = draft;
  const Miss miss = approach(draft, effort);
  if (!miss.is_none()) return miss;
  const bool removal_drew_count = limits_.is_count_asked && scorer_.allows_easiest() && draft == start;
  if (scorer_.rates() && !limits_.minimal && !removal_drew_count) settle_count(draft, effort);
  return effort_waits ? approach(draft, Scorer::Effort::weighed) : miss;
}

Miss HillClimb::approach(Draft& draft, Scorer::Effort effort) {
  Miss miss = scorer_.miss(draft, cutoff_, Miss::worst(), effort);
  Miss least = miss;
  for (int fruitless = 0; !miss.is_none() && fruitless < patience_with(miss) && !cutoff_.reached();
       ++fruitless) {
    const Draft next = changed(draft, choose_change(miss));
    if (next == draft) continue;
    const Miss bound = with_setback(miss, random_);
    const Miss next_miss = scorer_.miss(next, cutoff_, bound, effort);
    if (next_miss > bound) continue;
    draft = next;
    miss = next_miss;
    if (miss < least) {
      least = miss;
      fruitless = 0;
    }
  }
  return miss;
}

HillClimb::Change HillClimb::choose_change(Miss miss) {
  using enum Change;
  using Choices = std::array<Change, 4>;
  if (limits_.free_orbits.empty()) return redraw;
  switch (miss.part) {
    case Miss::Part::too_easy:
    case Miss::Part::too_many_clues:
      return random_.pick(Choices{take, trade, trade, redraw});
    case Miss::Part::too_few_clues:
      return random_.pick(Choices{give, give, give, trade});
    default:
      return random_.pick(Choices{give, take, trade, redraw});
  }
}

// The same draft if the change cannot be made.
Draft HillClimb::changed(Draft draft, Change change) {
  const int clues = draft.given.size();
  std::vector<CellSet> removable = limits_.shuffled_orbits(draft.given, random_);
  if (change == Change::redraw) {
    if (vectors_ != nullptr)
      draft = with_other_digits(*vectors_, limits_, draft, random_, cutoff_).value_or(draft);
  } else if (change != Change::take) {
    const CellSet absent = ~draft.given - limits_.never_given;
    if (absent.empty()) return draft;
    draft.given |= removable.emplace_back(limits_.orbit_of(random_.pick(absent)));
  }
  if (limits_.minimal) {
    remover_of(draft).remove_in_order(removable);
  } else if (change == Change::take || change == Change::trade) {
    remover_of(draft).remove_in_order(removable, change == Change::take ? clues - 1 : clues);
  }
  return draft;
}

// The search stops at the first count that will do. This goes on, while the request stays met, toward a count
// drawn from the allowed ones or, if any will do, toward the fewest.
void HillClimb::settle_count(Draft& draft, Scorer::Effort effort) {
  const int count = limits_.is_count_asked ? random_.pick(limits_.counts) : 0;
  for (const CellSet orbit : limits_.shuffled_orbits(CellSet::all(), random_)) {
    const bool is_given = draft.given.includes(orbit);
    const Draft next{draft.solution, is_given ? draft.given - orbit : draft.given | orbit};
    const bool is_nearer = std::abs(next.given.size() - count) < std::abs(draft.given.size() - count);
    if (is_nearer && (!is_given || remover_of(draft).can_remove(orbit)) &&
        scorer_.miss(next, cutoff_, {}, effort).is_none())
      draft = next;
  }
}

}  // namespace windoku
