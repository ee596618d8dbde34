#include "windoku/formats/reader.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "windoku/formats/text.hpp"
#include "windoku/tests/formats/read/reading.hpp"

namespace windoku {
namespace {

using namespace test::reading;
using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Reader, ReadsEverySampleWithAnyLineEndingAndInPiecesOfAnySize) {
  const std::vector<std::string> samples = test::split(data_file("layouts/expected.tsv"), '\n');
  ASSERT_GE(samples.size(), 13U);
  for (const std::string& sample : samples) {
    const std::vector<std::string> fields = test::split(sample, '\t');
    SCOPED_TRACE(fields.at(0));
    const std::string text = replaced(data_file("layouts/" + fields[0]), "\r", "");
    std::vector<std::string> puzzles = read(text);
    for (std::string& found : puzzles) found.resize(kCellCount);
    EXPECT_THAT(puzzles, ElementsAreArray(test::split(fields.at(1), ' ')));

    for (const std::string_view ending : {"\r\n", "\r", " \n"}) {
      std::vector<Record> records;
      Reader reader;
      for (const char byte : replaced(text, "\n", ending)) reader.feed({&byte, 1}, records);
      reader.finish(records);
      EXPECT_EQ(described(records), read(text));
    }
  }
}

TEST(Reader, HandsOutALineAtItsEndAndAGridAtItsNinthRow) {
  for (const std::string& text : {puzzle + '\n', puzzle + '\r', grid, filled(banded(packed_row, "\n"))}) {
    std::vector<Record> records;
    Reader().feed(text, records);
    EXPECT_THAT(described(records), ElementsAre(puzzle)) << text;
  }
}

TEST(Reader, ReadsRowsInEveryDress) {
  for (const std::string& pattern : {
           times(9, packed_row),
           times(9, packed_row + '\n'),
           times(9, "@@@ @@@ @@@  # a remark\n"),
           times(9, "@@@|@@@|@@@| a remark\n"),
           times(9, "Row 1: @@@@@@@@@\n"),
           "grid = [" + times(8, "[@,@,@,@,@,@,@,@,@],\n") + "[@,@,@,@,@,@,@,@,@]]",
           "[" + times(8, "[@ @ @ @ @ @ @ @ @]\n") + "[@ @ @ @ @ @ @ @ @]]",
           times(9, "> @@@!@@@!@@@\n"),
           times(9, "[@, @, @, @, @, @, @, @, @],\n"),
           times(9, "[@][@][@][@][@][@][@][@][@]\n"),
           times(9, "\t@\t@\t@\t@\t@\t@\t@\t@\t@\n"),
           banded("@@@|@@@|@@@\n", "---+---+---\n"),
           banded("@ @ @ | @ @ @ | @ @ @\n", "- - - + - - - + - - -\n"),
           banded(packed_row, "next band\n"),
           "╔═══╤═══╗\n" + banded("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n", "╠═══╪═══╣\n") + "╚═══╧═══╝\n",
           "    1 2 3 4 5 6 7 8 9\n" + times(9, "A | @ @ @ @ @ @ @ @ @\n"),
           times(9, "1 | @ @ @ | @ @ @ | @ @ @\n"),
           times(9, "\x1b[1m@\x1b[0m @ @ @ @ @ @ @\u00a0@\n"),
       }) {
    for (const std::string_view blank : {".", "0", "_", "-", "*", "x", "?", "·", "０"})
      EXPECT_THAT(read(filled(pattern, blank)), ElementsAre(puzzle)) << filled(pattern, blank);
  }
}

TEST(Reader, TakesDashesForARuleUnlessTheyAreTheGridsBlank) {
  EXPECT_THAT(read("---------\n" + filled(banded(packed_row, "---------\n"))), ElementsAre(puzzle));
  EXPECT_THAT(read(filled(banded(packed_row, "---------\n"), ".", solution)), ElementsAre(solution));
  EXPECT_THAT(read(filled(banded(packed_row, "---------\n"), "-")), ElementsAre(puzzle));
  const std::string empty_top = std::string(kSide, '.') + puzzle.substr(kSide);
  EXPECT_THAT(read(filled(times(9, packed_row), "-", empty_top)), ElementsAre(empty_top));
}

TEST(Reader, ReadsSpreadsheetsAndTables) {
  const std::vector<std::string> texts = {
      replaced(sheet, ",", "\t"),
      replaced(sheet, ",", "; "),
      replaced(sheet, "9", "9.0"),
      replaced(sheet, "9", "9E+00"),
      "sep=,\n" + empty_row + sheet,
      sheet + empty_row + empty_row,
      filled(banded(sheet_row, empty_row), ""),
      filled(times(9, R"("@","@","@","@","@","@","@","@","@")"
                      "\n"),
             ""),
      "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n" + filled(times(9, times(9, "| @ ") + "|\n"), " "),
      filled(times(80, "@,") + '@', ""),
  };
  for (const std::string& text : texts) {
    EXPECT_THAT(read(text), ElementsAre(puzzle)) << text;
  }
  EXPECT_THAT(read(sheet + sheet), ElementsAre(puzzle, puzzle));
  EXPECT_THAT(read(sheet + empty_row + sheet), ElementsAre(puzzle, puzzle));
}

TEST(Reader, DropsTheNumbersOfRowsAndColumns) {
  std::string numbered = ",0,1,2,3,4,5,6,7,8\n";
  for (int row = 0; row < kSide; ++row) numbered += fmt::format("{},{}", row, sheet_row);
  const std::string one_blank = '.' + solution.substr(1);
  for (const std::string& cells : {puzzle, one_blank})
    EXPECT_THAT(read(filled(numbered, "", cells)), ElementsAre(cells));
}

TEST(Reader, KeepsTheRestOfALineAsItsNote) {
  const std::string groups = filled(times(9, "@@@@@@@@@ "));
  EXPECT_THAT(read("#12 " + puzzle + " 2.5"), ElementsAre(puzzle + " #12 2.5"));
  EXPECT_THAT(read("7,\"" + puzzle + "\",easy"), ElementsAre(puzzle + " 7 easy"));
  EXPECT_THAT(read("7 " + groups + "1.5"), ElementsAre(puzzle + " 7 1.5"));
  EXPECT_THAT(read(groups + solution), ElementsAre(puzzle + ' ' + solution));
  EXPECT_THAT(read("3: " + filled(times(81, "@ "))), ElementsAre(puzzle + " 3"));
  EXPECT_THAT(read("# " + solution + '\n' + puzzle), ElementsAre(puzzle));
}

TEST(Reader, DropsTheFieldsOfCommandsAndNothingElse) {
  for (const std::string note : {"3", "2.9\tHidden Pair", "unique enough", "12 clues"}) {
    for (const std::string_view fields :
         {"", "unique\t", "12\tmultiple\t", "at least 12\tmultiple\t", "-\t-\t-\tnone\t",
          "2.9\thard\tHidden Pair\tunique\t", "unique\t15 clues\tnone\tminimal\t"})
      EXPECT_EQ(read_puzzles(fmt::format("{}\t{}{}", puzzle, fields, note)).at(0).note, note) << fields;
  }
}

TEST(Reader, TakesOnlyALoneLineAboveAGridAsItsTitle) {
  EXPECT_THAT(read("2024-03-12\n" + grid), ElementsAre(puzzle + " 2024-03-12"));
  EXPECT_THAT(read("Report" + empty_row + empty_row + sheet), ElementsAre(puzzle));
  EXPECT_THAT(read("Sudoku, easy\n" + grid), ElementsAre(puzzle + " Sudoku, easy"));
  EXPECT_THAT(read(grid + "\nNumber of Guesses: 0\nDifficulty: Easy\n" + grid), ElementsAre(puzzle, puzzle));
}

TEST(Reader, FindsThePuzzleColumnByName) {
  EXPECT_THAT(read(fmt::format("Solution;Quizzes ;Note\n{0};{1};\"two\nlines\"\n;;\n{0};;x\n{0};{1}\n",
                               solution, puzzle)),
              ElementsAre(puzzle + " two\nlines", "5: the puzzle's field is empty", puzzle));
  EXPECT_THAT(read(fmt::format("puzzle,note\n{0},\"open\n{0},\n", puzzle)),
              ElementsAre(HasSubstr("2: a quote opens")));
}

TEST(Reader, KeepsAUsersOtherColumnsAsTheNote) {
  EXPECT_THAT(read(fmt::format("No,Puzzle,Solution,Setter,Rating\n7,{},{},Ann,2.5\n", puzzle, solution)),
              ElementsAre(puzzle + " 7 Ann 2.5"));
  EXPECT_THAT(read(fmt::format("puzzle,status,count,note\n{},unique,1,mine\n", puzzle)),
              ElementsAre(puzzle + " mine"));
}

TEST(Reader, ReportsARecordThatHasLostItsPuzzle) {
  EXPECT_THAT(read(fmt::format("id,puzzle\n1\n2,{}\nthree\n\nThe end\n", puzzle)),
              ElementsAre("2: the puzzle's field is empty", puzzle + " 2", "4: the puzzle's field is empty"));
  EXPECT_THAT(read(fmt::format("no,puzzle,setter\n1,{}\n2,\n", puzzle)),
              ElementsAre(puzzle + " 1", "3: the puzzle's field is empty"));
  EXPECT_THAT(read(fmt::format("Sudoku, easy\n{0}\nA second title\n{0}\n", puzzle)),
              ElementsAre(puzzle, puzzle));
}

TEST(Reader, ReportsAPuzzleThatASpreadsheetRounded) {
  for (const std::string_view before : {"id,puzzle\n1,", "puzzle\n", "", "7\t"}) {
    for (const std::string_view number : {"9.00708E+74", "9.0071E+74", "9E+74", "9,0e+80"}) {
      EXPECT_THAT(read(fmt::format("{}{}\n{}", before, number, puzzle)),
                  ElementsAre(HasSubstr("format the column as text"), puzzle))
          << before << number;
    }
  }
}

TEST(Reader, TakesAnEllipsisForThreeBlanks) {
  EXPECT_THAT(read(replaced(puzzle, "...", "…") + " and so on…"), ElementsAre(puzzle + " and so on…"));
  EXPECT_THAT(read(replaced(grid, "...", "…")), ElementsAre(puzzle));
}

TEST(Reader, ReadsJson) {
  const std::string row = "[@,@,@,@,@,@,@,@,@]";
  const std::string rows = '[' + times(8, row + ",\n") + row + ']';
  EXPECT_THAT(read(filled(rows, "null")), ElementsAre(puzzle));
  EXPECT_THAT(read(filled(replaced(rows, "@", "\"@\""), "")), ElementsAre(puzzle));
  EXPECT_THAT(read(filled("[" + times(8, "\"@@@@@@@@@\",") + "\"@@@@@@@@@\"]")), ElementsAre(puzzle));
  EXPECT_THAT(read(filled('[' + times(80, "@, ") + "@]", "0")), ElementsAre(puzzle));
  EXPECT_THAT(
      read(fmt::format(R"({{"puzzles": [{}, {{"id": 7, "Puzzle": "{}"}}]}})", filled(rows, "0"), puzzle)),
      ElementsAre(puzzle, puzzle + " 7"));
  EXPECT_THAT(read(fmt::format("{{\"puzzle\":\"...\n{{\"puzzle\":\"{}\"}}\n", puzzle)),
              ElementsAre(HasSubstr("1: the JSON"), puzzle));
  EXPECT_THAT(read(filled(rows, "10")), ElementsAre(HasSubstr("row 1 holds a value")));
}

TEST(Reader, NeverMakesUpALineFromItsIdRatingOrSolution) {
  const std::string eighty = puzzle.substr(1);
  const std::string groups = filled("@@@@@@@@" + times(8, " @@@@@@@@@"));
  const std::vector<std::string> lines = {
      eighty, "7 " + eighty, eighty + " 3", eighty + ',' + solution, groups, filled(times(80, "@ ")) + "\t3"};
  for (const std::string& line : lines)
    EXPECT_THAT(read(fmt::format("{}\n{}", line, puzzle)),
                ElementsAre("1: the puzzle has 80 cells, not 81", puzzle))
        << line;
  EXPECT_THAT(read(groups + " 3"), ElementsAre(HasSubstr("differ in size")));
  EXPECT_THAT(read(puzzle + '3'), ElementsAre("1: the puzzle has 82 cells, not 81"));
  EXPECT_THAT(read("O" + eighty), ElementsAre(HasSubstr("cell 1 is 'O'")));
  EXPECT_THAT(read(puzzle.substr(0, 12)), ElementsAre(HasSubstr("the line has 12 cells")));
}

TEST(Reader, NeverMakesUpAGridFromTheNext) {
  const std::string eight = filled(times(8, packed_row));
  const std::string bands = filled(banded(packed_row, "\n"));
  const std::vector<std::string> texts = {eight + '\n' + grid, eight + "# next\n" + grid, eight + puzzle,
                                          bands.substr(packed_row.size()) + '\n' + bands,
                                          filled(times(8, sheet_row), "") + '\n' + sheet};
  for (const std::string& text : texts)
    EXPECT_THAT(read(text), ElementsAre("1: the grid has 8 rows, not 9", puzzle)) << text;
  EXPECT_THAT(read(filled(times(6, packed_row)) + "Two\n" + grid),
              ElementsAre("1: the grid has 6 rows, not 9", puzzle + " Two"));
}

TEST(Reader, NamesTheRowThatIsWrong) {
  EXPECT_THAT(read(replaced(sheet, ",,,,,,9", ",,,,,,NaN")),
              ElementsAre(HasSubstr("the line above them is no row")));
  EXPECT_THAT(read(replaced(grid, "..6.1", "..61") + grid),
              ElementsAre("3: row 3 has 8 cells, not 9", puzzle));
  EXPECT_THAT(read(replaced(grid, "..6.1", "..6.l")),
              ElementsAre("3: row 3 holds neither a digit nor a blank in column 5"));
  EXPECT_THAT(read(replaced(sheet, ",1,", ",12,")),
              ElementsAre("3: row 3 holds neither a digit nor a blank in column 5"));
  EXPECT_THAT(read(empty_row + filled(times(8, sheet_row), "") + empty_row),
              ElementsAre(HasSubstr("which of the empty rows")));
}

TEST(Reader, ReportsAnUnknownBlank) {
  EXPECT_THAT(read(replaced(grid, ".", "o") + grid),
              ElementsAre(HasSubstr("1: row 1 holds neither"), puzzle));
  EXPECT_THAT(read(replaced(puzzle.substr(1), ".", "%")), ElementsAre(HasSubstr("cell 1 is '%'")));
}

TEST(Reader, SaysHowToSaveWhatIsNotUtf8) {
  using std::string_literals::operator""s;
  EXPECT_THAT(read("\xff\xfe.\0.\0\n\0.\0"s), ElementsAre(HasSubstr("save it as UTF-8")));
  EXPECT_THAT(read("PK\3\4\x14\0\n\xff\n"s), ElementsAre(HasSubstr("xlsx")));
  EXPECT_THAT(read(puzzle + " caf\xe9\n" + puzzle),
              ElementsAre(HasSubstr("1: the line is not UTF-8"), puzzle));
}

TEST(Reader, RefusesWhatPassesALimitAndGoesOn) {
  const std::string next = '\n' + puzzle;
  EXPECT_THAT(read("puzzle,note\n,\"" + times(100, "\na\"b") + next),
              ElementsAre(HasSubstr("2: a quote opens"), puzzle));
  EXPECT_THAT(read(std::string(kMostInputBytes + 1, '1') + next),
              ElementsAre("1: the line is longer than 1 MB", puzzle));
  EXPECT_THAT(read("[\n" + times(1100, std::string(1000, ' ') + "0,\n") + "0]" + next),
              ElementsAre(HasSubstr("longer than 1 MB"), puzzle));
  EXPECT_THAT(read(std::string(9999, '[') + std::string(9999, ']') + next),
              ElementsAre(HasSubstr("nested"), puzzle));
}

TEST(Reader, FindsNothingInProse) {
  EXPECT_THAT(read("Chapter 1 ........ 5\n=========\n17\n* * *\n" + std::string(81, '-') +
                   "\nPlace 1 to 9 in each row.\n"),
              IsEmpty());
}

}  // namespace
}  // namespace windoku
