// A figure's diagram as clauses, on which unit propagation strikes every digit that lies on no path: the
// "complete path" encoding of Abío, Gange, Mayer-Eichberger and Stuckey, On CNF encodings of decision
// diagrams (2016). The digits settle every helper variable, so a solution is one model.
#pragma once

#include <functional>
#include <span>

#include "windoku/encoding/literal.hpp"
#include "windoku/puzzle/figures/diagram.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// Hands out the variables past the 729.
class Helpers {
 public:
  Literal next() { return Literal::helper(count_++); }

 private:
  int count_ = 0;
};

/// The clauses take it that each cell holds exactly one digit. To make the figure a clue that can be taken
/// away, add a selector's denial to each.
void for_each_clause(const Diagram& diagram, const Rules& rules, Helpers& helpers,
                     const std::function<void(const Clause&)>& visit);

}  // namespace windoku
