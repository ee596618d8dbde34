// Wherever a rule stands beside a puzzle, it is applied, refused or warned of.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "windoku/formats/doubt.hpp"
#include "windoku/tests/formats/read/reading.hpp"

// NOLINTBEGIN(performance-inefficient-string-concatenation): the samples read best as sums
namespace windoku::gate_test {
namespace {

using namespace test::reading;
using testing::ElementsAre;
using testing::HasSubstr;
using Texts = std::vector<std::string>;

// Empty if there is none.
std::string warning_of(const Record& record, const std::optional<Grid>& found = std::nullopt) {
  return doubt_about(record, record.rules_or(Rules()), [&] { return found; }).value_or("");
}

Record last_record(const std::string& text) { return read_puzzles(text, Reading::rules_and_marks).back(); }

std::string header_of_81_columns() {
  std::string header;
  for (int column = 1; column <= kCellCount; ++column) header += fmt::format("c{},", column);
  return header;
}

// LABEL, SIGN and NAMES are filled in.
const Texts labelled_layouts = {
    puzzle + "\tLABELSIGNNAMES",
    puzzle + "\tunique\tLABELSIGNNAMES\tmine",
    puzzle + ",\"LABELSIGNNAMES\"",
    puzzle + " LABELSIGNNAMES",
    "LABELSIGNNAMES\t" + puzzle,
    filled(times(27, "@@@ ")) + "\tLABELSIGNNAMES",
    "LABELSIGNNAMES\n" + puzzle,
    "Friday\nLABELSIGNNAMES\n\n" + grid,
    "Friday; LABELSIGNNAMES\n" + grid,
    "\"LABELSIGNNAMES\",,,,,,,,\n" + filled(times(9, sheet_row), "0"),
    "id,puzzle,LABEL\n7," + puzzle + ",\"NAMES\"",
    header_of_81_columns() + "LABEL\n" + filled(times(81, "@,"), "0") + "\"NAMES\"",
    filled(times(81, "@,"), "0") + "\"LABELSIGNNAMES\"",
    R"({"LABEL":"NAMES","puzzle":")" + puzzle + "\"}",
    R"({"meta":{"LABEL":["NAMES"]},"puzzles":[")" + puzzle + "\"]}",
    link_with() + "\tLABELSIGNNAMES",
    link_with() + "&LABEL=ESCAPED",
    "https://example.org/windoku/#play=" + puzzle + "&LABEL=ESCAPED&title=Mine",
    "https://example.org/?bd=" + puzzle + "&LABEL=ESCAPED",
};

const Texts free_layouts = {
    puzzle + "\tNAMES",
    "NAMES: " + puzzle,
    "NAMES\n" + puzzle,
    "# LABELSIGNNAMES\n\n" + grid,
    "Note: NAMES\n" + grid,
    replaced(grid, "3..\n", "3.. # NAMES\n"),
    "puzzle,type\n" + puzzle + ",NAMES",
    "puzzle,note\n" + puzzle + ",\"LABELSIGNNAMES\"",
    R"({"title":"NAMES","puzzles":[")" + puzzle + "\",\"" + puzzle + "\"]}",
    R"({"tags":["NAMES"],"puzzle":")" + puzzle + "\"}",
};

struct Spelt {
  std::string rule;
  Texts spellings;
};

const std::vector<Spelt> spelt_rules = {
    {"x", {"Sudoku X", "x-sudoku", "Diagonal"}},
    {"anti-king", {"anti-king", "Anti King", "antiking"}},
    {"anti-knight", {"anti-knight", "ANTI_KNIGHT"}},
    {"centre-dot", {"centre-dot", "Center dot"}},
    {"disjoint", {"disjoint", "Disjoint Groups"}},
    {"non-consecutive", {"non-consecutive", "Non Consecutive"}},
    {"killer:r1c1r1c2=12", {"KILLER:R1C1R1C2=12", "Killer cage: r1c1, r1c2 = 12", "cage:r1c2 r1c1=12"}},
    {"thermo:r2c2r2c3+sandwich:c4=0",
     {"Thermometer: R2C2-R2C3, sandwich:C4=0", "sandwich:c4=0 thermo:r2c2r2c3"}},
    {"", {"killer", "Thermo", "kropki"}},  // with no cells
};

