#include "windoku/generator/generator.hpp"

#include <algorithm>
#include <utility>

#include "windoku/generator/random_grid.hpp"
#include "windoku/generator/steering.hpp"
#include "windoku/generator/walk.hpp"

namespace windoku {
namespace {

// Gives more of the solution's orbits, to make exactly `count` clues. False if their sizes cannot add up to
// it.
bool pad(Draft& draft, const Plan& plan, int count, Random& random) {
  if (draft.given.size() >= count) return draft.given.size() == count;
  std::vector<CellSet> absent = plan.free_orbits;
  std::erase_if(absent, [&](CellSet orbit) { return orbit.meets(draft.given); });
  if (!sums_of(absent)[count - draft.given.size()]) return false;
  random.shuffle(absent);
  while (draft.given.size() < count) {
    const CellSet orbit = absent.back();
    absent.pop_back();
    const int missing_after = count - draft.given.size() - orbit.size();
    if (missing_after >= 0 && sums_of(absent)[missing_after]) draft.given |= orbit;
  }
  return true;
}

}  // namespace

class Generator::PuzzleMaker {
 public:
  PuzzleMaker(const Rules& rules, const Request& request, Engine engine)
      : request_(request), plan_(rules, request), searcher_(rules, engine) {}

  Generated generate(Random random, const Cutoff& cutoff, const std::function<void(int)>& on_progress) {
    Order order{random, cutoff, on_progress};
    if (request_.difficulty) order.steering.emplace(searcher_, plan_, *request_.difficulty, random, cutoff);
    const std::optional<Draft> draft = find(order);
    // A cutoff may have kept a clue that could go, so whatever it touched is not puzzle `number`.
    const bool finished = draft && !cutoff.reached() &&
                          (searcher_.engine() != Engine::sat || confirm_unique(searcher_, *draft, cutoff));
    if (!finished) return {.nearest_clue_count = order.nearest};
    return {draft->puzzle(), draft->solution, draft->given.size()};
  }

  std::uint64_t sat_calls() { return searcher_.sat().calls(); }

 private:
  // The making of one puzzle.
  struct Order {
    Random& random;
    const Cutoff& cutoff;
    const std::function<void(int)>& on_progress;
    int nearest = 0;
    std::optional<Steering> steering;
  };

  // Removal from fresh grids comes first, being cheap and unbiased. Then a walk goes on from the best of
  // them.
  std::optional<Draft> find(Order& order) {
    constexpr int kGridsBeforeWalking = 16;
    std::vector<Draft> misses;
    while (std::ssize(misses) < kGridsBeforeWalking && !order.cutoff.reached()) {
      // A difficulty may take many grids, so the vector search screens them.
      Draft draft = carve(order, order.steering ? Judge::vector : judge_of(searcher_.engine()));
      if (finish(draft, order)) return draft;
      misses.push_back(draft);
      // A walk would not help one that missed only by its difficulty.
      if (order.steering && has_usable_count(draft)) misses.clear();
    }
    while (!order.cutoff.reached()) {
      if (std::optional<Draft> draft = walk_from(std::exchange(misses, {}), order)) return draft;
    }
    return std::nullopt;
  }

  // Gives up after a while, since a fresh start beats a long stay in a barren region.
  std::optional<Draft> walk_from(const std::vector<Draft>& starts, Order& order) {
    constexpr int kStepsBeforeRestart = 20'000;
    if (!canonical_) canonical_.emplace(searcher_.rules());
    Walk walk(searcher_, plan_, *canonical_, order.random, order.cutoff);
    for (const Draft& start : starts) walk.offer(start);
    for (int steps = 0; steps < kStepsBeforeRestart && !order.cutoff.reached(); ++steps) {
      for (Draft& draft : walk.is_stuck() ? std::vector{carve(order, Judge::vector)} : walk.step()) {
        if (finish(draft, order)) return draft;
        if (walk.is_stuck()) walk.offer(draft);
      }
    }
    return std::nullopt;
  }

  // Removes clues from a random grid, down to a count drawn from the allowed ones or until none can go.
  Draft carve(Order& order, Judge judge) {
    Draft draft{*random_grid(searcher_, {}, order.random, {}), ~plan_.never_given};
    const int floor =
        request_.clues && !request_.minimal && !order.steering ? order.random.pick(plan_.counts) : 0;
    std::vector<CellSet> orbits = plan_.free_orbits;
    order.random.shuffle(orbits);
    Remover(searcher_, judge, draft, order.cutoff).remove_in_order(orbits, floor);
    return draft;
  }

  // Whether the draft meets the request, after any padding that the request allows.
  bool finish(Draft& draft, Order& order) {
    if (order.steering) return finish_with_difficulty(draft, order);
    if (!request_.clues) return true;
    const int clues = draft.given.size();
    note_progress(clues, order);
    const auto count = std::ranges::lower_bound(plan_.counts, clues);
    if (count == plan_.counts.end()) return false;
    if (!request_.minimal) return pad(draft, plan_, *count, order.random);
    return *count == clues && !has_spare_fixed_orbit(draft, order);
  }

  // Leaves a draft that fails as it was, since a walk may go on from it.
  bool finish_with_difficulty(Draft& draft, Order& order) {
    Draft steered = draft;
    if (!has_usable_count(draft) && order.nearest != 0 &&
        distance(draft.given.size()) >= distance(order.nearest))
      return false;
    if (!(request_.minimal ? order.steering->has_difficulty(steered) : order.steering->steer(steered)))
      return false;
    if (request_.clues) note_progress(steered.given.size(), order);
    if (distance(steered.given.size()) != 0) return false;
    if (request_.minimal && has_spare_fixed_orbit(steered, order)) return false;
    draft = steered;
    return true;
  }

  // Whether a minimal draft has one of the counts, or can be padded to one.
  [[nodiscard]] bool has_usable_count(const Draft& draft) const {
    const int clues = draft.given.size();
    return request_.minimal ? distance(clues) == 0 : clues <= plan_.counts.back();
  }

  [[nodiscard]] int distance(int clues) const { return plan_.distance_from_counts(clues); }

  // Removal never tries the orbits that the count calls for.
  bool has_spare_fixed_orbit(Draft draft, Order& order) {
    Remover remover(searcher_, Judge::vector, draft, order.cutoff);
    return std::ranges::any_of(orbits_of(request_.symmetry), [&](CellSet orbit) {
      return plan_.always_given.includes(orbit) && remover.can_remove(orbit);
    });
  }

  void note_progress(int clues, Order& order) const {
    if (order.nearest != 0 && distance(clues) >= distance(order.nearest)) return;
    order.nearest = clues;
    if (order.on_progress) order.on_progress(clues);
  }

  Request request_;
  Plan plan_;
  Searcher searcher_;
  std::optional<Canonicalizer> canonical_;
};

Generator::Generator(const Rules& rules, const Request& request, Engine engine)
    : maker_(std::make_unique<PuzzleMaker>(rules, request, engine)) {}
Generator::Generator(Generator&& other) noexcept = default;
Generator& Generator::operator=(Generator&& other) noexcept = default;
Generator::~Generator() = default;

Generated Generator::generate(std::uint64_t seed, std::uint64_t number, const Cutoff& cutoff,
                              const std::function<void(int)>& on_progress) {
  return maker_->generate(Random(seed, number), cutoff, on_progress);
}

std::uint64_t Generator::sat_calls() const { return maker_->sat_calls(); }

}  // namespace windoku
