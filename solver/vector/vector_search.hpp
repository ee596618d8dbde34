// A solution is nine layouts, one for each digit, that do not overlap. The search keeps the list of layouts
// that each digit may still take, and sifts the lists by two rules until neither applies:
//   - a cell in all of one digit's layouts is forbidden to the other digits;
//   - a cell in some layout of just one digit is required of that digit.
// That covers naked and hidden singles and every deduction about a single digit, such as locked candidates
// over any intersection of houses, and fish. Then it branches on a cell with the fewest digits.
#pragma once

#include <array>
#include <limits>
#include <memory>

#include "windoku/puzzle/cutoff.hpp"
#include "windoku/puzzle/random.hpp"
#include "windoku/solver/solver.hpp"
#include "windoku/solver/vector/layouts.hpp"

namespace windoku {

using CellsByDigit = std::array<CellSet, kSide>;

CellsByDigit cells_by_digit(const Grid& grid);

/// Its lists lie on the search's stack: a node lasts until its parent gets another child, and all end at
/// the next `open`.
struct SearchNode {
  std::array<LayoutList, kSide> lists;
  Frame frame;

  /// A copy that can be narrowed with no harm to this one.
  [[nodiscard]] SearchNode child() const { return {lists, {frame.top, frame.top}}; }
  /// The digits not yet ruled out of a cell.
  [[nodiscard]] DigitSet digits(Cell cell) const;
};

/// What to look for, and when to give up.
struct SearchOptions {
  std::uint64_t limit;  ///< Solutions.
  /// Branchings allowed before the second solution. After it there is no budget: where solutions are
  /// plentiful, this search is far quicker than CaDiCaL.
  std::uint64_t budget;
  const Cutoff& cutoff;
  const SolutionVisitor* visit = nullptr;
  Random* random = nullptr;  ///< If set, it picks the branches.
};

/// Deterministic: every vector path visits the same nodes in the same order.
class VectorSearch {
 public:
  /// Throws std::invalid_argument unless the rules only forbid repeats, as all digits share their layouts.
  explicit VectorSearch(const Rules& rules, VectorPath path = chosen_vector_path());

  [[nodiscard]] const VectorPath& path() const { return path_; }
  [[nodiscard]] std::size_t layout_count() const { return layouts_.all().size; }

  /// These return false when they show that there is no solution.
  bool open(const Puzzle& puzzle, SearchNode& node);
  /// With one more candidate struck. It renames digits, so it serves only to count.
  bool open_without(Placement candidate, CellsByDigit clues, const CandidateSet& struck, SearchNode& node);
  bool assume(SearchNode& node, Placement placement);
  bool deny(SearchNode& node, Placement placement);

  /// Uses `node` up. The count is not exact if the limit, the budget or the cutoff ended the search.
  Count explore(SearchNode& node, const SearchOptions& options);

 private:
  struct Tally {
    std::uint64_t solutions = 0;
    std::uint64_t branchings = 0;
    CellSet failed;  // where a guess or its denial has led straight to a contradiction
  };

  bool open(const CellsByDigit& clues, const CellsByDigit& struck, SearchNode& node);
  bool propagate(SearchNode& node) { return path_.propagate(layouts_, node); }
  bool branch(SearchNode& node, const SearchOptions& options, Tally& tally);

  Rules rules_;
  Layouts layouts_;
  VectorPath path_;
};

/// Null for rules that it cannot model.
std::shared_ptr<VectorSearch> vector_search_for(const Rules& rules);

}  // namespace windoku
