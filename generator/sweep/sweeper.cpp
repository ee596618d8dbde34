#include "windoku/generator/sweep/sweeper.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace windoku::sweep {
namespace {

// A few solutions. The two that differ least make the twin that most puzzles fit.
class Solutions {
 public:
  static constexpr std::size_t kWanted = 4;

  SolutionVisitor keeper() {
    return [this](const Grid& solution) { grids_.at(size_++) = solution; };
  }

  [[nodiscard]] Twin best_twin(const Rules& rules, const Grid& base) const {
    const auto distance = [&](std::size_t at) { return grids_[at].differences(grids_[at - 1]).size(); };
    std::size_t best = 1;
    for (std::size_t at = 2; at < size_; ++at) best = distance(at) < distance(best) ? at : best;
    return {rules, base, grids_[best - 1], grids_[best]};
  }

 private:
  std::array<Grid, kWanted> grids_;
  std::size_t size_ = 0;
};

// One call of Sweeper::sweep. Its constants share the work out among twins, dead ends and the solver, and
// change no answer.
class FamilySweep {
 public:
  FamilySweep(Search& search, SatSearch& sat, Levels& levels, const Tuning& tuning,
              const PuzzleFamily& family, const FindVisitor& found, const Cutoff& cutoff)
      : search_(search),
        sat_(sat),
        levels_(levels),
        tuning_(tuning),
        family_(family),
        found_(found),
        cutoff_(cutoff),
        naked_singles_(search.rules(), family),
        // A ninth digit fits a quarter as many twins as an eighth.
        rarity_(family.digits().size() + family.singles == kSide ? 4 : 1),
        random_(family.base.fingerprint()),
        until_check_(random_.below(tuning.puzzles_a_check)) {}

  Tally run(std::span<const Part> parts, std::span<const Block> stock,
            std::span<const CellPermutation> symmetries) {
    levels_.reset(family_);
    for (const Part& part : parts) draw_twins(part);
    Pool& pool = levels_.root().pool;
    const Clues base = clues_of(family_.base);
    for (const CellPermutation& symmetry : symmetries) {
      for (const Block& block : stock) {
        if (pool.size() < tuning_.most_twins / 2) pool.add(kernel_, block, base, symmetry);
      }
    }
    sweep_parts(parts);
    return tally_;
  }

 private:
  void count(Way way, std::uint64_t puzzles) { tally_.puzzles[way] += puzzles * weight_; }

  // The first twins meet every puzzle, so they are best made for puzzles from all over. This counts nothing.
  void draw_twins(const Part& part) {
    constexpr std::uint64_t kPuzzlesADraw = 10'000;
    for (std::uint64_t draws = part.work() / kPuzzlesADraw; draws > 0; --draws) {
      CellSet singles = part.fixed;
      while (singles.size() < family_.singles)
        singles |= part.open & CellSet{Cell(random_.below(kCellCount))};
      settle_afresh(singles);
    }
  }

  // Packing makes twins cheaper to try, which pays the more, the more puzzles there are.
  void descend(CellSet singles, CellSet open, std::uint64_t puzzles) {
    constexpr std::uint64_t kPuzzlesATwin = 80;
    constexpr std::uint64_t kFewestTwins = kTwinsInBlock * 7 / 8;
    if (cutoff_.reached()) throw CutOff();
    levels_.descend(kernel_, singles, open, rarity_ * std::max(kFewestTwins, puzzles / kPuzzlesATwin));
  }

  // Parts that follow each other share a level for the singles that they have in common.
  void sweep_parts(std::span<const Part> parts) {
    while (!parts.empty()) {
      CellSet shared = parts.front().fixed;
      CellSet cells = shared | parts.front().open;
      std::size_t size = 1;
      for (; size < parts.size() && (shared & parts[size].fixed) != levels_.deepest().singles; ++size) {
        shared &= parts[size].fixed;
        cells |= parts[size].fixed | parts[size].open;
      }
      if (size == 1) {
        sweep_part(parts.front());
      } else {
        descend(shared, cells - shared, work_of(parts.first(size)));
        sweep_parts(parts.first(size));
        levels_.ascend();
      }
      parts = parts.subspan(size);
    }
  }

  void sweep_part(const Part& part) {
    weight_ = part.weight;
    if (part.has_free_swap) return count(by_free_swap, part.size());
    if (part.more > 0) return branch(part.fixed, part.open, part.more);
    record(part.fixed, settle_afresh(part.fixed));
  }

