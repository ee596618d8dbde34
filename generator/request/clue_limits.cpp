#include "windoku/generator/request/clue_limits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <stdexcept>

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/puzzle/clue_records.hpp"

namespace windoku {
namespace {

// Bit n stands for n clues.
using ClueCounts = std::bitset<kCellCount + 1>;

constexpr int kMostMinimal = kCellCount - kSide;

// The counts that some choice among the orbits adds up to.
ClueCounts sums_of(std::span<const CellSet> orbits) {
  ClueCounts sums = 1;
  for (const CellSet orbit : orbits) sums |= sums << orbit.size();
  return sums;
}

ClueCounts counts_between(int fewest, int most) {
  ClueCounts counts;
  for (int count = std::max(fewest, 0); count <= std::min(most, kCellCount); ++count) counts.set(count);
  return counts;
}

// With fewer than 8 clues, two digits are unused and could be swapped.
int fewest_ever(const Rules& rules, const Request& request) {
  return rules.only_forbid_repeats() && !draws_figures(request) ? kSide - 1 : 0;
}

// What is published holds for the rules as they are, and so not for regions or figures yet to be drawn.
ClueRecord record_for(const Rules& rules, const Request& request, Symmetry symmetry = Symmetry::none) {
  return (request.new_regions || draws_figures(request) ? std::nullopt : clue_record(rules, symmetry))
      .value_or(ClueRecord{fewest_ever(rules, request), false});
}

int most_possible(const Request& request) {
  return request.minimal && request.symmetry == Symmetry::none ? kMostMinimal : kCellCount;
}

std::string obstacle_to(ClueRange range, const Rules& rules, const Request& request) {
  const ClueRecord record = record_for(rules, request);
  const int kept = with_images(request.from.filled_cells(), request.symmetry).size();
  if (range.fewest > kCellCount) return "a grid has 81 cells";
  if (range.most < record.fewest_known && record.is_proved_least)
    return fmt::format("the minimum for {} is proved to be {}", rules.name(), record.fewest_known);
  if (range.most < fewest_ever(rules, request))
    return "with fewer than 8, two digits are unused and could be swapped";
  if (range.fewest > most_possible(request)) return "it would have a full row, whose last clue is spare";
  if (range.most < kept) {
    return fmt::format("the clues to keep{} are {} already",
                       kept == request.from.clue_count() ? "" : " and their images under the symmetry", kept);
  }
  return fmt::format("no pattern with {} symmetry has that many cells", name_of(request.symmetry));
}

[[noreturn]] void refuse_count(ClueRange range, const Rules& rules, const Request& request,
                               const ClueCounts& possible) {
  const auto [fewest, most] = range;
  int below = 0;
  int above = 0;
  const int least = std::max(record_for(rules, request).fewest_known,
                             record_for(rules, request, request.symmetry).fewest_known);
  for (int count = least; count <= kCellCount; ++count) {
    if (possible[count] && count < fewest) below = count;
    if (possible[count] && count > most && above == 0) above = count;
  }
  std::string advice;
  if (below + above != 0) advice = fmt::format("; the nearest count to try is {}", below + above);
  if (below != 0 && above != 0)
    advice = fmt::format("; the nearest counts to try are {} and {}", below, above);
  throw std::invalid_argument(
      fmt::format("no {} puzzle has {} clues: {}{}", request.minimal ? "minimal" : "unique",
                  fewest == most ? std::to_string(most) : fmt::format("{}-{}", fewest, most),
                  obstacle_to(range, rules, request), advice));
}

Grid digits_fixed_by(const Request& request) {
  if (!request.solution) return request.from;
  if (!request.solution->is_full()) {
    throw std::invalid_argument(
        fmt::format("the solution has a blank in {}", (~request.solution->filled_cells()).first().name()));
  }
  const CellSet wrong = request.from.differences(*request.solution) & request.from.filled_cells();
  if (!wrong.empty())
    throw std::invalid_argument(
        fmt::format("the clue to keep in {} is not the solution's", wrong.first().name()));
  return *request.solution;
}

ClueRange range_of(const Request& request) {
  const ClueRange range = request.clues.value_or(ClueRange{0, kCellCount});
  if (range.fewest > range.most)
    throw std::invalid_argument(fmt::format("the clue range {}-{} runs backwards", range.fewest, range.most));
  if (!request.pattern) return range;

  const int size = request.pattern->size();
  if (size < range.fewest || size > range.most)
    throw std::invalid_argument(
        fmt::format("the pattern has {} clues, which is not the count asked for", size));
  if (!has_symmetry(*request.pattern, request.symmetry))
    throw std::invalid_argument(fmt::format("the pattern lacks {} symmetry", name_of(request.symmetry)));
  if (const CellSet outside = request.from.filled_cells() - *request.pattern; !outside.empty())
    throw std::invalid_argument(
        fmt::format("the clue to keep in {} is off the pattern", outside.first().name()));
  return {size, size};
}

}  // namespace

ClueLimits::ClueLimits(const Rules& rules, const Request& request)
    : symmetry(request.symmetry),
      minimal(request.minimal),
      is_count_asked(request.clues.has_value()),
      fixed_digits(digits_fixed_by(request)),
      always_given(request.pattern.value_or(with_images(request.from.filled_cells(), symmetry))) {
  const ClueRange range = range_of(request);
  const int required = always_given.size();
  std::vector<CellSet> orbits = orbits_of(symmetry);
  std::erase_if(orbits, [&](CellSet orbit) { return orbit.meets(always_given); });

  const ClueRecord record = record_for(rules, request);
  const ClueCounts possible =
      sums_of(orbits) << required &
      counts_between(record.bars_search ? record.fewest_known : fewest_ever(rules, request),
                     most_possible(request));
  const ClueCounts allowed = possible & counts_between(range.fewest, range.most);
  if (allowed.none()) refuse_count(range, rules, request, possible);
  for (int count = 0; count <= kCellCount; ++count) {
    if (allowed[count]) counts.push_back(count);
  }

  for (const CellSet orbit : orbits) {
    std::vector<CellSet> others = orbits;
    std::erase(others, orbit);
    const ClueCounts without = sums_of(others) << required;
    if ((without & allowed).none()) {
      always_given |= orbit;
    } else if ((without << orbit.size() & allowed).none()) {
      never_given |= orbit;
    } else {
      free_orbits.push_back(orbit);
    }
  }
}

CellSet ClueLimits::orbit_of(Cell cell) const {
  return *std::ranges::find_if(free_orbits, [cell](CellSet orbit) { return orbit.contains(cell); });
}

std::vector<CellSet> ClueLimits::shuffled_orbits(CellSet cells, Random& random) const {
  std::vector<CellSet> orbits = free_orbits;
  std::erase_if(orbits, [&](CellSet orbit) { return !cells.includes(orbit); });
  random.shuffle(orbits);
  return orbits;
}

int ClueLimits::distance_from_counts(int clues) const {
  const auto above = std::ranges::lower_bound(counts, clues);
  if (above == counts.end()) return clues - counts.back();
  return above == counts.begin() ? *above - clues : std::min(*above - clues, clues - *(above - 1));
}

CellSet with_images(CellSet cells, Symmetry symmetry) {
  for (const CellSet orbit : orbits_of(symmetry)) {
    if (orbit.meets(cells)) cells |= orbit;
  }
  return cells;
}

}  // namespace windoku
