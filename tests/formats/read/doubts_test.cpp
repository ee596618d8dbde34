// Nothing that could be a puzzle is skipped in silence, and a doubtful reading is refused.
#include <gmock/gmock.h>

#include "windoku/tests/formats/read/reading.hpp"

// NOLINTBEGIN(performance-inefficient-string-concatenation): the samples read best as sums
namespace windoku {
namespace {

using namespace test::reading;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string other_puzzle = '4' + puzzle.substr(1, 79) + '5';

TEST(Doubts, EachSampleIsReadRightOrMayBeRefused) {
  const std::vector<std::string> samples = test::split(data_file("faults/expected.tsv"), '\n');
  ASSERT_EQ(samples.size(), 12U);
  for (const std::string& sample : samples) {
    const std::vector<std::string> fields = test::split(sample, '\t');
    std::vector<std::string> found;
    for (const Record& record : read_puzzles(data_file("faults/" + fields.at(0))))
      found.push_back(record.puzzle ? record.puzzle->to_string() : "?");
    if (fields.at(1) == "either" && found == std::vector<std::string>{"?"}) continue;
    EXPECT_EQ(found, test::split(fields.at(2), ' ')) << fields[0];
  }
}

TEST(Doubts, ASheetIsReadOnlyWhereNineColumnsAloneFit) {
  for (const std::string separator : {",", ";", "\t"}) {
    const auto framed = [&](int left, int right, const std::string& cells) {
      const std::string row = times(left, ",") + "@,@,@,@,@,@,@,@,@" + times(right, ",") + '\n';
      return read(replaced(filled(times(9, row), "", cells), ",", separator));
    };
    EXPECT_THAT(framed(1, 0, puzzle), ElementsAre(HasSubstr("which of the empty columns")));
    EXPECT_THAT(framed(0, 1, puzzle), ElementsAre(HasSubstr("which of the empty columns")));
    EXPECT_THAT(framed(2, 3, '4' + puzzle.substr(1)), ElementsAre(HasSubstr("which of the empty columns")));
    EXPECT_THAT(framed(0, 2, '4' + puzzle.substr(1)), ElementsAre('4' + puzzle.substr(1)));
    EXPECT_THAT(framed(2, 0, puzzle.substr(0, 80) + '5'), ElementsAre(puzzle.substr(0, 80) + '5'));
    EXPECT_THAT(framed(2, 3, other_puzzle), ElementsAre(other_puzzle));
  }
}

TEST(Doubts, ASolutionIsNotTakenForThePuzzleBesideIt) {
  const std::string in_groups = times(9, "@@@@@@@@@ ");
  for (const std::string& text :
       {solution + ' ' + puzzle, '"' + solution + "\";\"" + puzzle + '"', "a\tb\n" + solution + '\t' + puzzle,
        filled(in_groups, ".", solution) + filled(in_groups), "grid,start\n" + solution + ',' + puzzle,
        fmt::format(R"({{"board":"{}","start":"{}"}})", solution, puzzle)})
    EXPECT_THAT(read(text), ElementsAre(StartsWith(puzzle))) << text;
  EXPECT_THAT(read("7," + solution + ',' + puzzle + ",easy"),
              ElementsAre(puzzle + " 7 " + solution + ",easy"));
  EXPECT_THAT(read(solution + ',' + puzzle.substr(1)), ElementsAre(HasSubstr("of 80 characters")));
}

TEST(Doubts, ASecondPuzzleIsNoNote) {
  const std::string in_groups = times(27, "@@@ ");
  for (const std::string& text :
       {puzzle + '\t' + other_puzzle, "1," + puzzle + ",2," + other_puzzle,
        "['" + puzzle + "', '" + puzzle + "']", puzzle + ' ' + solution + ' ' + other_puzzle,
        filled(in_groups) + filled(in_groups), link_with() + ' ' + link_with(), link_with() + ' ' + puzzle,
        "puzzle,puzzle 2\n" + puzzle + ',' + other_puzzle,
        R"({"puzzle":")" + puzzle + R"(","tuesday":")" + std::string(puzzle.rbegin(), puzzle.rend()) +
            R"("})"})
    EXPECT_THAT(read(text), ElementsAre(HasSubstr("two puzzles"))) << text;
  EXPECT_THAT(read(puzzle + "\tunique\t" + other_puzzle), ElementsAre(puzzle + ' ' + other_puzzle));
}

TEST(Doubts, AnUnknownLinkIsARecord) {
  for (const std::string link :
       {"https://sudokupad.app/abc123", "tinyurl.com/y2x", "Friday: <https://example.org/p/7>",
        "[play](https://sudokupad.app/scl/friday)", "<a href=\"https://example.org/7\">7</a>"})
    EXPECT_THAT(read(link + '\n' + grid), ElementsAre(HasSubstr("1: the link holds no puzzle"), puzzle))
        << link;
  EXPECT_THAT(read(link_with().substr(0, 90)), ElementsAre(HasSubstr("damaged or cut short")));
  EXPECT_THAT(read("https://example.org/jigsaw.aspx?shape=3&bd=" + puzzle), ElementsAre(HasSubstr("jigsaw")));
}

TEST(Doubts, ALinkMayBeARemark) {
  const std::string link = "https://example.org/7";
  EXPECT_THAT(read("# " + link + '\n' + puzzle + ' ' + link), ElementsAre(puzzle + ' ' + link));
  EXPECT_THAT(read(filled(times(9, "@@@|@@@|@@@ # " + link + '\n'))), ElementsAre(puzzle));
  EXPECT_THAT(read("<games xmlns=\"" + link + "\">\n<game data=\"" + puzzle + "\"/>"),
              ElementsAre(StartsWith(puzzle)));
  EXPECT_THAT(read("https://example.org/sudoku.htm?bd=" + puzzle), ElementsAre(StartsWith(puzzle)));
}

TEST(Doubts, ALinkIsReadInAnySpelling) {
  const std::string payload = lz_compress(fpuzzles_json(R"("title":"Friday ~~~ ??? >>>")"));
  ASSERT_THAT(payload, testing::AllOf(HasSubstr("+"), HasSubstr("/")));
  const std::string expected = puzzle + " <classic> Friday ~~~ ??? >>>";
  for (const std::string start : {"www.f-puzzles.com/?load=", "http://sudokupad.app/fpuz", "fpuzzles", "",
                                  "https://beta.sudokupad.app/sudoku/?a=1&puzzleid=fpuzzles"}) {
    for (const std::string& spelt : {payload, replaced(payload, "/", "%2f"), replaced(payload, "+", "%20"),
                                     replaced(payload, "/", "-"), payload + "&setting=1"})
      EXPECT_THAT(read(start + spelt), ElementsAre(expected)) << start << spelt;
  }
  const std::string link = link_with();
  for (const std::string& text : {"7 <" + link + '>', "id,puzzle\n7," + link, "no,url\n7,\"" + link + '"',
                                  R"({"id":7,"puzzle":")" + link + "\"}"})
    EXPECT_THAT(read(text), ElementsAre(puzzle + " <classic> 7")) << text;
}