  // Settles each puzzle that adds `more` cells of `open` to `singles`.
  void branch(CellSet singles, CellSet open, int more) {
    const std::uint64_t puzzles = binomial(open.size(), more);
    if (puzzles == 0) return;
    descend(singles, open, puzzles);
    const CellSet live = levels_.deepest().pool.cell_set();
    count(as_none, puzzles - binomial(live.size(), more));
    if (more < 3) {
      try_each(singles, live, more);
    } else if (more == 3) {
      try_last_three();
    } else {
      CellSet below;
      for (const Cell cell : live) {
        branch(singles | CellSet{cell}, below, more - 1);
        below.insert(cell);
      }
    }
    levels_.ascend();
  }

  void try_each(CellSet singles, CellSet open, int more) {
    for (const Cell cell : CellSet(open)) {
      open.erase(cell);
      const CellSet longer = singles | CellSet{cell};
      more == 1 ? record(longer, settle(longer)) : try_each(longer, open, more - 1);
    }
  }

  // Lists the puzzles that the first block leaves bare, and strikes the others off as it can.
  void try_last_three() {
    Level& level = levels_.deepest();
    const std::span cells = level.pool.cells();
    const std::uint64_t puzzles = binomial(static_cast<int>(cells.size()), 3);
    if (puzzles == 0) return;
    std::vector<CellSet> samples = draw_samples(level, puzzles);

    std::span bare(bare_.data(), kernel_.list_bare(level.pool.first_block(), cells, bare_.data()));
    const auto try_blocks = [&](Level& source, std::size_t most) {
      constexpr std::size_t kFew = 8;
      const CellList singles(level.singles - source.singles);
      for (; most > 0 && bare.size() > kFew && !source.untried_blocks().empty();
           --most, ++source.blocks_tried)
        bare = bare.first(kernel_.keep_bare(source.untried_blocks().front(), singles, cells, bare));
    };
    level.blocks_tried = std::min<std::size_t>(1, level.pool.blocks().size());
    try_blocks(level, level.pool.blocks().size());
    level.blocks_tried = std::min(level.blocks_tried, level.pool.full_blocks());  // the last may grow
    try_blocks(levels_.parent(), 2);

    const std::size_t dead = bare.size() - level.dead_ends.keep_alive(cells, bare);
    bare = bare.first(bare.size() - dead);
    count(as_none, dead);
    for (const CellSet sample : std::vector(samples)) {
      if (level.dead_ends.any_within(sample)) check_sample(samples, sample, as_none);
    }
    level.dead_ends.clear();

    try_blocks(levels_.parent(), 8 + 4 * rarity_);
    count(by_twin, puzzles - dead - bare.size());
    for (const Triple triple : bare) {
      const CellSet puzzle = level.singles | CellSet{cells[triple[0]], cells[triple[1]], cells[triple[2]]};
      const Way way = settle(puzzle);
      record(puzzle, way);
      if (way != by_twin) check_sample(samples, puzzle, way);
    }
    for (const CellSet sample : samples) confirm(sample, Status::multiple);
    tally_.checked += samples.size();
  }

  // Nearly always none.
  std::vector<CellSet> draw_samples(const Level& level, std::uint64_t puzzles) {
    std::vector<CellSet> samples;
    for (; until_check_ < puzzles; until_check_ += 1 + random_.below(2 * tuning_.puzzles_a_check - 1)) {
      CellSet& sample = samples.emplace_back(level.singles);
      while (sample.size() < family_.singles) sample.insert(random_.pick(level.pool.cells()));
    }
    until_check_ -= puzzles;
    return samples;
  }

  // For a puzzle that no twin settled: the samples that are left stand for those that one did.
  void check_sample(std::vector<CellSet>& samples, CellSet puzzle, Way way) {
    if (std::erase(samples, puzzle) > 0 && way == as_none) confirm(puzzle, Status::none);
  }

  void record(CellSet singles, Way way) {
    count(way, 1);
    if (way != as_unique) return;
    confirm(singles, Status::unique);
    found_(family_.puzzle(singles));
  }

  void confirm(CellSet singles, Status expected) {
    sweep::confirm(sat_, family_.puzzle(singles), expected, cutoff_);
  }

  // One puzzle of the deepest level, by ever dearer means.
  Way settle(CellSet singles) {
    constexpr std::size_t kNearBlocks = 6;
    constexpr std::size_t kFarBlocks = 128;
    if (levels_.cover(kernel_, singles, kNearBlocks)) return by_twin;
    if (levels_.deepest().dead_ends.any_within(singles)) return as_none;
    if (naked_singles_.refute(singles)) return learn_dead_end(singles);
    return levels_.cover(kernel_, singles, kFarBlocks) ? by_twin : solve(singles);
  }

  // One that has no level of its own.
  Way settle_afresh(CellSet singles) {
    const Level& root = levels_.root();
    if (kernel_.covers(root.pool.blocks(), CellList(singles))) return by_twin;
    return root.dead_ends.any_within(singles) ? as_none : solve(singles);
  }

