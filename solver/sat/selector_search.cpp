#include "windoku/solver/sat/selector_search.hpp"

#include "windoku/puzzle/figures/rule_of_45.hpp"

namespace windoku {

Answer SelectorSearch::has_other_solution(const Rules& rules, const Grid& clues, const Grid& solution,
                                          CellSet cells, const Cutoff& cutoff) {
  const CellSet doubtful = cells - clues.filled_cells();
  if (doubtful.empty()) return Answer::no;
  Selectors in_force = take_selectors_of(rules);
  std::vector<Literal> assumptions = literals_of(clues);
  for (const auto& [source, selector] : selectors_) assumptions.push_back(~selector);
  for (const auto& [source, selector] : in_force) assumptions.push_back(selector);
  const Answer answer = cadical_.solve(assumptions, blocking_clause(solution, doubtful), cutoff);
  // What a unique puzzle can do without is seldom wanted again, and CaDiCaL may drop its clauses.
  if (answer == Answer::no) {
    for (const auto& [source, selector] : selectors_) cadical_.add(Clause{~selector});
    selectors_.clear();
  }
  selectors_.merge(in_force);
  return answer;
}

// Moves them out of `selectors_`, and makes those that are not there.
SelectorSearch::Selectors SelectorSearch::take_selectors_of(const Rules& rules) {
  constexpr int kMostCells = 4;
  Selectors taken;
  const auto take = [&](const Source& source, const auto& diagram_of) {
    if (auto known = selectors_.extract(source)) {
      taken.insert(std::move(known));
    } else {
      taken.emplace(source, cadical_.add_under_selector(diagram_of(), rules));
    }
  };
  for (const Diagram& diagram : rules.diagrams()) {
    take({rules.figures()[diagram.figure], {diagram.cells.begin(), diagram.cells.end()}, diagram.sum},
         [&] { return diagram; });
  }
  for (const ImpliedSum& sum : rule_of_45(rules, kMostCells))
    take({std::nullopt, {sum.cells.begin(), sum.cells.end()}, sum.sum}, [&] { return sum.diagram(rules); });
  return taken;
}

}  // namespace windoku
