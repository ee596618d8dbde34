// Sweeper::sweep for patterns.
#include <algorithm>

#include "windoku/generator/sweep/sweeper.hpp"

namespace windoku::sweep {
namespace {

// Goes through the fillings of one pattern in the order of their numbers.
struct PatternSweep {
  Search& search;
  SatSearch& sat;
  const FindVisitor& found;
  const Cutoff& cutoff;
  Random& random;
  std::uint64_t puzzles_a_check;
  Tally& tally;
  std::uint64_t weight;
  std::span<const char> fits_twin;  // from the next filling on
  Grid puzzle = {};
  std::array<CellSet, kSide> places = {};  // by digit

  void count(Way way, std::size_t puzzles) {
    tally.puzzles[way] += puzzles * weight;
    fits_twin = fits_twin.subspan(puzzles);
  }

  void fill(std::span<const Cell> cells, int digits) {
    if (cells.empty()) return count(settle(), 1);
    const Cell cell = cells.front();
    for (const Digit digit : std::span(kDigits).first(std::min(digits + 1, kSide))) {
      const int shown = std::max(digits, digit.value());
      const std::uint32_t puzzles = fillings(static_cast<int>(cells.size()) - 1, shown);
      if (puzzles == 0 || places[digit.index()].meets(search.rules().peers(cell))) {
        count(as_none, puzzles);
        continue;
      }
      puzzle.place(cell, digit);
      places[digit.index()].insert(cell);
      fill(cells.subspan(1), shown);
      places[digit.index()].erase(cell);
    }
  }

  Way settle() {
    const bool is_sample = random.below(puzzles_a_check) == 0;
    if (fits_twin.front() != 0) {
      if (is_sample) confirm(sat, puzzle, Status::multiple, cutoff);
      tally.checked += is_sample ? 1 : 0;
      return by_twin;
    }
    const Status status = search.enumerate(puzzle, 2, nullptr, cutoff).status();
    if (status == Status::unknown) throw CutOff();
    if (is_sample || status == Status::unique) confirm(sat, puzzle, status, cutoff);
    if (status != Status::unique) return status == Status::none ? as_none : as_multiple;
    found(puzzle);
    return as_unique;
  }
};

}  // namespace

std::optional<Tally> Sweeper::sweep(std::span<const Pattern> patterns, const FindVisitor& found,
                                    const Cutoff& cutoff) {
  // So many leave about one puzzle in twenty to the solver. Fewer or more take longer in all.
  constexpr std::uint64_t kImagesAFilling = 36;
  // A puzzle takes about so many times as long as in a family, so as many more can be checked.
  constexpr std::uint64_t kDearer = 300;
  const std::uint32_t puzzles = fillings(static_cast<int>(patterns.front().cells.size()));
  const std::span symmetries = canonical_.permutations();
  const std::size_t twins =
      std::min<std::size_t>(TwinColumns::kMostTwins, kImagesAFilling * puzzles / symmetries.size());
  try {
    while (columns_.size() < twins) {
      const std::optional<Twin> twin = random_twin(columns_.size(), cutoff);
      if (!twin) break;
      columns_.add(*twin);
    }
    const auto fitted = columns_.fitted(patterns, std::min(twins, columns_.size()), symmetries, cutoff);
    if (cutoff.reached()) return std::nullopt;
    Tally tally;
    Random random(0, patterns.front().cells.back().index());
    for (std::size_t at = 0; at < patterns.size(); ++at) {
      PatternSweep sweep{search_,   sat_,
                         found,     cutoff,
                         random,    1 + tuning_.puzzles_a_check / kDearer,
                         tally,     patterns[at].weight,
                         fitted[at]};
      patterns[at].has_free_swap ? sweep.count(by_free_swap, puzzles) : sweep.fill(patterns[at].cells, 0);
    }
    return tally;
  } catch (const CutOff&) {
    return std::nullopt;
  }
}

}  // namespace windoku::sweep