  Way solve(CellSet singles) {
    Solutions solutions;
    const Status status =
        search_.enumerate(family_.puzzle(singles), Solutions::kWanted, solutions.keeper(), cutoff_).status();
    if (status == Status::unknown) throw CutOff();
    if (status == Status::unique) return as_unique;
    if (status == Status::none) return learn_dead_end(singles);
    levels_.add(solutions.best_twin(search_.rules(), family_.base), tuning_.most_twins);
    return as_multiple;
  }

  // Keeps only the singles that are needed to leave no solution. A whole puzzle will not come up again.
  Way learn_dead_end(CellSet singles) {
    for (const Cell cell : CellSet(singles)) {
      if (!has_solution(singles - CellSet{cell})) singles.erase(cell);
    }
    if (singles.size() < family_.singles) levels_.add_dead_end(singles);
    return as_none;
  }

  bool has_solution(CellSet singles) {
    const auto is_covered = [&](std::size_t most) {
      const std::span blocks = levels_.root().pool.blocks();
      return kernel_.covers(blocks.first(std::min(most, blocks.size())), CellList(singles));
    };
    if (is_covered(2 * rarity_)) return true;
    if (naked_singles_.refute(singles)) return false;
    if (is_covered(24 * rarity_)) return true;
    const Count found = search_.enumerate(family_.puzzle(singles), 1, nullptr, cutoff_);
    if (found.solutions == 0 && !found.is_exact) throw CutOff();
    return found.solutions > 0;
  }

  Search& search_;
  SatSearch& sat_;
  Levels& levels_;
  const Tuning& tuning_;
  const PuzzleFamily& family_;
  const FindVisitor& found_;
  const Cutoff& cutoff_;
  const Kernel kernel_ = tuning_.kernel;
  const NakedSingles naked_singles_;
  const std::size_t rarity_;

  std::vector<Triple> bare_ = std::vector<Triple>(binomial(kCellCount, 3) + kSpareTriples);
  Random random_;
  std::uint64_t until_check_;
  std::uint64_t weight_ = 0;
  Tally tally_;
};

}  // namespace

std::uint64_t Tally::total() const {
  return std::accumulate(puzzles.begin(), puzzles.end(), std::uint64_t{0});
}

Tally& Tally::operator+=(const Tally& other) {
  for (int way = 0; way < kWayCount; ++way) puzzles[way] += other.puzzles[way];
  checked += other.checked;
  return *this;
}

void confirm(SatSearch& sat, const Grid& puzzle, Status expected, const Cutoff& cutoff) {
  const Status status = sat.enumerate(puzzle, 2, nullptr, cutoff).status();
  if (status == Status::unknown) throw CutOff();
  if (status != expected) throw std::logic_error("CaDiCaL contradicts the sweep on " + puzzle.to_string());
}

// Each twin has its own seed, so a job's result does not depend on the jobs before it. One row is given, so
// that no solution is a renaming of another. Nothing if the rules have no two such grids.
std::optional<Twin> Sweeper::random_twin(std::uint64_t number, const Cutoff& cutoff) {
  Random random(number);
  Grid clues;
  for (const Digit digit : kDigits) clues.place(Cell(static_cast<int>(number % kSide), digit.index()), digit);
  Solutions solutions;
  const SolutionVisitor keep = solutions.keeper();
  const SearchOptions options{Solutions::kWanted, std::numeric_limits<std::uint64_t>::max(), cutoff, &keep,
                              &random};
  SearchNode node;
  const bool has_two = vectors_->open(clues, node) && vectors_->explore(node, options).solutions > 1;
  if (cutoff.reached()) throw CutOff();
  return has_two ? std::optional(solutions.best_twin(search_.rules(), Grid())) : std::nullopt;
}

std::span<const Block> Sweeper::stock_for(std::uint64_t work, const Cutoff& cutoff) {
  constexpr std::uint64_t kMostBlocks = 72;
  const std::size_t blocks = std::min(kMostBlocks, work / tuning_.puzzles_a_stock_block);
  while (stock_.full_blocks() < blocks) {
    const std::optional<Twin> twin = random_twin(stock_.size(), cutoff);
    if (!twin) return {};
    stock_.add(*twin);
  }
  return stock_.blocks().first(blocks);
}

std::optional<Tally> Sweeper::sweep(const PuzzleFamily& family, std::span<const Part> parts,
                                    const FindVisitor& found, const Cutoff& cutoff) {
  try {
    return FamilySweep(search_, sat_, levels_, tuning_, family, found, cutoff)
        .run(parts, stock_for(work_of(parts), cutoff), canonical_.permutations());
  } catch (const CutOff&) {
    return std::nullopt;
  }
}

}  // namespace windoku::sweep
