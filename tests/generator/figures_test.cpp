// New cages, dots and thermometers, and digits for figures that are stated.
#include <gmock/gmock.h>

#include <set>

#include "windoku/generator/figures/arrangement.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/puzzle/shapes.hpp"
#include "windoku/tests/generator/requests.hpp"
#include "windoku/tests/solver/backtracker.hpp"
#include "windoku/tests/support/definitions.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test {
namespace {

std::vector<Figure> of_kind(const Rules& rules, std::string_view ending) {
  std::vector<Figure> figures;
  std::ranges::copy_if(rules.figures(), std::back_inserter(figures),
                       [&](const Figure& figure) { return figure.kind_name().ends_with(ending); });
  return figures;
}

void expect_newspaper_cages(const std::vector<Figure>& cages) {
  std::multiset<int> sizes;
  CellSet covered;
  for (const Figure& cage : cages) {
    const CellSet cells = set_of(cage.cells());
    EXPECT_TRUE(is_in_one_piece(cells) && !cells.meets(covered)) << cage.name();
    covered |= cells;
    sizes.insert(cells.size());
  }
  EXPECT_EQ(covered, CellSet::all());
  EXPECT_LE(sizes.count(1), 1);
  EXPECT_LE(sizes.count(5), 3);
  EXPECT_LE(*sizes.rbegin(), 5);
}

// On a grid twice as fine, lines that overlap or cross share a point.
void expect_lines_apart(const std::vector<Figure>& lines) {
  std::set<std::pair<int, int>> points;
  const auto take = [&](Cell one, Cell other) {
    EXPECT_TRUE(points.emplace(one.row() + other.row(), one.column() + other.column()).second) << one.name();
  };
  for (const Figure& line : lines) {
    for (std::size_t place = 0; place < line.cells().size(); ++place) {
      take(line.cells()[place], line.cells()[place]);
      if (place > 0) take(line.cells()[place - 1], line.cells()[place]);
    }
  }
}

void expect_symmetric(const std::vector<Figure>& figures, Symmetry symmetry) {
  std::vector<CellSet> shapes;
  std::ranges::transform(figures, std::back_inserter(shapes),
                         [](const Figure& figure) { return set_of(figure.cells()); });
  for (const CellPermutation& motion : motions_of(symmetry)) {
    for (const CellSet shape : shapes) EXPECT_THAT(shapes, testing::Contains(image_under(motion, shape)));
  }
}

Generated expect_drawn(std::string_view names, const Request& request) {
  Generated made = expect_met(parse_rules(names), request);
  const Rules rules = made.rules.value();
  SCOPED_TRACE(rules.name());
  EXPECT_TRUE(oracle::Definitions(rules.name()).hold_in(made.solution.to_string()));
  for (const auto& [ending, is_wanted] :
       {std::pair("killer", request.new_cages), std::pair("dot", request.new_dots),
        std::pair("thermo", request.new_thermometers)}) {
    EXPECT_EQ(of_kind(rules, ending).empty(), !is_wanted) << ending;
    expect_symmetric(of_kind(rules, ending), request.symmetry);
  }
  if (request.new_cages) expect_newspaper_cages(of_kind(rules, "killer"));
  expect_lines_apart(of_kind(rules, "thermo"));
  return made;
}

TEST(NewFigures, NeedNoDigit) {
  for (const Request& request :
       {Request{.new_cages = true}, Request{.new_dots = true}, Request{.new_thermometers = true}})
    EXPECT_EQ(expect_drawn("windoku", request).puzzle, Grid());
}

TEST(NewFigures, HaveTheSymmetry) {
  expect_drawn("windoku", {.symmetry = Symmetry::rotate90, .new_cages = true});
  expect_drawn("windoku", {.symmetry = Symmetry::diagonal, .new_cages = true});
  expect_drawn("windoku", {.symmetry = Symmetry::mirror, .new_dots = true});
  expect_drawn("windoku", {.symmetry = Symmetry::rotate180, .new_thermometers = true});
  expect_drawn("windoku", {.symmetry = Symmetry::dihedral, .minimal = true, .new_dots = true});
}

TEST(NewFigures, CombineWithEachOtherAndTheRestOfARequest) {
  expect_drawn("x", {.new_cages = true, .new_dots = true, .new_thermometers = true});
  expect_drawn("windoku", {.new_regions = true, .new_thermometers = true});
  expect_drawn("classic", {.clues = ClueRange{5, 5}, .new_cages = true});
  expect_drawn("windoku", {.pattern = cells_of(kHeart), .new_dots = true});
  expect_drawn("windoku", {.from = Grid(solution_text).restricted_to({Cell(0), Cell(40)}),
                           .solution = Grid(solution_text),
                           .new_thermometers = true});
  const Generated made = expect_drawn("windoku+even:r5c5", {.clues = ClueRange{4, 8}, .new_dots = true});
  EXPECT_EQ(of_kind(*made.rules, "even").size(), 1);
}

TEST(NewFigures, HaveTheGrade) {
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
    expect_drawn("windoku", {.difficulty = difficulty, .new_cages = true});
    expect_drawn("windoku", {.difficulty = difficulty, .new_dots = true});
  }
  // Merging alone seldom gets so far.
  expect_drawn("windoku", {.symmetry = Symmetry::mirror, .rating_tenths = Range{40, 49}, .new_cages = true});
  expect_drawn("classic", {.effort = Range{500, 3000}, .new_thermometers = true});
}

