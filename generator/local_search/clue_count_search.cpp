#include "windoku/generator/local_search/clue_count_search.hpp"

#include <algorithm>
#include <cassert>
#include <functional>
#include <stdexcept>
#include <utility>

#include "windoku/generator/local_search/clue_exchange.hpp"

namespace windoku {
namespace {

constexpr std::size_t kMostInPool = 1 << 14;
constexpr std::size_t kFewestRemembered = 1 << 10;
constexpr std::size_t kMostRemembered = 1 << 20;

}  // namespace

ClueCountSearch::ClueCountSearch(Search& search, VectorSearch& vectors, const ClueLimits& limits,
                                 const Canonicalizer& canonical, Random& random, const Cutoff& cutoff)
    : search_(search),
      vectors_(vectors),
      limits_(limits),
      canonical_(canonical),
      random_(random),
      cutoff_(cutoff),
      met_(kFewestRemembered) {}

// One fingerprint a slot: a collision forgets the older puzzle, which at worst is then walked from twice.
bool ClueCountSearch::is_new(const Draft& draft) {
  if (met_count_ * 8 > met_.size() && met_.size() < kMostRemembered) {
    for (const std::uint32_t known : std::exchange(met_, std::vector<std::uint32_t>(met_.size() * 2))) {
      if (known != 0) met_[known % met_.size()] = known;
    }
  }
  const auto fingerprint = static_cast<std::uint32_t>(canonical_(draft.puzzle()).fingerprint());
  if (std::exchange(met_[fingerprint % met_.size()], fingerprint) == fingerprint) return false;
  ++met_count_;
  return true;
}

bool ClueCountSearch::offer(const Draft& draft) {
  if (!is_new(draft)) return false;
  add_to_pool(draft);
  return true;
}

void ClueCountSearch::add_to_pool(const Draft& draft) {
  if (pool_.size() == kMostInPool) {
    std::ranges::sort(pool_, {}, &Move::turn);  // which leaves it a heap
    pool_.resize(kMostInPool / 2);
  }
  queue_next({.given = draft.given,
              .untried = draft.given - limits_.always_given,
              .solution = draft.solution,
              .ticket_seed = static_cast<std::uint32_t>(random_.next())});
}

void ClueCountSearch::queue_next(Move move) {
  constexpr int kDistanceBits = 7;
  if (move.untried.empty()) return;
  const auto ticket_of = [&](Cell cell) { return Random(move.ticket_seed, cell.index()).next(); };
  const std::uint64_t distance = limits_.distance_from_counts(move.given.size());
  move.dropped = std::ranges::min(move.untried, {}, ticket_of);
  move.turn = distance << (64 - kDistanceBits) | ticket_of(move.dropped) >> kDistanceBits;
  pool_.push_back(move);
  std::ranges::push_heap(pool_, std::greater(), &Move::turn);
}

std::vector<Draft> ClueCountSearch::step() {
  assert(!is_stuck());
  std::ranges::pop_heap(pool_, std::greater(), &Move::turn);
  Move move = pool_.back();
  pool_.pop_back();
  const Draft from{move.solution, move.given};
  const CellSet dropped = limits_.orbit_of(move.dropped);
  move.untried -= dropped;
  queue_next(move);

  std::vector<Draft> found;
  if (from.given.size() < limits_.counts.front()) {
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

std::vector<Draft> ClueCountSearch::exchange(const Draft& from, CellSet dropped) {
  const CellSet kept = from.given - dropped;
  std::vector<CellSet> open = limits_.free_orbits;
  std::erase_if(open, [&](CellSet orbit) { return orbit.meets(kept) || orbit.size() > dropped.size(); });
  return completions(vectors_, from.solution.restricted_to(kept), open, random_, cutoff_);
}

// The way up: moves to a random solution of the puzzle less one orbit, and gives clues that each rule out
// some other solution. Unless the cutoff is reached, it ends unique.
Draft ClueCountSearch::regrow(const Draft& from, CellSet dropped) {
  Draft draft{from.solution, from.given - dropped};
  std::vector<Grid> solutions;
  const SolutionVisitor keep = [&](const Grid& solution) { solutions.push_back(solution); };
  for (bool is_first = true; true; is_first = false) {
    SearchNode node;
    solutions.clear();
    if (!vectors_.open(draft.puzzle(), node)) throw std::logic_error("a draft has lost its solution");
    const Status status =
        vectors_.explore(node, {2, HybridSearch::kNodeBudget, cutoff_, &keep, &random_}).status();
    if (status != Status::multiple) return status == Status::unique ? draft : from;
    if (is_first) draft.solution = solutions.front();
    const Grid& other = solutions.front() == draft.solution ? solutions.back() : solutions.front();
    const CellSet choices = other.differences(draft.solution) - limits_.never_given;
    if (choices.empty()) return from;
    draft.given |= limits_.orbit_of(random_.pick(choices));
  }
}

void ClueCountSearch::minimise(Draft& draft, CellSet suspects) {
  Remover(search_, draft, cutoff_).remove_in_order(limits_.shuffled_orbits(suspects, random_));
}

}  // namespace windoku
