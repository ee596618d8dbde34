// Seeded rules of any composition, and puzzles for them.
#pragma once

#include <string>

#include "windoku/puzzle/random.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/solver/solver.hpp"

namespace windoku::test {

struct SolvedRules {
  Rules rules;
  Grid solution;
};

/// A grid under the rules that keeps a few random clues. Nothing if those have no solution.
inline std::optional<Grid> some_solution(const Rules& rules, Random& random) {
  Grid seed;
  for (const Digit digit : kDigits) seed.place(random.pick(kCells), digit);
  std::optional<Grid> least;
  // Which solution a search meets first is not promised, but this engine's is the same on every machine.
  Solver(rules, Engine::hybrid).enumerate(seed, 1, [&](const Grid& found) { least = found; });
  return least;
}

/// Up to three named families; then, drawn to fit the solution, perhaps a house and perhaps a jigsaw.
inline SolvedRules random_rules(Random& random) {
  // Chess moves go with few families, or a grid is slow to find.
  constexpr auto kFamilies = std::to_array<std::string_view>(
      {"classic", "windoku", "windoku", "x", "percent", "disjoint", "asterisk", "centre-dot", "girandola"});
  constexpr auto kMoves = std::to_array<std::string_view>({"anti-knight", "anti-king"});
  RulesBuilder builder;
  std::optional<Grid> solution;
  while (!solution) {
    builder = RulesBuilder().add(random.pick(kFamilies));
    builder.add(random.below(3) == 0 ? random.pick(kMoves) : random.pick(kFamilies));
    solution = some_solution(builder.build(), random);
  }

  std::array<CellSet, kSide> places;
  for (const auto [cell, digit] : solution->clues()) places[digit.index()].insert(cell);
  if (random.below(3) == 0) {
    CellSet house;
    for (const CellSet cells : places) house.insert(random.pick(cells));
    builder.add_house(house);
  }
  if (random.below(3) == 0) {
    // Two regions that trade their cells of one digit still hold each digit once.
    Regions regions =
        parse_regions("111222333111222333111222333444555666444555666444555666777888999777888999777888999");
    for (int trades = 1 + random.below(6); trades > 0; --trades) {
      const CellSet cells = random.pick(places);
      CellSet& one = regions[random.below(kSide)];
      CellSet& other = regions[random.below(kSide)];
      const CellSet given = one & cells;
      one = (one - cells) | (other & cells);
      other = (other - cells) | given;
    }
    builder.set_regions(regions);
  }
  return {builder.build(), *solution};
}

/// `clues` cells of the solution, and `strikes` tries at striking a candidate that it does not have.
inline Puzzle random_puzzle(const Grid& solution, int clues, int strikes, Random& random) {
  std::array<Cell, kCellCount> cells = kCells;
  random.shuffle(cells);
  Puzzle puzzle = Grid();
  for (const Cell cell : std::span(cells).first(clues)) puzzle.clues.place(cell, *solution[cell]);
  for (; strikes > 0; --strikes) {
    const Placement candidate{random.pick(kCells), random.pick(kDigits)};
    if (!puzzle.clues[candidate.cell] && solution[candidate.cell] != candidate.digit)
      puzzle.struck.insert(candidate);
  }
  return puzzle;
}

}  // namespace windoku::test
