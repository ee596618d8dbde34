// Settles the puzzles of one base, one by one. Two things are remembered, to spare the solver:
//   - A twin is two solutions. Singles fit it if they lie where the two agree, on different digits that are
//     not the base's. One renaming then makes both of them solutions of the puzzle.
//   - A dead end is a set of singles that leaves no solution, and so does any set that includes it.
#pragma once

#include <deque>

#include "jobs.hpp"
#include "solver.hpp"

namespace prover {

struct Tally {
  std::uint64_t swap = 0;
  std::uint64_t none = 0;
  std::uint64_t unique = 0;
  std::uint64_t several = 0;
  std::vector<Grid> finds;

  void add(const Grid& puzzle, std::size_t solutions, std::uint64_t weight) {
    (solutions == 0 ? none : solutions == 1 ? unique : several) += weight;
    if (solutions == 1) finds.push_back(puzzle);
  }
};

/// A bit for each twin of a block.
struct alignas(64) Row {
  std::array<std::uint64_t, 8> words{};

  Row operator&(Row other) const {
    for (int at = 0; at < 8; ++at) other.words[at] &= words[at];
    return other;
  }
  [[nodiscard]] bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) all |= word;
    return all != 0;
  }
};

class Family {
 public:
  Family(Solver& solver, const Base& base, Tally& tally) : solver_(solver), base_(base), tally_(tally) {}

  void settle(const Part& part) {
    weight_ = part.weight;
    if (part.has_free_swap) {
      tally_.swap += weight_ * part.puzzles();
    } else {
      walk(0, part.fixed, part.open, size(part.fixed) + part.more);
    }
  }

 private:
  using Rows = std::array<Row, 81>;  // by cell

  // For the first so many singles of the puzzles in hand.
  struct Level {
    Cells singles = 0;
    int last = 0;
    Cells further = kAll;          // where the other singles may lie
    std::vector<Cells> dead_ends;  // that those could complete
    std::vector<Rows> twins;       // by block: those that these singles and one further fit
    std::size_t blocks_known = 0;
  };

  // The puzzles that add `more` singles to a level's: in all of `fixed`, and the rest in `open`.
  void walk(int depth, Cells fixed, Cells open, int more) {
    if (more == 1) return finish(depth, fixed != 0 ? fixed : open);
    if (fixed != 0) {
      const int cell = pop(fixed);
      return descend(depth, cell, fixed, open, more - 1);
    }
    for (Cells before = 0; open != 0;) {
      const int cell = pop(open);
      if (size(before) >= more - 1) descend(depth, cell, 0, before, more - 1);
      before |= only(cell);
    }
  }

  void descend(int depth, int cell, Cells fixed, Cells open, int more) {
    Level& level = levels_[depth + 1];
    level.singles = levels_[depth].singles | only(cell);
    level.last = cell;
    level.further = fixed | open;
    level.blocks_known = 0;
    level.dead_ends.clear();
    for (const Cells end : levels_[depth].dead_ends) {
      if (within(end, level.singles | level.further) && size(end & ~level.singles) <= more)
        level.dead_ends.push_back(end);
    }
    walk(depth + 1, fixed, open, more);
  }

  // The puzzles whose last single is in one of `cells`.
  void finish(int depth, Cells cells) {
    const Level& level = levels_[depth];
    for (const Cells end : level.dead_ends) {
      const Cells dead = within(end, level.singles) ? cells : cells & end;
      tally_.none += weight_ * size(dead);
      cells &= ~dead;
    }
    for (std::size_t block = 0; block < pairs_.size() && cells != 0; ++block) {
      const Rows& above = twins(depth - 1, block);
      Cells fit = 0;
      for (Cells rest = cells; rest != 0;) {
        const int cell = pop(rest);
        if ((above[cell] & above[level.last] & pairs_[block][level.last][cell]).any()) fit |= only(cell);
      }
      tally_.several += weight_ * size(fit);
      cells &= ~fit;
    }
    while (cells != 0) solve(depth, level.singles | only(pop(cells)));
  }

  // Works them out when they are first asked for, which is block after block.
  const Rows& twins(int depth, std::size_t block) {
    Level& level = levels_[depth];
    if (block < level.blocks_known) return level.twins[block];
    level.twins.resize(pairs_.size());
    Rows& rows = level.twins[level.blocks_known++];
    if (depth == 0) {
      for (int cell = 0; cell < 81; ++cell) rows[cell] = pairs_[block][cell][cell];
      return rows;
    }
    const Rows& above = twins(depth - 1, block);
    for (Cells rest = level.further; rest != 0;) {
      const int cell = pop(rest);
      rows[cell] = above[cell] & above[level.last] & pairs_[block][level.last][cell];
    }
    return rows;
  }

  void solve(int depth, Cells singles) {
    const std::vector<Grid> solutions = solver_.solutions(puzzle(singles), 2);
    tally_.add(puzzle(singles), solutions.size(), weight_);
    if (solutions.size() == 2) add_twin(solutions[0], solutions[1]);
    if (!solutions.empty()) return;
    for (Cells rest = singles; rest != 0;) {
      const Cells fewer = singles & ~only(pop(rest));
      if (!fit_some_twin(fewer) && solver_.solutions(puzzle(fewer), 1).empty()) singles = fewer;
    }
    for (int level = 0; level < depth; ++level) levels_[level].dead_ends.push_back(singles);
  }

  [[nodiscard]] bool fit_some_twin(Cells singles) const {
    return std::ranges::any_of(pairs_, [&](const std::array<Rows, 81>& pairs) {
      Row row = pairs[first(singles)][first(singles)];
      for (Cells rest = singles; rest != 0;) {
        const int cell = pop(rest);
        for (Cells mates = rest; mates != 0;) row = row & pairs[cell][pop(mates)];
      }
      return row.any();
    });
  }

  void add_twin(const Grid& one, const Grid& other) {
    const std::size_t bit = twin_count_++ % 512;
    if (bit == 0) pairs_.emplace_back();
    Cells agreed = 0;
    for (std::size_t digit = base_.size(); digit < 9; ++digit) agreed |= one[digit] & other[digit];
    for (const Cells same : one) {
      for (Cells cells = agreed & same; cells != 0;) {
        const int cell = pop(cells);
        for (Cells mates = (agreed & ~same) | only(cell); mates != 0;)
          pairs_.back()[cell][pop(mates)].words[bit / 64] |= 1ULL << bit % 64;
      }
    }
    for (Level& level : levels_) level.blocks_known = std::min(level.blocks_known, pairs_.size() - 1);
  }

  [[nodiscard]] Grid puzzle(Cells singles) const {
    Grid clues{};
    std::ranges::copy(base_, clues.begin());
    for (std::size_t digit = base_.size(); singles != 0; ++digit) clues.at(digit) = only(pop(singles));
    return clues;
  }

  Solver& solver_;
  const Base& base_;
  Tally& tally_;
  std::uint64_t weight_ = 0;
  std::deque<std::array<Rows, 81>> pairs_;  // by block and two cells: the twins that both fit
  std::size_t twin_count_ = 0;
  std::array<Level, 9> levels_;
};

}  // namespace prover