TEST(Doubts, ADigitPlacedLaterIsNoClue) {
  const std::string played = "+4+8" + puzzle.substr(2, 78) + "+5";
  const std::vector<Placement> placed = {{Cell(0), Digit(4)}, {Cell(1), Digit(8)}, {Cell(80), Digit(5)}};
  for (const std::string& text : {played, ":0000:x:" + played + ":::", "+4+8" + grid.substr(2, 86) + "+5",
                                  R"({"puzzle":")" + played + "\"}"}) {
    EXPECT_THAT(read(text), ElementsAre(StartsWith(puzzle))) << text;
    EXPECT_EQ(read_puzzles(text).at(0).placed, placed) << text;
  }
  EXPECT_THAT(read(filled(times(26, "@@@+") + "@@@")), ElementsAre(puzzle));
}

TEST(Doubts, WithStrikesPlacedDigitsBind) {
  const std::string position =
      Puzzle(Grid('4' + puzzle.substr(1)), CandidateSet({Cell(1), Cell(2)}, {Digit(7)})).to_string();
  EXPECT_THAT(read(":0000:x:+4" + puzzle.substr(1) + ":712 713::"), ElementsAre(position + " 0000:x"));
  EXPECT_THAT(read("+4" + puzzle.substr(1) + ":712 713"), ElementsAre(position));
  EXPECT_THAT(read('4' + puzzle.substr(1) + ":712 713\tmine"), ElementsAre(position + " mine"));
}

TEST(Doubts, ACountAfterAColonIsNoStrike) {
  EXPECT_THAT(read(puzzle + ":12\n" + puzzle + ":125"), ElementsAre(puzzle + " 12", puzzle + " 125"));
  EXPECT_THAT(read(puzzle + ":125:" + solution), ElementsAre(puzzle + " 125:" + solution));
}

TEST(Doubts, EachCommentOfSudoCueIsKept) {
  EXPECT_THAT(read("#AAnn\n#Cclub night\n#C round 2\n" + grid), ElementsAre(puzzle + " club night round 2"));
}

