#include "windoku/generator/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace windoku {
namespace {

constexpr int kFewestEver = 8;
constexpr int kFewestClassic = 17;
constexpr int kMostMinimal = kCellCount - kSide;

ClueCounts counts_between(int fewest, int most) {
  ClueCounts counts;
  for (int count = std::max(fewest, 0); count <= std::min(most, kCellCount); ++count) counts.set(count);
  return counts;
}

int fewest_possible(const Rules& rules) {
  return rules.variant() == Variant::classic ? kFewestClassic : kFewestEver;
}

int most_possible(const Request& request) {
  return request.minimal && request.symmetry == Symmetry::none ? kMostMinimal : kCellCount;
}

std::string obstacle_to(const Rules& rules, const Request& request) {
  const auto [fewest, most] = *request.clues;
  if (fewest > kCellCount) return "a grid has 81 cells";
  if (most < kFewestClassic && rules.variant() == Variant::classic)
    return "classic sudoku is proved to need 17";
  if (most < kFewestEver) return "with fewer than 8, two digits are unused and could be swapped";
  if (fewest > most_possible(request)) return "it would have a full row, whose last clue is spare";
  return fmt::format("no pattern with {} symmetry has that many cells", name_of(request.symmetry));
}

[[noreturn]] void refuse(const Rules& rules, const Request& request, const ClueCounts& possible) {
  const auto [fewest, most] = *request.clues;
  int below = 0;
  int above = 0;
  for (int count = fewest_known_clues(rules.variant()); count <= kCellCount; ++count) {
    if (possible[count] && count < fewest) below = count;
    if (possible[count] && count > most && above == 0) above = count;
  }
  const std::string nearest = below != 0 && above != 0
                                  ? fmt::format("counts to try are {} and {}", below, above)
                                  : fmt::format("count to try is {}", below + above);
  throw std::invalid_argument(
      fmt::format("no {} puzzle has {} clues: {}; the nearest {}", request.minimal ? "minimal" : "unique",
                  fewest == most ? std::to_string(most) : fmt::format("{}-{}", fewest, most),
                  obstacle_to(rules, request), nearest));
}

}  // namespace

int fewest_known_clues(Variant variant) {
  constexpr std::array kRecords = {11, kFewestClassic, 12, 9};
  return kRecords.at(static_cast<std::size_t>(variant));
}

ClueCounts sums_of(std::span<const CellSet> orbits) {
  ClueCounts sums = 1;
  for (const CellSet orbit : orbits) sums |= sums << orbit.size();
  return sums;
}

Plan::Plan(const Rules& rules, const Request& request) {
  const auto [fewest, most] = request.clues.value_or(ClueRange{0, kCellCount});
  if (fewest > most)
    throw std::invalid_argument(fmt::format("the clue range {}-{} runs backwards", fewest, most));
  const std::vector<CellSet> orbits = orbits_of(request.symmetry);
  const ClueCounts possible =
      sums_of(orbits) & counts_between(fewest_possible(rules), most_possible(request));
  const ClueCounts allowed = possible & counts_between(fewest, most);
  if (allowed.none()) refuse(rules, request, possible);
  for (int count = 0; count <= kCellCount; ++count) {
    if (allowed[count]) counts.push_back(count);
  }

  for (const CellSet orbit : orbits) {
    std::vector<CellSet> others = orbits;
    std::erase(others, orbit);
    const ClueCounts without = sums_of(others);
    if ((without & allowed).none()) {
      always_given |= orbit;
    } else if ((without << orbit.size() & allowed).none()) {
      never_given |= orbit;
    } else {
      free_orbits.push_back(orbit);
    }
  }
}

CellSet Plan::orbit_of(Cell cell) const {
  return *std::ranges::find_if(free_orbits, [cell](CellSet orbit) { return orbit.contains(cell); });
}

int Plan::distance_from_counts(int clues) const {
  const auto distance_to = [clues](int count) { return std::abs(count - clues); };
  return distance_to(std::ranges::min(counts, {}, distance_to));
}

}  // namespace windoku
