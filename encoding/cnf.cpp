#include "windoku/encoding/cnf.hpp"

#include <array>
#include <bitset>

#include "windoku/encoding/groups.hpp"

namespace windoku {
namespace {

class PairwiseEncoder {
 public:
  static void add_at_least_one(const Group& group, std::vector<Clause>& clauses) {
    clauses.emplace_back(group.members.begin(), group.members.end());
  }

  void add_at_most_one(const Group& group, std::vector<Clause>& clauses) {
    for (int i = 0; i < kSide; ++i) {
      for (int j = i + 1; j < kSide; ++j) {
        const Literal first(group.members[i]);
        const Literal second(group.members[j]);
        auto covered = covered_[first.dimacs()][second.dimacs()];
        if (!covered) clauses.push_back({~first, ~second});
        covered = true;
      }
    }
  }

 private:
  std::array<std::bitset<kVariableCount + 1>, kVariableCount + 1> covered_;
};

}  // namespace

Cnf encode(const Rules& rules, Encoding encoding) {
  PairwiseEncoder encoder;
  Cnf cnf;
  for (const Family& family : families_of(rules)) {
    std::vector<Clause>& clauses = cnf.emplace_back(Section{family.name}).clauses;
    const bool both_halves = encoding == Encoding::exactly_one;
    const bool of_cells = cnf.size() == 1;
    for (const Group& group : family.groups) {
      if (both_halves || of_cells) PairwiseEncoder::add_at_least_one(group, clauses);
      if (both_halves || !of_cells) encoder.add_at_most_one(group, clauses);
    }
  }
  return cnf;
}

Cnf encode(const Instance& instance, Encoding encoding) {
  Cnf cnf = encode(instance.rules, encoding);
  Section clues{"clues"};
  for (const Literal clue : literals_of(instance.puzzle)) clues.clauses.push_back({clue});
  if (!clues.clauses.empty()) cnf.push_back(std::move(clues));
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

Clause blocking_clause(const Grid& solution, CellSet cells) {
  Clause clause;
  for (const Cell cell : cells) clause.push_back(~Literal({cell, *solution[cell]}));
  return clause;
}

}  // namespace windoku
