// A seed must give the same puzzles on every machine. A change that moves them needs a new version, and new
// lines in tests/data/generated.tsv.
#include <gmock/gmock.h>

#include <map>

#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/tests/generator/requests.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test {
namespace {

TEST(Pinned, SeedOneGivesTheSamePuzzlesEverywhere) {
  const std::map<std::string, Request> requests = {
      {"minimal", {}},
      {"13 clues", exactly(13)},
      {"24 clues, half turn", exactly(24, Symmetry::rotate180)},
      {"22 clues, minimal", exactly(22, Symmetry::none, true)},
      {"easy", {.difficulty = Difficulty::easy}},
      {"expert, mirror", {.symmetry = Symmetry::mirror, .difficulty = Difficulty::expert}},
      {"pattern", {.pattern = cells_of(kHeart)}},
      {"from", {.from = Grid(solution_text).restricted_to({Cell(0), Cell(40), Cell(80)})}},
      {"solution", {.solution = Grid(solution_text)}},
      {"rating, no hidden windows", {.rating_tenths = Range{30, 34}, .no_hidden_windows = true}},
      {"effort", {.effort = Range{2000, 3000}}},
      {"technique", {.technique = "hidden pair"}},
      {"new regions", {.new_regions = true}}};
  std::string made;
  const auto add = [&made](const std::string& label, const Rules& rules, const Request& request) {
    Generator generator(rules, request, Engine::hybrid);
    for (const int number : {0, 1})
      made += generator.generate(1, number).puzzle.value().to_string() + '\t' + label + '\n';
  };
  for (const auto& [label, request] : requests) add(label, Rules(), request);
  for (const char* names : {"classic", "percent+anti-king"}) add(names, parse_rules(names), {});

  std::string pinned;
  for (const Sample& sample : samples("generated.tsv"))
    pinned += sample.puzzle.to_string() + '\t' + sample.fields.at(0) + '\n';
  EXPECT_EQ(made, pinned) << made;
}

}  // namespace
}  // namespace windoku::test