TEST(Doubts, ListsInSourceCodeAreRead) {
  for (const std::string& pattern : {
           "[\n" + times(9, " [@, @, @, @, @, @, @, @, @,],\n") + "]\n",
           "[" + times(9, "[@,@,@,@,@,@,@,@,@],") + "]",
           "[\n" + times(9, " [@, @, @, @, @, @, @, @, @], # a row\n") + "]\n",
           "{\n" + times(9, " {@, @, @, @, @, @, @, @, @},\n") + "};\n",
           times(9, " (@, @, @, @, @, @, @, @, @),\n"),
           "[" + times(81, "@, ") + "]",
           "int grid[9][9] = {" + times(9, "{@, @, @, @, @, @, @, @, @},\n") + "};\n",
           times(9, "new int[] {@, @, @, @, @, @, @, @, @},\n"),
       }) {
    for (const std::string_view blank : {"0", "-1", "None", "null", "''", "' '", "'.'"})
      EXPECT_THAT(read(filled(pattern, blank)), ElementsAre(puzzle)) << filled(pattern, blank);
  }
  EXPECT_THAT(
      read(filled("{\"grid\": [" + times(9, "[@,@,@,@,@,@,@,@,@],\n") + "], \"note\": \",]\",}", "-1")),
      ElementsAre(puzzle + " ,]"));
  EXPECT_THAT(read("[\nnonsense\n]\n" + puzzle),
              ElementsAre(HasSubstr("2: the JSON has a syntax error"), puzzle));
}

TEST(Doubts, StringsInSourceCodeAreRead) {
  for (const std::string& pattern : {
           "String s = " + times(8, "\"@@@@@@@@@\" +\n") + "\"@@@@@@@@@\";\n",
           times(9, "  '@@@@@@@@@\\n' \\\n"),
           times(9, "rows.push(\"@@@@@@@@@\");\n"),
           "[\n" + times(9, "\"@@@@@@@@@\",\n") + "]\n",
           "[" + times(9, "'@@@@@@@@@', ") + "]\n",
           times(3, "'@@@@@@@@@' '@@@@@@@@@' '@@@@@@@@@'\n"),
           '"' + times(81, "@") + "\"\n",
           "[\"" + times(81, "@") + "\"]\n",
       }) {
    for (const std::string_view blank : {".", "0", " "})
      EXPECT_THAT(read(filled(pattern, blank)), ElementsAre(puzzle)) << filled(pattern, blank);
  }
  const std::string cut = "s = '" + puzzle.substr(0, 40) + "' +\n'" + puzzle.substr(40) + "'\n";
  EXPECT_THAT(read(cut + cut), ElementsAre(puzzle, puzzle));
  EXPECT_THAT(read("s = '" + puzzle.substr(0, 50) + "'\n" + puzzle),
              ElementsAre("1: the puzzle has 50 cells, not 81", puzzle));
}

TEST(Doubts, AnIdMayStandBefore81Columns) {
  for (const std::string_view blank : {"0", ""}) {
    const std::string cells = filled(times(81, ",@"), blank);
    EXPECT_THAT(read("1" + cells + "\n2" + cells + "\nA17" + cells + ",easy\n"),
                ElementsAre(puzzle + " 1", puzzle + " 2", puzzle + " A17 easy"));
    EXPECT_THAT(read("7" + cells), ElementsAre("1: the puzzle has 82 cells, not 81"));
    std::string header;
    for (int column = 0; column < kCellCount; ++column) header += fmt::format(",{}", column);
    EXPECT_THAT(read(header + "\n7" + cells), ElementsAre(puzzle + " 7"));
  }
}

TEST(Doubts, APrivateFormatIsRefusedOnce) {
  for (const std::string& pattern : {
           "<grid>\n" + times(81, "<cell row=\"1\" value=\"@\"/>\n") + "</grid>\n",
           "<table>" + times(81, "<td>@</td>") + "</table>",
           '[' + times(80, R"({"value":@},)") + R"({"value":@}])",
           '[' + times(9, '[' + times(9, R"({"value":@},)") + "],") + ']',
           times(81, "{\"value\":@}\n"),
           R"({"games":[{"cells":")" + times(81, "@") + "\"}]}",
           times(81, "cell = @\n"),
           times(81, "1,2,@\n"),
       }) {
    const std::string text = filled(pattern, "0");
    EXPECT_THAT(read(text), ElementsAre(HasSubstr("give a line of 81 cells"))) << text;
  }
  EXPECT_THAT(read(puzzle + "\n<p>" + filled(times(81, "<td>@</td>"))),
              ElementsAre(puzzle, HasSubstr("2: the layout")));
}

}  // namespace
}  // namespace windoku
// NOLINTEND(performance-inefficient-string-concatenation)
