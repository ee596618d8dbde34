#include <fstream>
#include <iostream>
#include <windoku/encoding/export.hpp>
#include <windoku/formats/reader.hpp>
#include <windoku/generator/generator.hpp>
#include <windoku/solver/logic/rating.hpp>
#include <windoku/solver/solver.hpp>

int main() {
  const auto records = windoku::read_puzzles(
      "......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...");
  const windoku::Grid puzzle = records.front().puzzle.value();

  const windoku::Verdict verdict = windoku::Solver().solve(puzzle);
  std::cout << name_of(verdict.status) << ' ' << verdict.solution.value().to_string() << '\n';

  windoku::Generator generator(windoku::Rules(), {.clues = windoku::ClueRange{20, 24}});
  const windoku::Grid made = generator.generate(/*seed=*/1).puzzle.value();
  const windoku::Rating rating = windoku::rate(windoku::Rules(), made).rating.value();
  std::cout << made.to_string() << ' ' << name_of(rating.difficulty()) << '\n';

  std::ofstream("puzzle.cnf") << windoku::to_dimacs({.puzzle = puzzle});
}
