#include "windoku/generator/sweep/sweeper.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "windoku/generator/sweep/pool.hpp"

namespace windoku::sweep {
namespace {

// Thrown through the search when the cutoff is reached.
struct CutOff {};

// One call of Sweeper::sweep. Singles are chosen from a list of cells, each from below the one before.
class FamilySweep {
 public:
  FamilySweep(Searcher& searcher, const Tuning& tuning, const Family& family, const FindVisitor& found,
              const Cutoff& cutoff)
      : searcher_(searcher),
        tuning_(tuning),
        family_(family),
        found_(found),
        cutoff_(cutoff),
        dead_ends_(searcher.rules(), family),
        // A ninth digit fits far fewer twins than an eighth.
        rows_(family.digits().size() + family.singles == kSide ? 3 : 1),
        fits_((kTabulated + 1) * rows_.size()),
        random_(family.base.fingerprint()),
        until_check_(random_.below(tuning.puzzles_a_check)) {}

  Tally run(std::span<const Part> parts) {
    for (const Part& part : parts) stock_pool(part);
    for (const Part& part : parts) {
      weight_ = part.weight;
      if (part.has_free_swap) {
        count(by_free_swap, part.size());
      } else {
        cells_.assign(part.open.begin(), part.open.end());
        branch(part.fixed, part.open.size());
      }
    }
    return tally_;
  }

 private:
  // So many singles at the end are chosen by ANDing rows. Each earlier one packs a pool, which costs more but
  // keeps the bits dense.
  static constexpr int kTabulated = 4;

  struct Level {
    CellSet singles;
    Pool pool;  // the twins that they fit
  };

  Fits* fits(int more) { return &fits_[more * rows_.size()]; }
  void count(Way way, std::uint64_t puzzles) { tally_.puzzles[way] += puzzles * weight_; }

  // The first twins meet every puzzle, so they are best made for puzzles from all over. This counts nothing.
  void stock_pool(const Part& part) {
    constexpr std::uint64_t kPuzzlesADraw = 4000;
    for (std::uint64_t draws = part.work() / kPuzzlesADraw; draws > 0; --draws) {
      CellSet singles = part.fixed;
      while (singles.size() < family_.singles)
        singles |= part.open & CellSet{Cell(random_.below(kCellCount))};
      settle(singles, 0);
    }
  }

  // Settles each puzzle that adds places below `end` to `singles`.
  void branch(CellSet singles, int end) {
    if (cutoff_.reached()) throw CutOff();
    const int more = family_.singles - singles.size();
    if (more == 0) return record(singles, settle(singles, 0));

    const bool tabulates = more >= 2 && more <= kTabulated;
    const std::span cells = std::span(cells_).first(end);
    const Level& parent = levels_[depth_];
    Level& level = levels_[++depth_];
    level.singles = singles;
    level.pool.pack(kernel_, parent.pool, singles - parent.singles, cells, tabulates ? rows_.size() : 0);
    if (tabulates) {
      for (std::size_t block = 0; block < rows_.size(); ++block) {
        kernel_.tabulate(level.pool.blocks()[block], cells, rows_[block], fits(more)[block]);
      }
      extend(singles, more, end, dead_cells(singles, more, end, {}));
    } else {
      for (int place = more - 1; place < end; ++place) branch(singles | CellSet{cells_[place]}, place);
    }
    --depth_;
  }

  // The same by rows. A further single in one of the cells of `dead` leaves no solution.
  void extend(CellSet singles, int more, int end, CellSet dead) {
    if (more == 2) return try_last_two(singles, end, dead);
    for (int place = more - 1; place < end; ++place) {
      if (dead.contains(cells_[place])) {
        count(as_none, binomial(place, more - 1));
        continue;
      }
      const CellSet longer = singles | CellSet{cells_[place]};
      const bool some_is_bare = kernel_.choose(rows_, fits(more), place, fits(more - 1));
      extend(longer, more - 1, place, some_is_bare ? dead_cells(longer, more - 1, place, dead) : dead);
    }
  }

  // That no twin fits is only a hint of where to look.
  CellSet dead_cells(CellSet singles, int more, int end, CellSet dead) {
    for (int place = 0; place < end; ++place) {
      const auto is_bare = [&](const Fits& block) { return block[place].words == Bits().words; };
      if (dead.contains(cells_[place]) || !std::ranges::all_of(std::span(fits(more), rows_.size()), is_bare))
        continue;
      const CellSet longer = singles | CellSet{cells_[place]};
      if (is_covered(longer, rows_.size())) continue;
      if (!dead_ends_.any_within(longer)) {
        if (has_solution(longer)) continue;
        learn_dead_end(longer);
      }
      dead.insert(cells_[place]);
    }
    return dead;
  }