std::string any_of(const Texts& texts) { return *rc::gen::elementOf(texts); }

TEST(Gate, ARuleInAnyLayoutAndSpellingIsAppliedRefusedOrWarnedOf) {
  const auto holds_in = [](const std::string& layout, bool is_labelled) {
    const Spelt spelt = *rc::gen::elementOf(spelt_rules);
    const std::string first = any_of({"classic", "Windoku"});
    const std::string names =
        first + any_of({"+", " + ", ",", ", ", ";", " ", " and "}) + any_of(spelt.spellings);
    std::string text = replaced(layout, "LABEL", any_of({"rules", "Rules", "RULES", "ruleset", "variant"}));
    text = replaced(replaced(text, "SIGN", any_of({"=", " = ", ":", ": ", " : "})), "NAMES", names);
    text = replaced(text, "ESCAPED", replaced(replaced(replaced(names, " ", "%20"), ",", "%2C"), ";", "%3B"));
    RC_LOG() << text;
    const Record record = last_record(text);
    if (!is_labelled) {
      RC_ASSERT(record.puzzle == Grid(puzzle));
      RC_ASSERT(!warning_of(record).empty());
    } else if (spelt.rule.empty()) {
      RC_ASSERT(record.problem.find(", not '") != std::string::npos);
    } else {
      RC_ASSERT(record.puzzle == Grid(puzzle));
      RC_ASSERT(record.rules_or(Rules()).name() == parse_rules(lower_case(first) + '+' + spelt.rule).name());
      RC_ASSERT(warning_of(record).empty() ||
                record.note.starts_with("https:"));  // an address stays as the note
    }
  };
  for (const std::string& layout : labelled_layouts) EXPECT_TRUE(rc::check([&] { holds_in(layout, true); }));
  for (const std::string& layout : free_layouts) EXPECT_TRUE(rc::check([&] { holds_in(layout, false); }));
}

TEST(Gate, RulesAboveAListWarnOfItsOtherPuzzles) {
  EXPECT_THAT(warning_of(last_record("Rules: classic\n" + puzzle + '\n' + puzzle)),
              HasSubstr("speaks of classic"));
  EXPECT_EQ(warning_of(last_record("Rules: classic\n" + grid + '\n' + grid)), "");
}

TEST(Gate, TextThatFitsTheRulesOrBelongsToAResultIsNoDoubt) {
  for (const std::string& text :
       {puzzle + "\tHyper sudoku 7, an X-wing", puzzle + "\trules=windoku-x\tclassic rules, with diagonals",
        grid + "It is unique under classic.\n\n" + grid,
        R"({"symmetry":"diagonal","unique_under":["classic"],"cages":[],"puzzle":")" + puzzle + "\"}"})
    EXPECT_EQ(warning_of(last_record(text)), "") << text;
}

TEST(Gate, AFigureThatIsMentionedIsADoubtUnlessItIsInForce) {
  const std::string start = puzzle + "\trules=killer:r1c1r1c2=12+black-dot:r1c1r1c2\t";
  for (const std::string note : {"Killer, 1 cage", "Kropki", "Classic rules", "see killer:r1c2r1c1=12"})
    EXPECT_EQ(warning_of(last_record(start + note)), "") << note;
  for (const std::string note : {"Thermo", "Little killer", "see killer:r3c1r3c2=12", "see killer:r1c1r1c1"})
    EXPECT_THAT(warning_of(last_record(start + note)), HasSubstr("speaks of")) << note;
  EXPECT_THAT(warning_of(last_record("puzzle,rules\n" + puzzle + ",killer:r1c1r1c2=12,killer:r3c1r3c2=9")),
              HasSubstr("speaks of killer:r3c1r3c2=9"));
}