TEST(NewFigures, ShowEveryDotUnderTheNegativeRules) {
  const Generated made = expect_drawn("windoku+non-consecutive+negative-ratio", {.new_dots = true});
  EXPECT_THAT(made.rules->name(), testing::EndsWith("+non-consecutive+negative-ratio"));
}

// With some digits given, the houses alone leave few enough grids to check each against the definitions.
TEST(NewFigures, AreUniqueByTheDefinitions) {
  const ClueRange clues = {18, 18};
  for (const Request& request :
       {Request{.clues = clues, .new_cages = true}, Request{.clues = clues, .new_dots = true},
        Request{.clues = clues, .new_thermometers = true}}) {
    constexpr std::size_t kMostGrids = 20'000;
    const Generated made = expect_drawn("windoku", request);
    std::vector<std::string> grids =
        oracle::Backtracker("windoku").solve(made.puzzle->to_string(), kMostGrids);
    EXPECT_THAT(grids.size(), testing::AllOf(testing::Gt(1), testing::Lt(kMostGrids)));
    const oracle::Definitions definitions(made.rules->name());
    std::erase_if(grids, [&](const std::string& grid) { return !definitions.hold_in(grid); });
    EXPECT_THAT(grids, testing::ElementsAre(made.solution.to_string()));
  }
}

TEST(NewFigures, DependOnTheSeedAndNumberAlone) {
  const Request request{.new_thermometers = true};
  Generator used(Rules(), request, Engine::sat);
  const Generated first = used.generate(7, 0);
  const Generated second = used.generate(7, 1);
  EXPECT_NE(first.rules, second.rules);
  EXPECT_EQ(Generator(Rules(), request, Engine::hybrid).generate(7, 1).rules, second.rules);
}

// As in pinned_test.cpp. No model or effort of CaDiCaL's may show in it.
TEST(NewFigures, AreTheSameEverywhere) {
  const Request request{.new_cages = true, .new_dots = true, .new_thermometers = true};
  const Rules rules = Generator(Rules(), request).generate(1).rules.value();
  EXPECT_EQ(of_kind(rules, "killer").back().spelling(), "killer:r9c3r9c4r9c5=15");
  EXPECT_EQ(of_kind(rules, "dot").back().spelling(), "black-dot:r7c5r7c6");
  EXPECT_EQ(of_kind(rules, "thermo").back().spelling(), "thermo:r9c4r8c5r8c6");
}

TEST(NewFigures, EndAtACutoffWhereverItFalls) {
  Generator generator(Rules(), {.new_cages = true, .new_dots = true});
  for (const int patience : {0, 1, 3, 10, 30, 100}) {
    std::stop_source source;
    int looks = 0;
    const std::function<void()> heartbeat = [&] {
      if (looks++ == patience) source.request_stop();
    };
    EXPECT_FALSE(generator.generate(1, 0, {.stop = source.get_token(), .heartbeat = &heartbeat}).puzzle);
  }
}

TEST(NewFigures, AreRefusedWithTheReason) {
  expect_refused(parse_rules("killer:r1c1r1c2=9"), {.new_cages = true}, "cannot keep the cage of 9 at r1c1");
  expect_refused(Rules(), {.clues = ClueRange{4, 4}, .minimal = true, .new_dots = true}, "spare");
  expect_refused(parse_rules("killer:r1c1r1c2=3"), {.from = Grid('9' + std::string(80, '.'))},
                 "the cage of 3 at r1c1 does not fit");
  expect_refused(parse_rules("non-consecutive"), {.symmetry = Symmetry::flip, .new_dots = true},
                 "no symmetry");
  expect_refused(Rules(), {.technique = "search", .new_cages = true}, "without search");
  expect_refused(Rules(), {.technique = "rule of 45", .new_dots = true}, "no step counts");
}

TEST(StatedFigures, GetTheDigitsThatMakeThemUnique) {
  const Rules rules = parse_rules("windoku+killer:r1c1r1c2=9+thermo:r5c1r5c2r5c3r5c4+white-dot:r9c8r9c9");
  const Generated made = expect_met(rules, {.symmetry = Symmetry::rotate180});
  EXPECT_TRUE(oracle::Definitions(rules.name()).hold_in(made.solution.to_string()));
  expect_met(rules, {.difficulty = Difficulty::medium});

  const Generated whole = expect_drawn("windoku", {.new_thermometers = true});
  EXPECT_EQ(expect_met(*whole.rules, {}).puzzle, Grid());
}

}  // namespace
}  // namespace windoku::test
