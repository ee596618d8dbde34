#include <gmock/gmock.h>

#include <set>

#include "windoku/formats/doubt.hpp"
#include "windoku/formats/read/links/link_input.hpp"
#include "windoku/formats/write/report.hpp"
#include "windoku/formats/write/writer.hpp"
#include "windoku/tests/formats/read/reading.hpp"
#include "windoku/tests/support/random_figures.hpp"

namespace windoku::written_figures_test {
namespace {

using testing::HasSubstr;

const Grid clues(test::puzzle_text);
const Grid answer(test::solution_text);

std::string text_of(const Writer& writer, const Report& report) {
  std::string text = writer.header();
  writer.append(report, text);
  return text;
}

void expect_rules_in(const std::string& text, const Rules& rules) {
  const std::vector<Record> records = read_puzzles(text, Reading::rules_and_marks);
  ASSERT_EQ(records.size(), 1U) << text;
  EXPECT_EQ(records[0].puzzle, clues) << records[0].problem << '\n' << text;
  EXPECT_EQ(records[0].rules_or(Rules()).name(), rules.name()) << text;
  EXPECT_EQ(doubt_about(records[0], rules, [] { return std::nullopt; }), std::nullopt) << text;
}

TEST(WrittenFigures, ReadBackFromEveryFormatThatCarriesRules) {
  std::set<std::string_view> linked_kinds;
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Rules houses(seed % 2 == 0 ? Variant::windoku : Variant::classic);
    const FigureKind& kind = figure_kinds()[seed % figure_kinds().size()];
    const test::SolvedRules with_kind = test::with_random_figures({houses, answer}, 1, random, &kind);
    const Rules rules = test::with_random_figures(with_kind, seed % 9, random).rules;
    const Report report{.puzzle = clues, .rules = rules, .names_rules = true, .solution = answer};
    for (const Format format : kFormats) {
      const Writer writer{.format = format};
      if (format == Format::sdm || format == Format::sdk || writer.obstacle_to(report)) continue;
      expect_rules_in(text_of(writer, report), rules);
      if (format != Format::sudokupad) continue;
      for (const Figure& figure : rules.figures()) linked_kinds.insert(figure.kind_name());
    }
    const std::string start = "#play=" + test::puzzle_text + "&rules=";
    expect_rules_in(start + rules.name(), rules);
    expect_rules_in(start + replaced(replaced(replaced(rules.name(), "+", "%2B"), ":", "%3A"), "=", "%3D"),
                    rules);
  }
  EXPECT_EQ(linked_kinds.size(), figure_kinds().size());
}

TEST(WrittenFigures, AreSpeltAsTheSitesDrawThem) {
  const auto expect_keys = [](const std::string& rules, const std::string& keys) {
    const std::string link =
        text_of({.format = Format::fpuzzles}, {.puzzle = clues, .rules = parse_rules(rules)});
    EXPECT_THAT(unpack_link(trimmed(link, "\n")).value(), HasSubstr(replaced(keys, "'", "\"")));
  };
  expect_keys("killer:r1c1r1c2=12", "'killercage':[{'cells':['R1C1','R1C2'],'value':'12'}]}");
  expect_keys("thermo:r1c2r1c1", "'thermometer':[{'lines':[['R1C2','R1C1']]}]}");
  expect_keys("pill:r1c1r1c2r2c3r2c4",
              "'arrow':[{'cells':['R1C1','R1C2'],'lines':[['R1C2','R2C3','R2C4']]}]}");
  expect_keys("renban:r1c1r1c2", "'line':[{'lines':[['R1C1','R1C2']],'outlineC':'#F067F0','width':0.25,");
  expect_keys("whisper:r1c1r1c2=4", "'text':[{'cells':['R1C1','R1C2'],'value':'4',");
  expect_keys("xv:r1c1r1c2=5+negative-xv", "'value':'V'}],'negative':['xv']}");
  expect_keys("quadruple:r1c1r1c2r2c1r2c2=833", "'values':[3,3,8]}");
  expect_keys("little-killer:r9c1=4", "{'cell':'R8C0','cells':['R9C1'],'direction':'DR','value':'4'}");
  expect_keys("sandwich:c4=0", "'sandwichsum':[{'cell':'R0C4','value':'0'}]}");
}

TEST(WrittenFigures, AreRefusedBrieflyByAFormatThatCannotHoldThem) {
  const auto obstacle = [](Format format, const std::string& rules) {
    return Writer{.format = format}.obstacle_to({.puzzle = clues, .rules = parse_rules(rules)}).value_or("");
  };
  EXPECT_EQ(obstacle(Format::sdk, "odd:r1c1"), "the sdk format cannot hold the rules odd:r1c1");
  EXPECT_EQ(obstacle(Format::sdm, "windoku+sandwich:r1=0+sandwich:r2=0"),
            "the sdm format cannot hold the rules windoku with 2 figures");
  EXPECT_THAT(obstacle(Format::sudokupad, "black-dot:r1c1r1c2=3+negative-ratio"),
              HasSubstr("cannot hold negative-ratio beside the black dot of 3"));
}

}  // namespace
}  // namespace windoku::written_figures_test
