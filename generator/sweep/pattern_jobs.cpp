#include "windoku/generator/sweep/pattern_jobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace windoku::sweep {
namespace {

std::uint64_t image_of_orbits(std::uint64_t orbits, std::span<const std::uint64_t> images) {
  std::uint64_t image = 0;
  for (; orbits != 0; orbits &= orbits - 1) image |= images[std::countr_zero(orbits)];
  return image;
}

// In dictionary order, for two sets of as many orbits.
bool precedes(std::uint64_t one, std::uint64_t other) {
  return std::countr_zero(one & ~other) < std::countr_zero(other & ~one);
}

std::uint64_t count_patterns(std::span<const CellSet> orbits, int clues) {
  std::array<std::uint64_t, kCellCount + 1> by_size = {1};
  for (const CellSet orbit : orbits) {
    for (int size = clues; size >= orbit.size(); --size) by_size[size] += by_size[size - orbit.size()];
  }
  return by_size[clues];
}

Grid renamed_in_reading_order(const Grid& grid) {
  std::array<std::optional<Digit>, kSide> names;
  std::size_t named = 0;
  Grid renamed;
  for (const auto [cell, digit] : grid.clues()) {
    if (!names[digit.index()]) names[digit.index()] = kDigits[named++];
    renamed.place(cell, *names[digit.index()]);
  }
  return renamed;
}

}  // namespace

PatternJobs::PatternJobs(const Scope& scope)
    : Jobs(scope), canonical_(scope.rules), orbits_(orbits_of(scope.symmetry)) {
  if (scope.clues > kMostPatternClues) {
    throw std::invalid_argument(
        fmt::format("a sweep with a symmetry takes up to {} clues", kMostPatternClues));
  }
  if (count_patterns(orbits_, scope.clues) == 0) {
    throw std::invalid_argument(
        fmt::format("no pattern with {} symmetry has {} cells", name_of(scope.symmetry), scope.clues));
  }
  std::ranges::stable_sort(orbits_, {}, &CellSet::size);
  for (const CellPermutation& permutation : canonical_.permutations()) {
    std::vector<Orbits> images;
    for (const CellSet orbit : orbits_) {
      const auto image = std::ranges::find(orbits_, image_of(orbit, permutation));
      if (image != orbits_.end()) images.push_back(Orbits{1} << (image - orbits_.begin()));
    }
    if (images.size() == orbits_.size()) group_.push_back(std::move(images));
  }
  list_patterns(0, scope.clues);

  constexpr std::uint64_t kPuzzlesAJob = 4'000'000;
  constexpr std::uint64_t kMostPatternsAJob = 256;
  patterns_a_job_ = std::clamp<std::uint64_t>(kPuzzlesAJob / fillings(scope.clues), 1, kMostPatternsAJob);
  add_kind(static_cast<int>((patterns_.size() + patterns_a_job_ - 1) / patterns_a_job_));
}

// If a pattern is the first of its images, so is each beginning of it.
void PatternJobs::list_patterns(Orbits chosen, int clues_left) {
  for (const std::vector<Orbits>& images : group_) {
    if (precedes(image_of_orbits(chosen, images), chosen)) return;
  }
  if (clues_left == 0) return patterns_.push_back(chosen);
  for (std::size_t next = std::bit_width(chosen); next < orbits_.size() && orbits_[next].size() <= clues_left;
       ++next)
    list_patterns(chosen | Orbits{1} << next, clues_left - orbits_[next].size());
}

std::string PatternJobs::kind_name(std::size_t /*kind*/) const {
  return std::string(name_of(scope().symmetry));
}

std::uint64_t PatternJobs::puzzle_count(std::size_t /*kind*/) const {
  return count_patterns(orbits_, scope().clues) * fillings(scope().clues);
}

std::uint32_t PatternJobs::identity() const {
  std::string text = fmt::format("{} {}", scope().rules.name(), kind_name(0));
  for (int job = 0; job < count(); ++job) text += fmt::format(" {}", patterns_[job * patterns_a_job_]);
  return digest_of(text);
}

std::vector<Pattern> PatternJobs::patterns_of(int job) const {
  std::vector<CellSet> swaps;  // the cells that each moves
  for (const CellPermutation& permutation : canonical_.permutations()) {
    if (changes_every_solution(permutation, scope().rules)) swaps.push_back(moved_by(permutation));
  }
  const std::span rest = std::span(patterns_).subspan(job * patterns_a_job_);
  std::vector<Pattern> patterns;
  for (const Orbits chosen : rest.first(std::min(rest.size(), patterns_a_job_))) {
    Pattern& pattern = patterns.emplace_back();
    CellSet cells;
    for (Orbits left = chosen; left != 0; left &= left - 1) {
      const CellSet orbit = orbits_[std::countr_zero(left)];
      for (const Cell cell : orbit) pattern.cells.push_back(cell);
      cells |= orbit;
    }
    pattern.weight =
        group_.size() / std::ranges::count(group_, chosen, [&](const std::vector<Orbits>& images) {
          return image_of_orbits(chosen, images);
        });
    pattern.has_free_swap = std::ranges::any_of(swaps, [&](CellSet moved) { return !moved.meets(cells); });
  }
  return patterns;
}

int PatternJobs::job_of(const Grid& puzzle) const {
  Orbits chosen = 0;
  for (std::size_t at = 0; at < orbits_.size(); ++at)
    chosen |= static_cast<Orbits>(orbits_[at].meets(puzzle.filled_cells())) << at;
  Orbits least = chosen;
  for (const std::vector<Orbits>& images : group_)
    least = std::min(least, image_of_orbits(chosen, images), precedes);
  return static_cast<int>((std::ranges::find(patterns_, least) - patterns_.begin()) / patterns_a_job_);
}

Grid PatternJobs::form_of(const Grid& puzzle) const {
  Grid least = renamed_in_reading_order(puzzle);
  for (const CellPermutation& permutation : canonical_.permutations()) {
    const Grid image = permuted(puzzle, permutation);
    if (has_symmetry(image.filled_cells(), scope().symmetry))
      least = std::min(least, renamed_in_reading_order(image));
  }
  return least;
}

std::optional<Tally> PatternJobs::run(int job, Sweeper& sweeper, const FindVisitor& found,
                                      const Cutoff& cutoff) const {
  return sweeper.sweep(
      patterns_of(job), [&](const Grid& puzzle) { found(form_of(puzzle)); }, cutoff);
}

}  // namespace windoku::sweep
