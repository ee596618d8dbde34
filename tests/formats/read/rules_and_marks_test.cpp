#include <gmock/gmock.h>

#include "windoku/tests/formats/read/reading.hpp"

// NOLINTBEGIN(performance-inefficient-string-concatenation): the samples read best as sums
namespace windoku {
namespace {

using namespace test::reading;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string labels =
    "111222333111222333411225333414255666444456666445555576888999776888997777888999977";
const std::string on_jigsaw = puzzle + " <map jigsaw:" + labels + '>';
const std::string map_grid = filled(times(9, packed_row), ".", labels);

std::string relabelled(char first) {
  std::string text = labels;
  for (char& label : text) label = static_cast<char>(label - '1' + first);
  return text;
}

// The puzzle as 729 characters, with only these digits left in r1c1.
std::string with_marks(std::initializer_list<Digit> digits) {
  return Puzzle(Grid(puzzle), CandidateSet({Cell(0)}, ~DigitSet(digits))).to_string();
}

const std::string marked = with_marks({Digit(1), Digit(4)});

TEST(StatedRules, EachSampleKeepsItsSolution) {
  const std::vector<std::string> samples = test::split(data_file("with-rules/expected.tsv"), '\n');
  ASSERT_EQ(samples.size(), 12U);
  for (const std::string& sample : samples) {
    const std::vector<std::string> fields = test::split(sample, '\t');
    SCOPED_TRACE(fields.at(0));
    const std::string text = data_file("with-rules/" + fields[0]);
    const std::vector<Record> records = read_puzzles(text, Reading::rules_and_marks);
    ASSERT_EQ(records.size(), 1U);
    const Record& record = records.front();
    ASSERT_EQ(record.puzzle.has_value(), fields.at(2) != "invalid") << record.problem;
    const bool is_plain = fields[0] == "classic-link.txt" || fields[0] == "window-map-then-grid.txt";
    EXPECT_EQ(read_puzzles(text).at(0).puzzle.has_value(), is_plain);
    if (!fields[2].starts_with("unique")) continue;
    const Grid answer(test::split(fields[2], ' ').at(1));
    RulesBuilder rules(record.rules.value_or(Rules()));
    if (record.regions) rules.set_regions(*record.regions);
    EXPECT_TRUE(rules.build().is_solution(answer));
    EXPECT_TRUE(Puzzle(*record.puzzle, record.struck).admits(answer));
  }
}

TEST(StatedRules, PlainGridsAreNotMadeOfOtherRecords) {
  EXPECT_THAT(described(read_puzzles(
                  fmt::format("{0}\trules=x\n{0}\trules=anti-king\n{0}|{1}\n{2}", puzzle, labels, marked))),
              ElementsAre(puzzle + " <x>", HasSubstr("2: the puzzle has rules"),
                          HasSubstr("3: the puzzle has rules"), HasSubstr("4: the puzzle has pencil marks")));
}

TEST(StatedRules, AreReadFromEachOfOurFormats) {
  for (const std::string_view pattern : {
           "{0}\trules={1}\tmine",
           "{0}\tunique\trules={1}\tmine",
           "{0} mine Rules=classic + {1}",
           "rules={1},{0},mine",
           "Note: mine\nRules: {1}\n{2}",
           "rules={1}\n{0} mine",
           "Rules;Puzzle;Setter\n{1};{0};mine",
           "puzzle,status,note,rules,effort\n{0},unique,mine,{1},70",
           R"({{"puzzle":"{0}","rules":"{1}","note":"mine"}})",
           R"({{"puzzles":["{0} mine"],"rules":["anti-king","windoku"]}})",
       }) {
    const auto text = [&](std::string_view names) {
      return fmt::format(fmt::runtime(pattern), puzzle, names, grid);
    };
    EXPECT_THAT(read(text("Anti-King+windoku")), ElementsAre(puzzle + " <windoku+anti-king> mine"))
        << pattern;
    if (pattern.find("{1}") != std::string_view::npos) {
      EXPECT_THAT(read(text("x+killer")), ElementsAre(HasSubstr("not 'killer'"))) << pattern;
    }
  }
}

TEST(StatedRules, ALineOfRulesHoldsForTheNextPuzzleOnly) {
  EXPECT_THAT(read("Rules: x\n" + grid + grid), ElementsAre(puzzle + " <x>", puzzle));
  EXPECT_THAT(read(grid + "Rules: x\n"), ElementsAre(puzzle, "10: the rules have no puzzle after them"));
  EXPECT_THAT(read("Rules: fill the grid\n" + grid), ElementsAre(HasSubstr("not 'fill'")));
}

TEST(StatedRules, TheSameNameIsParsedOnce) {
  const std::vector<Record> records = read_puzzles(times(2, puzzle + "\trules=x\n"));
  EXPECT_EQ(records.at(0).rules->houses().data(), records.at(1).rules->houses().data());
}

TEST(StatedRules, AKeyOrColumnOfAnotherRuleIsNamed) {
  EXPECT_THAT(read(fmt::format(R"({{"puzzle":"{}","cages":[[1,2]]}})", puzzle)),
              ElementsAre(HasSubstr(": cages")));
  EXPECT_THAT(read(fmt::format("puzzle,anti_knight\n{0},yes\n{0},", puzzle)),
              ElementsAre(HasSubstr(": anti_knight"), puzzle));
}

TEST(Map, IsReadBesideTheCluesWithAnyLabels) {
  for (const std::string& map : {labels, relabelled('0'), relabelled('A'), relabelled('a')}) {
    const std::string rows = filled(times(9, "@ @ @ @ @ @ @ @ @\n"), ".", map);
    for (const std::string& text :
         {puzzle + '|' + map, map + ' ' + puzzle, map + '\n' + puzzle, puzzle + '\n' + map,
          rows + '\n' + grid, grid + '\n' + rows, "puzzle,layout\n" + puzzle + ',' + map,
          fmt::format(R"({{"puzzle":"{}","regions":"{}"}})", puzzle, map)})
      EXPECT_THAT(read(text), ElementsAre(on_jigsaw)) << text;
  }
  const std::string lists = filled('[' + times(9, "[@,@,@,@,@,@,@,@,@],") + ']', ".", relabelled('0'));
  EXPECT_THAT(read(fmt::format(R"({{"puzzle":"{}","boxes":{}}})", puzzle, lists)), ElementsAre(on_jigsaw));
  EXPECT_THAT(read(fmt::format("{}|{}|{} easy", puzzle, solution, labels)),
              ElementsAre(on_jigsaw + ' ' + solution + " easy"));
}

TEST(Map, GoesToItsOwnPuzzle) {
  EXPECT_THAT(read(times(3, grid + map_grid)), ElementsAre(on_jigsaw, on_jigsaw, on_jigsaw));
  EXPECT_THAT(read(times(2, map_grid + grid) + grid), ElementsAre(on_jigsaw, on_jigsaw, puzzle));
  EXPECT_THAT(read(grid + map_grid + grid), ElementsAre(puzzle, on_jigsaw));
  EXPECT_THAT(read(times(2, grid + map_grid) + grid),
              ElementsAre(on_jigsaw, on_jigsaw, HasSubstr("no map after")));
  EXPECT_THAT(read(grid + grid + map_grid),
              ElementsAre(puzzle, puzzle, HasSubstr("19: the map has no puzzle")));
}

TEST(Map, ThatComesAfterItsPuzzleWasHandedOutIsReported) {
  std::vector<Record> records;
  Reader reader(Reading::rules_and_marks);
  for (const std::string& piece : {grid, map_grid, grid, map_grid}) reader.feed(piece, records);
  reader.finish(records);
  EXPECT_THAT(described(records), ElementsAre(puzzle, HasSubstr("10: the map has no puzzle"), on_jigsaw));
}

TEST(Map, ThatIsBadMakesItsPuzzleUnreadable) {
  const std::string bad = '2' + labels.substr(1);
  for (const std::string& text : {puzzle + '|' + bad, bad + '\n' + puzzle, puzzle + '\n' + bad})
    EXPECT_THAT(read(text), ElementsAre(testing::ContainsRegex("region at r1c. has (8|10) cells"))) << text;
  EXPECT_THAT(read(puzzle + '|' + labels.substr(1)), ElementsAre(HasSubstr("of 80 characters")));
  EXPECT_THAT(read(times(2, map_grid) + grid), ElementsAre(HasSubstr("two maps")));
}

TEST(Map, IsNotSeenInAGridThatMerelyClashes) {
  for (const std::string& cells :
       {std::string(81, '1'), times(9, "123456789"), "111111111" + puzzle.substr(9)})
    EXPECT_THAT(read(cells), ElementsAre(cells));
}

TEST(Fpuzzles, StatesEachRuleThatWeModel) {
  const auto rules_of = [](const std::string& keys) {
    return read(link_with(keys)).at(0).substr(kCellCount);
  };
  EXPECT_EQ(rules_of(""), " <classic>");
  EXPECT_EQ(rules_of(R"("diagonal+":true,"diagonal-":true,"antiking":false,"negative":[])"), " <x>");
  EXPECT_EQ(rules_of(R"("diagonal+":true)"), " <house:r1c9r2c8r3c7r4c6r5c5r6c4r7c3r8c2r9c1>");
  EXPECT_EQ(rules_of(R"("disjointgroups":true,"antiknight":true,"antiking":true)"),
            " <disjoint+anti-knight+anti-king>");
  EXPECT_EQ(
      rules_of(
          R"("extraregion":[{"cells":["R2C2","R2C5","R2C8","R5C2","R5C5","R5C8","R8C2","R8C5","R8C8"]}])"),
      " <centre-dot>");
  EXPECT_EQ(rules_of(R"("title":"T","author":"A","ruleset":"R","solution":[1],"highlightConflicts":true,)"
                     R"("disabledlogic":["tuples"],"truecandidatesoptions":["colored"])"),
            " <classic> T");
  EXPECT_THAT(read(fpuzzles_json(R"("antiking":true)")), ElementsAre(puzzle + " <anti-king>"));
}

TEST(Fpuzzles, NamesWhatWeDoNotModel) {
  for (const std::string key :
       {"clone", "maximum", "line", "text", "circle", "rectangle", "cage", "fogofwar"})
    EXPECT_THAT(read(link_with('"' + key + "\":[{}]")), ElementsAre(testing::EndsWith(": " + key)));
  EXPECT_THAT(read(link_with(R"("lockout":true)", R"("shape":1)")), ElementsAre(HasSubstr("lockout, shape")));
  EXPECT_THAT(read(link_with("", R"("c":"#A8A8A8")")), ElementsAre(HasSubstr("coloured cells")));
  EXPECT_TRUE(
      read_puzzles(link_with(R"("diagonal-":true,"diagonal+":true)", R"("c":"#A8A8A8")")).at(0).puzzle);
  EXPECT_THAT(read(link_with("", R"("region":null)")), ElementsAre(HasSubstr("r1c1 lies in no region")));
  EXPECT_THAT(read(link_with("", R"("region":1)")), ElementsAre(HasSubstr("has 8 cells")));
  EXPECT_THAT(read(link_with(R"("extraregion":[{"cells":["R1C1"]}])")),
              ElementsAre(HasSubstr("nine cells, not 1")));
  EXPECT_THAT(read(link_with(R"("extraregion":7)")), ElementsAre(HasSubstr("damaged")));
}

TEST(Fpuzzles, WithstandsOddValues) {
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_TRUE(read_puzzles("fpuzzles" + lz_compress(fpuzzles_json("", "\"given\":" + deep))).at(0).puzzle);
  EXPECT_THAT(read(link_with(R"("a\nb":1)")), ElementsAre(testing::EndsWith(": a b")));
}

TEST(Marks, OfALinkBindOnlyIfGiven) {
  EXPECT_THAT(read(link_with("", R"("givenPencilMarks":[1,4])")), ElementsAre(marked + " <classic>"));
  EXPECT_THAT(
      read(link_with("",
                     R"("value":4,"givenPencilMarks":null,"centerPencilMarks":[1],"cornerPencilMarks":[2])")),
      ElementsAre(puzzle + " <classic>"));
}

TEST(Marks, AreReadInEachLayout) {
  const std::string rows = banded("| @ @ @ | @ @ @ | @ @ @ |\n", ":-------+-------+-------:\n");
  const std::string all = "123456789";
  const auto with_first = [&](const std::string& first, const std::string& pattern,
                              const std::string& blank) {
    const std::size_t at = pattern.find('@');
    return pattern.substr(0, at) + first + filled(pattern.substr(at + 1), blank, puzzle.substr(1));
  };
  for (const std::string& text :
       {marked, replaced(marked, ".", "0"), filled(times(81, "@@@@@@@@@ "), ".", marked),
        filled(times(9, times(81, "@") + '\n'), ".", marked),
        filled(times(9, times(9, "@@@@@@@@@ ") + '\n'), ".", marked), "puzzle,note\n" + marked + ',',
        R"({"puzzle":")" + marked + "\"}", with_first("14", rows, all),
        with_first("14", times(9, sheet_row), all), with_first("14", times(81, "@ "), all),
        with_first("{14}", rows, "."), with_first("(14)", rows, ".")})
    EXPECT_THAT(read(text), ElementsAre(marked)) << text;
  EXPECT_THAT(read(":0000:x:" + puzzle + ":211 311 511 611 711 811 911::"), ElementsAre(marked + " 0000:x"));
}

TEST(Marks, ThatLeaveOneDigitAreAClue) {
  EXPECT_THAT(read(with_marks({Digit(4)})), ElementsAre('4' + puzzle.substr(1)));
  EXPECT_THAT(read(with_marks({})), ElementsAre(with_marks({})));
  EXPECT_EQ(read_puzzles(":0000:x:" + puzzle + ":917::", Reading::rules_and_marks).at(0).struck.size(), 1);
}

TEST(Marks, AreNotMadeOfATypo) {
  EXPECT_THAT(read(replaced(filled(times(9, "@ @ @ @ @ @ @ @ @\n")), "7", "74")),
              ElementsAre(HasSubstr("{135}")));
  EXPECT_THAT(read(times(9, puzzle)), ElementsAre(HasSubstr("r1c1 has 9 in the place of 7")));
  EXPECT_THAT(read(":0000:x:" + puzzle + ":21::"), ElementsAre(HasSubstr("a struck candidate")));
}

}  // namespace
}  // namespace windoku
// NOLINTEND(performance-inefficient-string-concatenation)
