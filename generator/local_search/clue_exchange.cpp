#include "windoku/generator/local_search/clue_exchange.hpp"

namespace windoku {
namespace {

constexpr int kPairsOfDigits = kSide * kSide;

// Two solutions that agree on an orbit rule out those clues there. A solution found in one trial so serves
// all the other orbits too, which spares most trials.
class Witnesses {
 public:
  explicit Witnesses(std::span<const CellSet> orbits) {
    for (const CellSet orbit : orbits) {
      const CellSet rest = orbit - CellSet{orbit.first()};
      orbits_.push_back({orbit.first(), rest.empty() ? orbit.first() : rest.first(), orbit.size() <= 2});
    }
  }

  void add(const Grid& solution) {
    // The same solution may be found again in another trial, so it takes two with different fingerprints.
    const auto fingerprint = static_cast<std::uint16_t>(solution.fingerprint() % (kRuledOut - 1) + 1);
    for (Orbit& orbit : orbits_) {
      std::uint16_t& seen = orbit.seen[orbit.key(solution)];
      seen = seen == 0 || seen == fingerprint ? fingerprint : kRuledOut;
    }
  }

  [[nodiscard]] bool rule_out(std::size_t orbit, const Grid& clues) const {
    return orbits_[orbit].is_small && orbits_[orbit].seen[orbits_[orbit].key(clues)] == kRuledOut;
  }

 private:
  static constexpr std::uint16_t kRuledOut = 0xffff;

  struct Orbit {
    Cell first;
    Cell second;
    bool is_small;
    std::array<std::uint16_t, kPairsOfDigits> seen{};

    [[nodiscard]] int key(const Grid& grid) const {
      return grid[first]->index() * kSide + grid[second]->index();
    }
  };

  std::vector<Orbit> orbits_;
};

class Completer {
 public:
  Completer(VectorSearch& search, const Grid& base, std::span<const CellSet> orbits, Random& random,
            const Cutoff& cutoff)
      : search_(search), base_(base), orbits_(orbits), random_(random), cutoff_(cutoff), witnesses_(orbits) {}

  std::vector<Draft> run() && {
    SearchNode root;
    if (!search_.open(base_, root)) return {};
    for (orbit_ = 0; orbit_ < orbits_.size(); ++orbit_) {
      trials_left_ = kPairsOfDigits;
      clues_ = base_;
      fill(root, orbits_[orbit_]);
    }
    return std::move(found_);
  }

 private:
  void fill(const SearchNode& node, CellSet unfilled) {
    const Cell cell = unfilled.first();
    unfilled.erase(cell);
    const DigitSet digits = node.digits(cell);
    const int offset = orbits_[orbit_].size() > 2 ? random_.below(kSide) : 0;
    for (int step = 0; step < kSide && trials_left_ > 0; ++step) {
      const Digit digit = kDigits[(offset + step) % kSide];
      if (!digits.contains(digit)) continue;
      clues_.place(cell, digit);
      if (unfilled.empty() && witnesses_.rule_out(orbit_, clues_)) continue;
      SearchNode child = node.child();
      if (!search_.assume(child, {cell, digit})) continue;
      if (unfilled.empty()) {
        try_out(child);
      } else {
        fill(child, unfilled);
      }
    }
  }

  void try_out(SearchNode& node) {
    constexpr std::uint64_t kBranchingsPerTrial = 500;
    --trials_left_;
    if (search_.explore(node, {2, kBranchingsPerTrial, cutoff_, &witness_}).status() == Status::unique) {
      found_.push_back({last_solution_, clues_.filled_cells()});
    }
  }

  VectorSearch& search_;
  const Grid& base_;
  std::span<const CellSet> orbits_;
  Random& random_;
  const Cutoff& cutoff_;

  Witnesses witnesses_;
  Grid last_solution_;
  SolutionVisitor witness_ = [this](const Grid& solution) { witnesses_.add(last_solution_ = solution); };
  std::size_t orbit_ = 0;
  int trials_left_ = 0;
  Grid clues_;
  std::vector<Draft> found_;
};

}  // namespace

std::vector<Draft> completions(VectorSearch& search, const Grid& base, std::span<const CellSet> orbits,
                               Random& random, const Cutoff& cutoff) {
  return Completer(search, base, orbits, random, cutoff).run();
}

}  // namespace windoku
