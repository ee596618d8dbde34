#include "windoku/generator/request/refusals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/generator/local_search/jigsaw.hpp"
#include "windoku/solver/sat/sat_search.hpp"

namespace windoku {
namespace {

// A refusal that takes longer to prove is left to the caller's cutoff.
constexpr std::chrono::seconds kTimeToRefuse(2);

// Whether exchanging two rows, or two columns, takes every cell's peers to the peers of its image.
bool swap_keeps_rules(const Rules& rules, CellSet line, CellSet other) {
  const int shift = other.first().index() - line.first().index();
  const auto image = [&](CellSet cells) {
    return (cells - line - other) |
           CellSet::from_bits((cells & line).bits() << shift | (cells & other).bits() >> shift);
  };
  return std::ranges::all_of(
      kCells, [&](Cell cell) { return image(rules.peers(cell)) == rules.peers(image({cell}).first()); });
}

void refuse_if_lines_can_swap(const Rules& rules, CellSet blank) {
  if (!rules.only_forbid_repeats()) return;  // peers are all that the swap is checked against
  const std::span<const House> lines = rules.houses().first(2 * kSide);
  for (const House& line : lines) {
    for (const House& other : lines) {
      if (line.kind == other.kind && line.number < other.number && blank.includes(line.cells | other.cells) &&
          swap_keeps_rules(rules, line.cells, other.cells)) {
        throw std::invalid_argument(fmt::format("with no clue in {} or {}, those two could change places",
                                                line.name(), other.name()));
      }
    }
  }
}

}  // namespace

void refuse_if_unsolvable(Search& search, const Request& request, const ClueLimits& limits) {
  const Cutoff soon = Cutoff().within(kTimeToRefuse);
  if (search.rules_have_solution(soon) == Answer::no) throw std::invalid_argument(no_grid_keeps());

  const Grid& fixed = limits.fixed_digits;
  const std::string_view what = request.solution ? "the solution" : "the clues to keep";
  if (const std::vector<Clash> clashes = search.rules().clashes(fixed); !clashes.empty()) {
    throw std::invalid_argument(fmt::format("{} is repeated in {} of {}", clashes.front().digit.value(),
                                            clashes.front().house.name(), what));
  }
  if (const std::vector<Figure> broken = search.rules().broken_figures(fixed); !broken.empty())
    throw std::invalid_argument(fmt::format("{} does not fit {}", broken.front().name(), what));
  if (fixed != Grid() && search.enumerate(fixed, 1, nullptr, soon).status() == Status::none)
    throw std::invalid_argument("the clues to keep have no solution");
}

void refuse_if_impossible(Search& search, const Request& request, const ClueLimits& limits,
                          const Scorer& scorer) {
  refuse_if_unsolvable(search, request, limits);
  refuse_if_steps_cannot_occur(search.rules(), request);
  if (draws_figures(request)) return;  // what follows depends on them
  refuse_if_lines_can_swap(search.rules(), limits.never_given);

  const Cutoff soon = Cutoff().within(kTimeToRefuse);
  const auto solve_fixed = [&](CellSet cells) {
    return search.solve(limits.fixed_digits.restricted_to(cells), soon);
  };
  const CellSet fixed = limits.fixed_digits.filled_cells();
  if (fixed.includes(~limits.never_given) && solve_fixed(~limits.never_given).status == Status::multiple)
    throw std::invalid_argument("the request fixes every clue, and those clues have several solutions");

  const CellSet kept = fixed & limits.always_given;
  if (kept.empty()) return;
  const Verdict verdict = solve_fixed(kept);
  if (request.minimal && verdict.solution) {
    for (const CellSet orbit : orbits_of(request.symmetry)) {
      if (kept.includes(orbit) && search.has_other_solution(verdict.solution->restricted_to(kept - orbit),
                                                            *verdict.solution, orbit, soon) == Answer::no)
        throw std::invalid_argument("no such puzzle is minimal: the clue in " + orbit.first().name() +
                                    " follows from the others that it must have");
    }
  }
  if (verdict.status != Status::unique) return;
  const Miss miss = scorer.miss({*verdict.solution, limits.always_given}, soon);
  if (miss.part == Miss::Part::too_easy)
    throw std::invalid_argument("the clues that the puzzle must have already make it too easy");
  if (!miss.is_none() && limits.free_orbits.empty() && !soon.reached())
    throw std::invalid_argument("the request fixes every clue, and that puzzle misses the rest of it");
}

void refuse_if_figures_cannot_be_drawn(const Rules& rules, const Request& request) {
  if (!draws_figures(request)) return;
  if (request.minimal && (request.clues || request.pattern || request.from != Grid())) {
    throw std::invalid_argument(
        "new figures leave most digits spare, so a minimal puzzle cannot have its clues chosen too");
  }
  if (request.symmetry != Symmetry::none && rules_for_grids(rules, request).name() != rules.name())
    throw std::invalid_argument(
        "under a negative rule the digits settle where the dots are, so they can have no symmetry");
  for (const Motif& motif : motifs()) {
    for (const Figure& figure : rules.figures()) {
      if (request.*motif.is_wanted && std::ranges::count(motif.rivals, figure.kind_name()) != 0) {
        throw std::invalid_argument(fmt::format("a bare {} draws all its figures anew, and cannot keep {}",
                                                motif.name, figure.name()));
      }
    }
  }
}

void refuse_if_no_regions_fit(const Rules& rules, const Request& request) {
  if (rules.has(HouseKind::region)) throw std::invalid_argument("the rules name two jigsaws");
  // Regions that are the rows add nothing to the other rules.
  SatSearch search(
      RulesBuilder(rules_for_grids(rules, request)).set_regions(regions_like(HouseKind::row)).build());
  const ClueLimits limits(rules, request);
  const Scorer scorer(search, limits, request);  // for its refusals
  refuse_if_unsolvable(search, request, limits);
  refuse_if_steps_cannot_occur(search.rules(), request);
}

}  // namespace windoku