  void try_last_two(CellSet singles, int end, CellSet dead) {
    const std::span bare(bare_.data(), kernel_.bare_pairs(rows_, fits(2), end, bare_.data()));
    const std::uint64_t puzzles = pair_index(0, end);
    count(by_twin, puzzles - bare.size());
    std::vector<CellSet> samples = draw_samples(singles, end);
    for (const auto [low, high] : bare) {
      const CellSet puzzle = singles | CellSet{cells_[low], cells_[high]};
      const Way way = puzzle.meets(dead) ? as_none : settle(puzzle, rows_.size());
      record(puzzle, way);
      if (way != by_twin && std::erase(samples, puzzle) > 0 && way == as_none) confirm(puzzle, Status::none);
    }
    for (const CellSet sample : samples) confirm(sample, Status::multiple);
    tally_.checked += samples.size();
  }

  // Nearly always none.
  std::vector<CellSet> draw_samples(CellSet singles, int end) {
    const std::uint64_t puzzles = pair_index(0, end);
    std::vector<CellSet> samples;
    for (; until_check_ < puzzles; until_check_ += 1 + random_.below(2 * tuning_.puzzles_a_check - 1)) {
      CellSet& sample = samples.emplace_back(singles);
      while (sample.size() < family_.singles) sample.insert(cells_[random_.below(end)]);
    }
    until_check_ -= puzzles;
    return samples;
  }

  void record(CellSet singles, Way way) {
    count(way, 1);
    if (way != as_unique) return;
    confirm(singles, Status::unique);
    found_(family_.puzzle(singles));
  }

  void confirm(CellSet singles, Status expected) {
    const Grid puzzle = family_.puzzle(singles);
    const Status status = searcher_.sat().enumerate(puzzle, 2, nullptr, cutoff_).status();
    if (status == Status::unknown) throw CutOff();
    if (status != expected) throw std::logic_error("CaDiCaL contradicts the sweep on " + puzzle.to_string());
  }

  // By the deepest pool, but for its first blocks.
  [[nodiscard]] bool is_covered(CellSet singles, std::size_t blocks_tried) const {
    const Level& level = levels_[depth_];
    return !singles.empty() &&
           kernel_.covers(level.pool.blocks().subspan(blocks_tried), singles - level.singles);
  }

  // One whole puzzle, by ever dearer means.
  Way settle(CellSet singles, std::size_t blocks_tried) {
    if (is_covered(singles, blocks_tried)) return by_twin;
    if (dead_ends_.any_within(singles) || dead_ends_.is_plain(singles)) return as_none;

    std::array<Grid, 4> solutions;
    std::size_t seen = 0;
    const SolutionVisitor keep = [&](const Grid& solution) { solutions[seen++] = solution; };
    const Status status =
        searcher_.enumerate(family_.puzzle(singles), solutions.size(), keep, cutoff_).status();
    if (status == Status::unknown) throw CutOff();
    if (status == Status::unique) return as_unique;
    if (status == Status::multiple) {
      learn_twin(std::span(solutions).first(seen));
      return as_multiple;
    }
    if (!singles.empty()) learn_dead_end(singles);
    return as_none;
  }

  // The less two solutions differ, the more puzzles fit both.
  void learn_twin(std::span<const Grid> solutions) {
    const auto distance = [&](std::size_t at) { return solutions[at].differences(solutions[at - 1]).size(); };
    std::size_t best = 1;
    for (std::size_t at = 2; at < solutions.size(); ++at) best = distance(at) < distance(best) ? at : best;
    const Twin twin(searcher_.rules(), family_.base, solutions[best - 1], solutions[best]);
    for (Level& level : std::span(levels_).first(depth_ + 1)) {
      if (level.pool.size() < tuning_.most_twins) level.pool.add(twin, level.singles);
    }
  }

  bool has_solution(CellSet singles) {
    if (kernel_.covers(levels_[0].pool.blocks(), singles)) return true;
    if (dead_ends_.is_plain(singles)) return false;
    const Count found = searcher_.enumerate(family_.puzzle(singles), 1, nullptr, cutoff_);
    if (found.solutions == 0 && !found.is_exact) throw CutOff();
    return found.solutions > 0;
  }

  // Keeps only the singles that are needed to leave no solution. A whole puzzle will not come up again.
  void learn_dead_end(CellSet singles) {
    for (const Cell cell : CellSet(singles)) {
      if (!singles.is_single() && !has_solution(singles - CellSet{cell})) singles.erase(cell);
    }
    if (singles.size() < family_.singles) dead_ends_.add(singles);
  }

  Searcher& searcher_;
  const Tuning& tuning_;
  const Family& family_;
  const FindVisitor& found_;
  const Cutoff& cutoff_;
  const Kernel kernel_ = chosen_kernel();

  std::array<Level, kSide + 1> levels_;  // the first is for the base alone
  int depth_ = 0;
  DeadEnds dead_ends_;

  std::vector<Cell> cells_;
  std::vector<PairRows> rows_;  // for the first blocks of the deepest pool
  std::vector<Fits> fits_;      // for each number of singles to come, and each of those blocks
  std::array<PlacePair, kPairCount> bare_;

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

std::optional<Tally> Sweeper::sweep(const Family& family, std::span<const Part> parts,
                                    const FindVisitor& found, const Cutoff& cutoff) {
  try {
    return FamilySweep(searcher_, tuning_, family, found, cutoff).run(parts);
  } catch (const CutOff&) {
    return std::nullopt;
  }
}

}  // namespace windoku::sweep
