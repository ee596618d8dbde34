// Exactly-one groups, clues and known solutions as clauses.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "windoku/encoding/diagram_clauses.hpp"
#include "windoku/encoding/export.hpp"
#include "windoku/encoding/literal.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// The clauses that one source gave, such as a family.
struct Section {
  std::string name;
  std::vector<Clause> clauses;
};

using Cnf = std::vector<Section>;

/// One section a family. A group gives "at least one" and, for each pair, "not both"; a pair that an earlier
/// group has covered is left out, so no clause stands twice. Then one section for each kind of figure.
Cnf encode(const Rules& rules, Encoding encoding = Encoding::exactly_one);

/// The same clauses, each shown to `visit` with its family's name and not kept, which is much quicker.
using ClauseVisitor = std::function<void(const std::string& family, std::span<const Literal>)>;
/// Returns the helper variables that are still free.
Helpers for_each_clause(const Rules& rules, Encoding encoding, const ClauseVisitor& visit);

/// The same, and then what follows from the cages by the rule of 45. That changes no solution, but a solver
/// would seldom find it.
Helpers for_each_clause_and_lemma(const Rules& rules, Encoding encoding, const ClauseVisitor& visit);

/// The rules, then a section each for the clues, the pencil marks and the blocked solution, where there are
/// any.
Cnf encode(const Instance& instance, Encoding encoding = Encoding::exactly_one);

/// One literal for each filled cell.
std::vector<Literal> literals_of(const Grid& grid);

/// Those of the clues, then a denial of each struck candidate.
std::vector<Literal> literals_of(const Puzzle& puzzle);

/// Says that some cell of `cells` differs from `solution`, which must be filled there.
Clause blocking_clause(const Grid& solution, CellSet cells);

}  // namespace windoku
