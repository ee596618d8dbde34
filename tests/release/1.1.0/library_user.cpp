// Uses what 1.1.0 added to the installed headers, as its users could. It must compile and print the same for
// ever.
#include <iostream>
#include <windoku/encoding/export.hpp>
#include <windoku/formats/reader.hpp>
#include <windoku/generator/generator.hpp>
#include <windoku/puzzle/candidate_set.hpp>
#include <windoku/puzzle/canonical.hpp>
#include <windoku/puzzle/puzzle.hpp>
#include <windoku/puzzle/rules_builder.hpp>
#include <windoku/solver/logic/rating.hpp>
#include <windoku/solver/solver.hpp>

namespace {

using namespace windoku;

constexpr std::string_view kLabels =
    "112122333111222333111222333444555666444555666444555666777888999777888999777888999";

template <typename... Values>
void show(const Values&... values) {
  ((std::cout << values << ' '), ...);
  std::cout << "|\n";
}

void use_rules(const Grid& puzzle) {
  const CellSet house = parse_rules("asterisk").cells_in(HouseKind::asterisk);
  const Rules built = RulesBuilder(Rules()).add("anti-king").add_house(house).build();
  const Rules jigsaw = RulesBuilder().add("percent").set_regions(parse_regions(kLabels)).build();
  for (const Rules& rules : {built, jigsaw, parse_rules("disjoint+anti-knight+girandola+centre-dot")}) {
    show(rules.name(), name_of(rules.variant()), rules.houses().size(), rules.pairs().size(),
         rules.houses().back().name(), rules.houses()[20].is_box_or_region(), rules.has(HouseKind::region),
         rules.without_hidden_windows().with_hidden_windows() == rules, rules.clashes(puzzle).size(),
         clue_record(rules).has_value(), Canonicalizer(rules).permutations().size());
  }
  const auto [kind, number, cells] = built.pairs().front();
  show(name_of(kind), static_cast<int>(kind), number, cells.size(), built.pairs().front().name());
  const ClueRecord record = clue_record(Rules()).value();
  show(record.fewest_known, record.is_proved_least, record.bars_search,
       Solver(parse_rules("windoku+anti-knight+anti-king")).rules_have_solution().value());
}

void use_marks(const Grid& clues) {
  Solver solver(Rules(), Engine::hybrid);
  const Grid solution = solver.solve(clues).solution.value();
  CandidateSet struck({Cell(0)}, DigitSet::all() - DigitSet{*solution[Cell(0)]});
  struck.insert({Cell(1), *solution[Cell(0)]});
  const Puzzle puzzle(clues, struck);
  show(struck.size(), struck.list().back().name(), puzzle.has_marks(), puzzle.allowed(Cell(1)).size(),
       puzzle.admits(solution), puzzle.to_string().size(), name_of(solver.solve(puzzle).status),
       solver.count(puzzle, 5).solutions, name_of(rate(Rules(), puzzle).status));
  show(to_dimacs({.puzzle = clues, .struck = struck}, Encoding::sequential).size(),
       to_lp({.rules = parse_rules("anti-king"), .puzzle = clues, .struck = struck}).size());

  const std::string text = puzzle.to_string() + "\trules=x+asterisk\ta note\n";
  const Record record = read_puzzles(text, Reading::rules_and_marks).front();
  show(record.rules_or(Rules()).name(), record.regions.has_value(), record.struck.size(),
       record.has_rules_field, record.note, read_puzzles(text).front().puzzle.has_value());
}

void use_requests(const Grid& puzzle) {
  Rater rater;
  const Analysis analysis = rater.analyse(puzzle);
  show(analysis.assessment.rating.value().to_string(), analysis.effort, analysis.techniques.front().technique,
       analysis.techniques.front().count);

  const Generated practice = Generator(Rules(), {.technique = "naked pair"}).generate(1);
  const Generated ranged =
      Generator(Rules(), {.from = puzzle, .rating_tenths = Range{10, 15}, .effort = Range{0, 500}})
          .generate(1);
  const Generated shaped = Generator(Rules(), {.pattern = puzzle.filled_cells()}).generate(1);
  const Generated drawn = Generator(Rules(), {.new_regions = true}).generate(1);
  show(rater.rate(practice.puzzle.value()).rating.value().technique,
       ranged.puzzle.value().restricted_to(puzzle.filled_cells()) == puzzle,
       shaped.puzzle.value().filled_cells() == puzzle.filled_cells(),
       name_of(Solver(drawn.rules.value()).solve(drawn.puzzle.value()).status));
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): an exception fails the test, as it should
  const Grid puzzle("......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...");
  use_rules(puzzle);
  use_marks(puzzle);
  use_requests(puzzle);
}
