#include "windoku/solver/sat/proof.hpp"

#include "windoku/solver/sat/cadical_adapter.hpp"

namespace windoku {

// Each round has a new CaDiCaL that knows the formula and nothing else, so the trace stands alone: no
// assumptions, and no elimination beforehand.
Proof prove(const Rules& rules, const Puzzle& puzzle, const Cutoff& cutoff, Encoding encoding) {
  Instance instance{.rules = rules, .puzzle = puzzle.clues, .struck = puzzle.struck};
  while (!cutoff.reached()) {
    Cadical cadical(encode(instance, encoding), Cadical::Tracing::on);
    const Answer answer = cadical.solve({}, {}, cutoff);
    if (answer == Answer::unknown) break;
    if (answer == Answer::no) {
      return {.verdict = {instance.blocked ? Status::unique : Status::none, instance.blocked},
              .formula = to_dimacs(instance, encoding),
              .refutation = cadical.trace()};
    }
    if (instance.blocked) return {.verdict = {Status::multiple, instance.blocked, cadical.model()}};
    instance.blocked = cadical.model();
  }
  return {};
}

}  // namespace windoku