TEST(Gate, NoPartOfAFigureIsLeftAsANote) {
  EXPECT_THAT(read(puzzle + " rules=x odd:r1c1 thermo:r2c1, r2c2, r2c3 killer:r3c1r3c2 = 9 classic book 2"),
              ElementsAre(puzzle + " <x+killer:r3c1r3c2=9+odd:r1c1+thermo:r2c1r2c2r2c3> classic book 2"));
  for (const std::string figure :
       {"quadruple:r1c1r1c2r2c1r2c2=3,8", "thermo:r1c8r1c9 r1c10", "killer:r1c1r1c2 ="})
    EXPECT_THAT(read(puzzle + " rules=" + figure), ElementsAre(HasSubstr(" takes "))) << figure;
}

TEST(Gate, ALinksSolutionThatBreaksAFigureIsADoubt) {
  const auto with_sum = [](const std::string& sum) {
    return last_record(link_with(R"("killercage":[{"cells":["R1C1","R1C2"],"value":)" + sum +
                                 R"(}],"solution":")" + solution + '"'));
  };
  EXPECT_EQ(warning_of(with_sum("12")), "");
  EXPECT_THAT(warning_of(with_sum("13")), HasSubstr("own solution breaks a figure"));
}

TEST(Gate, ANoteMayFollowTheNames) {
  EXPECT_THAT(read(puzzle + ",rules=x,anti-king,classic book 2"),
              ElementsAre(puzzle + " <x+anti-king> classic book 2"));
  EXPECT_THAT(read(puzzle + "\trules=x\t rules=percent"), ElementsAre(puzzle + " <x> rules=percent"));
  EXPECT_THAT(read(puzzle + " House rules: no guessing"), ElementsAre(puzzle + " House rules: no guessing"));
  EXPECT_THAT(warning_of(last_record("puzzle,variant\n" + puzzle + ",fortress")), HasSubstr("\"fortress\""));
}

TEST(Gate, RulesThatListCellsReachTheParserWhole) {
  const std::string house = "house:r1c1r1c2r1c3r1c4r2c1r3c1r4c1r5c1r5c2";
  for (const std::string& layout : labelled_layouts) {
    const auto with = [&](const std::string& names) {
      const std::string text = replaced(replaced(layout, "LABEL", "rules"), "SIGN", "=");
      return last_record(replaced(replaced(text, "NAMES", names), "ESCAPED", names));
    };
    EXPECT_EQ(with(times(60, house + '+') + 'x').rules_or(Rules()).name(), "x+" + house) << layout;
    EXPECT_THAT(with(times(60, house + '+') + "moat:r1c1r1c2=9+x").problem, HasSubstr("'moat:r1c1r1c2=9'"))
        << layout;
  }
}

TEST(Gate, ALinksOwnSolutionVouchesForItsRulesText) {
  const Record record = last_record(link_with(R"("ruleset":"Be kind.","solution":")" + solution + '"'));
  EXPECT_EQ(warning_of(record, Grid(solution)), "");
  EXPECT_THAT(warning_of(record), HasSubstr("\"Be kind.\""));
  EXPECT_THAT(warning_of(record, Grid(replaced(solution, "1", "2"))), HasSubstr("Be kind."));
  EXPECT_THAT(warning_of(last_record(link_with(R"("ruleset":"Be kind.")")), Grid(solution)),
              HasSubstr("Be kind."));
  EXPECT_EQ(
      warning_of(last_record(link_with(R"("ruleset":"Each row, column and box holds the digits 1 to 9.")"))),
      "");
}

}  // namespace
}  // namespace windoku::gate_test
// NOLINTEND(performance-inefficient-string-concatenation)
