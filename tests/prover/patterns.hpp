// The jobs of a symmetric sweep: runs of patterns, each with every way to fill it. All go to the solver.
#pragma once

#include "family.hpp"

namespace prover {

/// The least sets of cells that a symmetry keeps: the smallest first, and then by their first cells.
inline std::vector<Cells> orbits_of(const std::string& name) {
  std::vector<Cells> orbits;
  for (int cell = 0; cell < 81; ++cell) {
    const int row = cell / 9;
    const int column = cell % 9;
    const Cells half = only(cell) | only(80 - cell);
    const Cells quarter = half | only(column * 9 + 8 - row) | only((8 - column) * 9 + row);
    const Cells mirror = only(row * 9 + 8 - column);
    const Cells flip = only((8 - row) * 9 + column);
    const Cells diagonal = only(column * 9 + row);
    const std::map<std::string, Cells> images = {
        {"rotate180", half},
        {"rotate90", quarter},
        {"mirror", mirror},
        {"flip", flip},
        {"diagonal", diagonal},
        {"dihedral", quarter | mirror | flip | diagonal | only(80 - column * 9 - row)}};
    const Cells orbit = only(cell) | images.at(name);
    if (first(orbit) == cell) orbits.push_back(orbit);
  }
  std::ranges::stable_sort(orbits, {}, size);
  return orbits;
}

class Patterns {
 public:
  Patterns(const Rules& rules, const std::string& symmetry, int clues)
      : rules_(rules), orbits_(orbits_of(symmetry)), clues_(clues) {
    for (const Symmetry& of_cells : rules.symmetries) {
      Symmetry of_orbits{};
      for (std::size_t at = 0; at < orbits_.size(); ++at)
        of_orbits[at] = std::ranges::find(orbits_, image(orbits_[at], of_cells)) - orbits_.begin();
      if (std::ranges::count(of_orbits, std::ssize(orbits_)) == 0) group_.push_back(of_orbits);
    }
    list(0, 0, 0);
  }

  void settle(std::size_t job, Solver& solver, Tally& tally) const {
    const std::size_t run = std::clamp<std::size_t>(4'000'000 / fillings(clues_, 0), 1, 256);
    for (std::size_t at = job * run; at < std::min(job * run + run, least_.size()); ++at) {
      const Cells cells = least_[at].first;
      const std::uint64_t weight = least_[at].second;
      if (std::ranges::any_of(rules_.symmetries,
                              [&](const Symmetry& each) { return rules_.is_free_swap(each, cells); })) {
        tally.swap += weight * fillings(clues_, 0);
      } else {
        fill(
            {}, 0, cells,
            [&](const Grid& puzzle) { tally.add(puzzle, solver.solutions(puzzle, 2).size(), weight); },
            [&](std::uint64_t clashing) { tally.none += weight * clashing; });
      }
    }
  }

 private:
  // `chosen` has a bit for each orbit of `cells`.
  void list(Cells chosen, Cells cells, std::size_t next) {
    for (; size(cells) < clues_ && next < orbits_.size(); ++next)
      list(chosen | only(static_cast<int>(next)), cells | orbits_[next], next + 1);
    if (size(cells) != clues_) return;
    std::uint64_t keeping = 0;
    for (const Symmetry& symmetry : group_) {
      if (precedes(image(chosen, symmetry), chosen)) return;
      keeping += image(chosen, symmetry) == chosen ? 1 : 0;
    }
    least_.emplace_back(cells, group_.size() / keeping);
  }

  // The ways to fill so many more cells, up to renaming, so that eight or nine digits show.
  static std::uint64_t fillings(int cells, int digits) {
    if (digits > 9 || digits + cells < 8) return 0;
    return cells == 0 ? 1 : digits * fillings(cells - 1, digits) + fillings(cells - 1, digits + 1);
  }

  void fill(const Grid& clues, int digits, Cells blank, const auto& on_puzzle, const auto& on_clash) const {
    if (digits + size(blank) < 8) return;
    if (blank == 0) return on_puzzle(clues);
    const int cell = pop(blank);
    for (int digit = 0; digit <= std::min(digits, 8); ++digit) {
      Grid longer = clues;
      longer[digit] |= only(cell);
      if ((clues[digit] & rules_.peers[cell]) != 0) {
        on_clash(fillings(size(blank), digits));
      } else {
        fill(longer, std::max(digits, digit + 1), blank, on_puzzle, on_clash);
      }
    }
  }

  const Rules& rules_;
  std::vector<Cells> orbits_;
  int clues_;
  Group group_;                                         // where each orbit goes
  std::vector<std::pair<Cells, std::uint64_t>> least_;  // each with the number of its images
};

}  // namespace prover
