#include "windoku/encoding/cnf.hpp"

#include <array>
#include <bitset>

#include "windoku/encoding/groups.hpp"

namespace windoku {
namespace {

class AtMostOneEncoder {
 public:
  void add_pairwise(const Group& group, std::vector<Clause>& clauses) {
    for (std::size_t i = 0; i < group.members.size(); ++i) {
      for (std::size_t j = i + 1; j < group.members.size(); ++j) {
        const Literal first(group.members[i]);
        const Literal second(group.members[j]);
        auto covered = covered_[first.dimacs()][second.dimacs()];
        if (!covered) clauses.push_back({~first, ~second});
        covered = true;
      }
    }
  }

  // Helper i says that one of the members up to i holds.
  void add_sequential(const Group& group, std::vector<Clause>& clauses) {
    std::optional<Literal> earlier;
    for (const Placement& placement : group.members) {
      const Literal member(placement);
      if (earlier) clauses.push_back({~*earlier, ~member});
      if (&placement == &group.members.back()) break;
      const Literal so_far = Literal::helper(helpers_++);
      clauses.push_back({~member, so_far});
      if (earlier) clauses.push_back({~*earlier, so_far});
      earlier = so_far;
    }
  }

 private:
  int helpers_ = 0;
  std::array<std::bitset<kVariableCount + 1>, kVariableCount + 1> covered_;
};

}  // namespace

Cnf encode(const Rules& rules, Encoding encoding) {
  AtMostOneEncoder at_most_one;
  Cnf cnf;
  for (const Family& family : families_of(rules)) {
    std::vector<Clause>& clauses = cnf.emplace_back(Section{family.name}).clauses;
    const bool both_halves = encoding != Encoding::minimal;
    const bool of_cells = cnf.size() == 1;
    for (const Group& group : family.groups) {
      if (group.needs_one() && (both_halves || of_cells))
        clauses.emplace_back(group.members.begin(), group.members.end());
      if (group.needs_one() && encoding == Encoding::sequential) {
        at_most_one.add_sequential(group, clauses);
      } else if (both_halves || !of_cells) {
        at_most_one.add_pairwise(group, clauses);
      }
    }
  }
  return cnf;
}

Cnf encode(const Instance& instance, Encoding encoding) {
  Cnf cnf = encode(instance.rules, encoding);
  Section clues{"clues"};
  for (const Literal clue : literals_of(instance.puzzle)) clues.clauses.push_back({clue});
  if (!clues.clauses.empty()) cnf.push_back(std::move(clues));
  Section marks{"pencil marks"};
  for (const Placement struck : instance.struck.list()) marks.clauses.push_back({~Literal(struck)});
  if (!marks.clauses.empty()) cnf.push_back(std::move(marks));
  if (instance.blocked) {
    const Grid& solution = require_full(*instance.blocked);
    cnf.push_back({"blocked solution", {blocking_clause(solution, solution.filled_cells())}});
  }
  return cnf;
}

std::vector<Literal> literals_of(const Grid& grid) {
  const std::vector<Placement> clues = grid.clues();
  return {clues.begin(), clues.end()};
}

std::vector<Literal> literals_of(const Puzzle& puzzle) {
  std::vector<Literal> literals = literals_of(puzzle.clues);
  for (const Placement struck : puzzle.struck.list()) literals.push_back(~Literal(struck));
  return literals;
}

Clause blocking_clause(const Grid& solution, CellSet cells) {
  Clause clause;
  for (const Cell cell : cells) clause.push_back(~Literal({cell, *solution[cell]}));
  return clause;
}

}  // namespace windoku
