// Uses every header that 1.0.0 installed, as its users could. It must compile and print the same for ever.
#include <iostream>
#include <windoku/encoding/export.hpp>
#include <windoku/formats/reader.hpp>
#include <windoku/generator/generator.hpp>
#include <windoku/puzzle/canonical.hpp>
#include <windoku/puzzle/cell.hpp>
#include <windoku/puzzle/cutoff.hpp>
#include <windoku/puzzle/grid.hpp>
#include <windoku/puzzle/rules.hpp>
#include <windoku/puzzle/sets.hpp>
#include <windoku/puzzle/symmetry.hpp>
#include <windoku/puzzle/verdict.hpp>
#include <windoku/solver/logic/rating.hpp>
#include <windoku/solver/solver.hpp>

namespace {

using namespace windoku;

template <typename... Values>
void show(const Values&... values) {
  ((std::cout << values << ' '), ...);
  std::cout << "|\n";
}

void use_model(const Grid& puzzle) {
  const Placement clue{Cell(3, 6), Digit(5)};
  show(clue.name(), clue.cell.index(), clue.digit.symbol(), kCells.back().name(), kDigits.size(), kCellCount);
  const CellSet filled = puzzle.filled_cells();
  show(filled.size(), filled.first().name(), (~filled).meets(CellSet::all()),
       DigitSet{Digit(1), Digit(9)}.bits());
  show(puzzle.clue_count(), puzzle.clues().back().name(), puzzle.fingerprint(),
       puzzle.differences({}).size());
  for (const Variant variant : kVariants) {
    const Rules rules(variant);
    const Canonicalizer canonical(rules);
    show(name_of(rules.variant()), rules.houses().size(), rules.without_hidden_windows().houses().size(),
         rules.houses().back().name(), rules.peers(Cell(40)).size(), rules.cells_in(HouseKind::window).size(),
         fewest_known_clues(variant), canonical.permutations().size(), canonical(puzzle).to_string(),
         permuted(puzzle, canonical.permutations().front()) == puzzle);
  }
  Grid clashing = puzzle;
  clashing.place(Cell(0), Digit(9));
  for (const auto& [house, digit, cells] : Rules().clashes(clashing))
    show(name_of(house.kind), house.number, digit.value(), cells.size());
  for (const Symmetry symmetry : kSymmetries)
    show(name_of(symmetry), orbits_of(symmetry).size(), has_symmetry(filled, symmetry));
  show(name_of(symmetry_of(CellSet::all())));
}

void use_solver(const Grid& puzzle) {
  for (const Engine engine : kEngines) {
    Solver solver(Rules(), engine);
    const auto [status, solution, second_solution] =
        solver.solve(puzzle, Cutoff().within(std::chrono::hours(1)));
    show(name_of(engine), name_of(status), solution.value().to_string(), second_solution.has_value());
    const Count count = solver.count({}, 5);
    int seen = 0;
    solver.enumerate(puzzle, 2, [&](const Grid& grid) { seen += Rules().is_solution(grid) ? 1 : 0; });
    show(count.solutions, count.is_exact, name_of(count.status()), seen,
         name_of(solver.solve(puzzle, {.deadline = Cutoff::Clock::now()}).status));
  }
  const Assessment assessment = rate(Rules(), puzzle);
  const Rating rating = assessment.rating.value();
  show(name_of(assessment.status), rating.tenths, rating.to_string(), rating.technique,
       name_of(rating.difficulty()), name_of(kDifficulties.back()), name_of(rate(Rules(), {}).status));
}

// The puzzles of a seed may change between versions, so only what is promised of them is shown.
void use_generator() {
  Generator generator(Rules(), {ClueRange{24, 24}, Symmetry::rotate180, false, Difficulty::medium},
                      Engine::sat);
  const Generated made = generator.generate(1, 2, {}, [](int /*clues*/) {});
  const Grid puzzle = made.puzzle.value();
  show(made.nearest_clue_count, has_symmetry(puzzle.filled_cells(), Symmetry::rotate180),
       Solver().solve(puzzle).solution == made.solution,
       name_of(rate(Rules(), puzzle).rating.value().difficulty()), generator.sat_calls() > 0);
  try {
    Generator(Rules(), {.clues = ClueRange{5, 5}});
  } catch (const std::invalid_argument&) {
    show("refused");
  }
}

void use_files(const Grid& puzzle) {
  Reader reader;
  std::vector<Record> records;
  reader.feed(puzzle.to_string() + "\ta note\n1234567", records);
  reader.finish(records);
  for (const Record& record : records)
    show(record.puzzle == puzzle, record.problem.empty(), record.note, record.line);
  show(reader.has_given_up(), kMostInputBytes, read_puzzles(puzzle.to_string()).size());
  const Instance instance{Rules(), puzzle, Solver().solve(puzzle).solution};
  show(to_dimacs(instance).size(), to_dimacs({.puzzle = puzzle}, Encoding::minimal).size(),
       to_lp(instance).size());
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): an exception fails the test, as it should
  const Grid puzzle("......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...");
  use_model(puzzle);
  use_solver(puzzle);
  use_generator();
  use_files(puzzle);
}
