#include "windoku/generator/walk.hpp"

#include <algorithm>
#include <utility>

#include "windoku/generator/exchange.hpp"

namespace windoku {
namespace {

constexpr std::size_t kMostStopsAtOneDistance = 1 << 16;
constexpr std::size_t kFewestRemembered = 1 << 10;
constexpr std::size_t kMostRemembered = 1 << 22;

}  // namespace

Walk::Walk(Searcher& searcher, const Plan& plan, const Canonicalizer& canonical, Random& random,
           const Cutoff& cutoff)
    : searcher_(searcher),
      plan_(plan),
      canonical_(canonical),
      random_(random),
      cutoff_(cutoff),
      met_(kFewestRemembered) {}

// One fingerprint a slot: a collision forgets the older puzzle, which at worst is then walked from twice.
bool Walk::is_new(const Draft& draft) {
  if (met_count_ * 8 > met_.size() && met_.size() < kMostRemembered) {
    for (const std::uint64_t known : std::exchange(met_, std::vector<std::uint64_t>(met_.size() * 2))) {
      if (known != 0) met_[known % met_.size()] = known;
    }
  }
  const std::uint64_t fingerprint = canonical_(draft.puzzle()).fingerprint();
  if (std::exchange(met_[fingerprint % met_.size()], fingerprint) == fingerprint) return false;
  ++met_count_;
  return true;
}

int Walk::distance(const Draft& draft) const {
  return std::abs(draft.given.size() - plan_.nearest_count(draft.given.size()));
}

bool Walk::offer(const Draft& draft) {
  if (!is_new(draft)) return false;
  add_to_pool(draft);
  return true;
}

void Walk::add_to_pool(const Draft& draft) {
  const Stop stop{draft, draft.given - plan_.always_given};
  std::vector<Stop>& stops = pool_[distance(draft)];
  if (stop.untried.empty()) return;
  if (stops.size() < kMostStopsAtOneDistance) {
    stops.push_back(stop);
  } else {
    stops[random_.below(stops.size())] = stop;
  }
}

bool Walk::is_stuck() const { return std::ranges::all_of(pool_, &std::vector<Stop>::empty); }

std::vector<Draft> Walk::step() {
  std::vector<Stop>& stops = *std::ranges::find_if_not(pool_, &std::vector<Stop>::empty);
  Stop& stop = stops[random_.below(stops.size())];
  const Draft from = stop.draft;
  const Cell cell = random_.pick(stop.untried);
  const CellSet dropped = plan_.orbit_of(cell);
  stop.untried -= dropped;
  if (stop.untried.empty()) {
    stop = stops.back();
    stops.pop_back();
  }

  std::vector<Draft> found;
  if (from.given.size() < plan_.counts.front()) {
    Draft draft = regrow(from, dropped);
    minimise(draft, draft.given);
    if (offer(draft)) found.push_back(draft);
    return found;
  }
  for (Draft& draft : exchange(from, dropped)) {
    if (!is_new(draft)) continue;
    const CellSet unminimised = draft.given;
    minimise(draft, from.given - dropped);  // the new orbit is needed, or `from` had one to spare
    if (draft.given != unminimised && !is_new(draft)) continue;
    add_to_pool(draft);
    found.push_back(draft);
  }
  return found;
}

std::vector<Draft> Walk::exchange(const Draft& from, CellSet dropped) {
  const CellSet kept = from.given - dropped;
  std::vector<CellSet> open = plan_.free_orbits;
  std::erase_if(open, [&](CellSet orbit) { return orbit.meets(kept) || orbit.size() > dropped.size(); });
  return completions(searcher_.vector(), from.solution.restricted_to(kept), open, random_, cutoff_);
}

// The way up: moves to a random solution of the puzzle less one orbit, and gives clues that each rule out
// some other solution. Unless the cutoff is reached, it ends unique.
Draft Walk::regrow(const Draft& from, CellSet dropped) {
  Draft draft{from.solution, from.given - dropped};
  std::vector<Grid> solutions;
  const SolutionVisitor keep = [&](const Grid& solution) { solutions.push_back(solution); };
  for (bool is_first = true; true; is_first = false) {
    SearchNode node;
    solutions.clear();
    searcher_.vector().open(draft.puzzle(), node);
    const Status status =
        searcher_.vector().explore(node, {2, Searcher::kNodeBudget, cutoff_, &keep, &random_}).status();
    if (status != Status::multiple) return status == Status::unique ? draft : from;
    if (is_first) draft.solution = solutions.front();
    const Grid& other = solutions.front() == draft.solution ? solutions.back() : solutions.front();
    const CellSet choices = other.differences(draft.solution) - plan_.never_given;
    draft.given |= plan_.orbit_of(random_.pick(choices));
  }
}

void Walk::minimise(Draft& draft, CellSet suspects) {
  std::vector<CellSet> orbits = plan_.free_orbits;
  std::erase_if(orbits, [&](CellSet orbit) { return !orbit.meets(suspects); });
  random_.shuffle(orbits);
  Remover(searcher_, Judge::vector, cutoff_).remove_in_order(draft, orbits);
}

}  // namespace windoku
