#include "windoku/generator/figures/figure_maker.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "windoku/generator/random_grid.hpp"
#include "windoku/puzzle/rules_builder.hpp"

namespace windoku {
namespace {

// How many cells the figures tie to others. It is 0 if some sort has found no place.
std::size_t reach_of(std::span<const Arrangement> arrangements) {
  std::size_t cells = 0;
  for (const Arrangement& arrangement : arrangements) {
    if (arrangement.figures().empty()) return 0;
    for (const Figure& figure : arrangement.figures())
      cells += figure.cells().size() > 1 ? figure.cells().size() : 0;
  }
  return cells;
}

Grid with_two_digits_swapped(Grid grid, Random& random) {
  const Digit one = random.pick(kDigits);
  const Digit other = random.pick(kDigits);
  for (const auto [cell, digit] : grid.clues()) {
    if (digit == one || digit == other) grid.place(cell, digit == one ? other : one);
  }
  return grid;
}

}  // namespace

bool FigureMaker::attempt() {
  if (!lay_out()) return false;
  weaken_figures();
  return vary_figures().is_none() && !(limits_.minimal && has_spare_digits());
}

Rules FigureMaker::rules() const {
  RulesBuilder builder(stated_);
  for (const Arrangement& arrangement : arrangements_) {
    for (const Figure& figure : arrangement.figures()) builder.add_figure(figure);
  }
  return builder.build();
}

// Looks for a grid whose figures need no digit beyond those asked for. The last grid gets what it needs.
bool FigureMaker::lay_out() {
  constexpr int kGrids = 12;
  const int floor = limits_.is_count_asked ? random_.pick(limits_.counts) : 0;
  for (int grids = 0; grids < kGrids; ++grids) {
    const std::optional<Grid> grid = random_grid(search_, limits_.fixed_digits, random_, cutoff_);
    if (!grid) return false;
    arrange_on(*grid);
    if (reach_of(arrangements_) == 0) return false;
    earlier_calls_ = sat_calls();
    sat_.reset();
    draft_.given = ~limits_.never_given;
    remove_digits(floor, [](CellSet /*orbit*/) { return true; });
    if (holds(rules(), CellSet::all())) return limits_.distance_from_counts(draft_.given.size()) == 0;
  }
  const Rules figured = rules();
  draft_.given = ~limits_.never_given;
  if (!holds(figured, CellSet::all())) return false;
  remove_digits(floor, [&](CellSet orbit) { return holds(figured, orbit); });
  return limits_.distance_from_counts(draft_.given.size()) == 0;
}

// In most grids few figures have images that are true too. So this keeps the best of many arrangements, and
// renames the digits on the way, where nothing tells them apart.
void FigureMaker::arrange_on(const Grid& grid) {
  int trials_per_image = std::numeric_limits<int>::max();
  for (const Motif& motif : motifs()) {
    if (request_.*motif.is_wanted) trials_per_image = std::min(trials_per_image, motif.trials);
  }
  const bool may_rename = search_.rules().only_forbid_repeats() && limits_.fixed_digits == Grid();
  const auto trials = 1 + trials_per_image * (std::ssize(motions_of(limits_.symmetry)) - 1);
  draft_.solution = grid;
  arrangements_.clear();
  for (int trial = 0; trial < trials && !cutoff_.reached(); ++trial) {
    const Grid renamed = may_rename ? with_two_digits_swapped(draft_.solution, random_) : grid;
    std::vector<Arrangement> others;
    for (const Motif& motif : motifs()) {
      if (request_.*motif.is_wanted) others.emplace_back(motif, renamed, limits_.symmetry, random_);
    }
    if (reach_of(others) < reach_of(arrangements_)) continue;
    draft_.solution = renamed;
    arrangements_ = std::move(others);
  }
}

// `may_go` is asked while the orbit is out.
void FigureMaker::remove_digits(int floor, const std::function<bool(CellSet)>& may_go) {
  for (const CellSet orbit : limits_.shuffled_orbits(draft_.given, random_)) {
    if (draft_.given.size() - orbit.size() < floor) continue;
    draft_.given -= orbit;
    if (!may_go(orbit)) draft_.given |= orbit;
  }
}

// Tries each weakening once, in random order. One that fails would hardly do better in a weaker puzzle.
void FigureMaker::weaken_figures() {
  std::set<std::tuple<const Arrangement*, __uint128_t, __uint128_t>> tried;
  for (bool has_changed = true; has_changed;) {
    std::vector<std::pair<Arrangement*, Revision>> choices;
    for (Arrangement& arrangement : arrangements_) {
      for (Revision& revision : arrangement.motif().weakenings(arrangement))
        choices.emplace_back(&arrangement, std::move(revision));
    }
    random_.shuffle(choices);
    has_changed = std::ranges::any_of(choices, [&](const auto& choice) {
      const auto& [arrangement, revision] = choice;
      const CellSet changed = cells_changed_by(revision);
      const CellSet kept =
          revision.added.empty() ? CellSet() : with_images(set_of(revision.added.front()), limits_.symmetry);
      if (!tried.emplace(arrangement, changed.bits(), kept.bits()).second || cutoff_.reached()) return false;
      const Arrangement before = *arrangement;
      if (arrangement->revise(revision) && holds(rules(), changed)) return true;
      *arrangement = before;
      return false;
    });
  }
}

// Keeps each variation that misses the request by no more. Returns what it misses in the end.
Miss FigureMaker::vary_figures() {
  constexpr int kMostTrials = 150;
  Miss miss = scorer_for(rules()).miss(draft_, cutoff_);
  for (Arrangement& arrangement : arrangements_) {
    const auto variations_of = arrangement.motif().variations;
    for (int trials = 0; variations_of != nullptr && trials < kMostTrials && !miss.is_none(); ++trials) {
      const std::vector<Revision> choices = variations_of(arrangement);
      if (choices.empty() || cutoff_.reached()) break;
      const Revision revision = random_.pick(choices);
      Arrangement before = arrangement;
      if (!arrangement.revise(revision)) continue;
      const Rules varied = rules();
      const Miss next = holds(varied, cells_changed_by(revision)) ? scorer_for(varied).miss(draft_, cutoff_)
                                                                  : Miss::worst();
      if (next > miss) arrangement = std::move(before);
      miss = std::min(miss, next);
    }
  }
  return miss;
}

CellSet FigureMaker::cells_changed_by(const Revision& revision) const {
  CellSet cells;
  for (const CellSet figure : revision.dropped) cells |= figure;
  return with_images(cells, limits_.symmetry);
}

// Whether the puzzle is surely unique, and no harder than was asked. A negative rule may need a figure to
// stay true.
bool FigureMaker::holds(const Rules& rules, CellSet changed) {
  return rules.is_solution(draft_.solution) && is_unique(rules, draft_, changed) &&
         (!asks_of_steps(request_) || scorer_for(rules).is_easy_enough(draft_.puzzle(), cutoff_));
}

// It was unique before the clues in `changed` were weakened, so any other solution must differ there.
bool FigureMaker::is_unique(const Rules& rules, const Draft& draft, CellSet changed) {
  if (!sat_) sat_.emplace(rules);
  return sat_->has_other_solution(rules, draft.puzzle(), draft.solution, changed, cutoff_) == Answer::no;
}

const Scorer& FigureMaker::scorer_for(const Rules& rules) {
  if (!latest_ || latest_->rules() != rules) scorer_.emplace(latest_.emplace(rules), limits_, request_);
  return *scorer_;
}

bool FigureMaker::has_spare_digits() {
  const Rules figured = rules();
  return std::ranges::any_of(limits_.free_orbits, [&](CellSet orbit) {
    return draft_.given.includes(orbit) && is_unique(figured, {draft_.solution, draft_.given - orbit}, orbit);
  });
}

}  // namespace windoku
