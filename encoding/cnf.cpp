#include "windoku/encoding/cnf.hpp"

#include <array>
#include <bitset>

#include "windoku/encoding/groups.hpp"
#include "windoku/puzzle/figures/rule_of_45.hpp"

namespace windoku {
namespace {

class FamilyEncoder {
 public:
  FamilyEncoder(const ClauseVisitor& visit, Helpers& helpers) : visit_(visit), helpers_(helpers) {}

  void add(const Family& family, Encoding encoding, bool of_cells) {
    family_ = &family;
    const bool both_halves = encoding != Encoding::minimal;
    for (const Group& group : family.groups) {
      if (group.needs_one && (both_halves || of_cells))
        visit_(family.name, Clause(group.members.begin(), group.members.end()));
      if (group.needs_one && encoding == Encoding::sequential) {
        add_sequential(group);
      } else if (both_halves || !of_cells) {
        add_pairwise(group);
      }
    }
  }

 private:
  void add_clause(Literal one, Literal other) { visit_(family_->name, std::array{one, other}); }

  void add_pairwise(const Group& group) {
    for (std::size_t i = 0; i < group.members.size(); ++i) {
      for (std::size_t j = i + 1; j < group.members.size(); ++j) {
        const Literal first(group.members[i]);
        const Literal second(group.members[j]);
        auto covered = covered_[first.dimacs()][second.dimacs()];
        if (!covered) add_clause(~first, ~second);
        covered = true;
      }
    }
  }

  // Helper i says that one of the members up to i holds.
  void add_sequential(const Group& group) {
    std::optional<Literal> earlier;
    for (const Placement& placement : group.members) {
      const Literal member(placement);
      if (earlier) add_clause(~*earlier, ~member);
      if (&placement == &group.members.back()) break;
      const Literal so_far = helpers_.next();
      add_clause(~member, so_far);
      if (earlier) add_clause(~*earlier, so_far);
      earlier = so_far;
    }
  }

  const ClauseVisitor& visit_;
  Helpers& helpers_;
  const Family* family_ = nullptr;
  std::array<std::bitset<kVariableCount + 1>, kVariableCount + 1> covered_;
};

}  // namespace

Helpers for_each_clause(const Rules& rules, Encoding encoding, const ClauseVisitor& visit) {
  Helpers helpers;
  FamilyEncoder encoder(visit, helpers);
  const std::vector<Family> families = families_of(rules);
  for (const Family& family : families) encoder.add(family, encoding, &family == &families.front());
  for (const Diagram& diagram : rules.diagrams()) {
    const std::string kind(rules.figures()[diagram.figure].kind_name());
    for_each_clause(diagram, rules, helpers, [&](const Clause& clause) { visit(kind, clause); });
  }
  return helpers;
}

Helpers for_each_clause_and_lemma(const Rules& rules, Encoding encoding, const ClauseVisitor& visit) {
  constexpr int kMostCells = 4;  // with six, the hardest published killers take four times as long
  const std::string name = "rule of 45";
  Helpers helpers = for_each_clause(rules, encoding, visit);
  for (const ImpliedSum& sum : rule_of_45(rules, kMostCells))
    for_each_clause(sum.diagram(rules), rules, helpers, [&](const Clause& clause) { visit(name, clause); });
  return helpers;
}

Cnf encode(const Rules& rules, Encoding encoding) {
  Cnf cnf;
  for_each_clause(rules, encoding, [&](const std::string& family, std::span<const Literal> clause) {
    if (cnf.empty() || cnf.back().name != family) cnf.push_back({family});
    cnf.back().clauses.emplace_back(clause.begin(), clause.end());
  });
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
