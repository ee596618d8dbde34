#include "windoku/tests/generator/requests.hpp"

#include <gmock/gmock.h>

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/solver/logic/effort.hpp"

namespace windoku::test {
namespace {

auto is_within(int least, int most) { return testing::AllOf(testing::Ge(least), testing::Le(most)); }

void expect_clues_met(Solver& solver, const Grid& puzzle, const Request& request) {
  const CellSet given = puzzle.filled_cells();
  EXPECT_TRUE(has_symmetry(given, request.symmetry));
  const ClueRange range = request.clues.value_or(ClueRange{0, kCellCount});
  EXPECT_THAT(given.size(), is_within(range.fewest, range.most));
  EXPECT_EQ(given, request.pattern.value_or(given));
  EXPECT_EQ(puzzle.restricted_to(request.from.filled_cells()), request.from);

  const bool asks_of_steps = request.difficulty || request.rating_tenths || request.effort ||
                             !request.technique.empty() || !request.allowed.is_all();
  if (!request.minimal && (request.clues || request.pattern || asks_of_steps)) return;
  for (const CellSet orbit : orbits_of(request.symmetry)) {
    if (given.includes(orbit) && (request.minimal || !orbit.meets(request.from.filled_cells()))) {
      EXPECT_EQ(solver.solve(puzzle.restricted_to(given - orbit)).status, Status::multiple);
    }
  }
}

void expect_technique_early(const logic::Path& path, std::string_view name) {
  EXPECT_EQ(logic::technique_named(logic::rating_of(path).technique), logic::technique_named(name));
  const auto first = std::ranges::find(path, logic::technique_named(name).value(), &logic::Step::technique);
  EXPECT_LT(first - path.begin(), 10);
  EXPECT_LE(std::count_if(path.begin(), first, [](const logic::Step& step) { return step.tenths > 25; }), 3);
}

void expect_steps_met(const Rules& rules, const Grid& puzzle, const Request& request) {
  for (const bool knows_hidden_windows : {true, false}) {
    const bool is_own = knows_hidden_windows != request.no_hidden_windows;
    const bool is_rated = is_own || request.for_both;
    const bool asks_more = request.rating_tenths || request.effort || !request.technique.empty();
    if (!request.difficulty && request.allowed.is_all() && !(is_rated && asks_more)) continue;
    const logic::HouseMap map(knows_hidden_windows ? rules : rules.without_hidden_windows(), request.allowed);
    const logic::Path path = logic::path_of(map, puzzle).value();
    const Rating rating = logic::rating_of(path);
    EXPECT_EQ(rating.difficulty(), request.difficulty.value_or(rating.difficulty()));
    if (request.difficulty && !request.allowed.is_all()) {
      EXPECT_EQ(rate(map.rules(), puzzle).rating.value().difficulty(), request.difficulty);
    }
    if (const auto range = request.rating_tenths; range && is_rated) {
      EXPECT_THAT(rating.tenths, is_within(range->least, range->most));
    }
    if (const auto range = request.effort; range && is_own) {
      EXPECT_THAT(logic::effort_of(map, puzzle, path), is_within(range->least, range->most));
    }
    if (is_rated && !request.technique.empty()) expect_technique_early(path, request.technique);
  }
}

}  // namespace

Generated expect_met(const Rules& rules, const Request& request, std::uint64_t number) {
  Generated made = Generator(rules, request, Engine::hybrid).generate(1, number);
  const Grid puzzle = made.puzzle.value();
  const Rules own = made.rules.value_or(rules);
  SCOPED_TRACE(puzzle.to_string() + ' ' + own.name());
  EXPECT_EQ(made.rules.has_value(), request.new_regions || draws_figures(request));
  Solver solver(own, Engine::sat);
  const Verdict verdict = solver.solve(puzzle);
  EXPECT_EQ(verdict.status, Status::unique);
  EXPECT_EQ(verdict.solution, made.solution);
  EXPECT_EQ(made.solution, request.solution.value_or(made.solution));
  expect_clues_met(solver, puzzle, request);
  expect_steps_met(own, puzzle, request);
  return made;
}

void expect_refused(const Rules& rules, const Request& request, const std::string& words) {
  EXPECT_THAT([&] { Generator(rules, request, Engine::hybrid); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(words)));
}

CellSet cells_of(std::string_view drawing) {
  CellSet cells;
  for (const Cell cell : kCells) {
    if (drawing.at(cell.index()) != '.') cells.insert(cell);
  }
  return cells;
}

}  // namespace windoku::test
