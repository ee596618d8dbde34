#include "windoku/formats/write/writer.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "windoku/formats/link.hpp"
#include "windoku/formats/lz_string.hpp"
#include "windoku/formats/reader.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/formats/write/report.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku {
namespace {

using testing::HasSubstr;
using testing::Not;

const Grid puzzle(test::puzzle_text);
const Grid solution(test::solution_text);

std::string written(const Writer& writer, const std::vector<Report>& reports) {
  std::string text = writer.header();
  for (const Report& report : reports) writer.append(report, text);
  return text;
}

int draw_below(int bound) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, bound)); }

// Made of the pieces that a reader could take for something else.
std::string draw_note() {
  const std::vector<std::string> pieces = {
      "3",  "2.9", "unique", "invalid", "\t",     " ",      ",",         ";",
      "\"", "'",   "=",      "-",       "#",      "|",      "?",         "[",
      "{",  "é",   "窗口",   "１",      "puzzle", "Note: ", "123456789", test::solution_text};
  std::string note;
  for (int left = draw_below(5); left > 0; --left) note += *rc::gen::elementOf(pieces);
  return std::string(trimmed(note));
}

Report draw_report(const Rules& rules) {
  Report report{.note = draw_note()};
  const int kind = draw_below(5);
  if (kind == 0) {
    report.line_fields = "invalid";
    return report;
  }
  Grid clues;
  for (int left = *rc::gen::element(0, 1, 20, 60, 600); left > 0; --left) {
    const Cell cell(draw_below(kCellCount));
    clues.place(cell, *solution[cell]);
  }
  report.puzzle = clues;
  if (kind == 1) return report;
  report.line_fields = "multiple";
  report.caption = "Solutions: 12\nThe clues are r1c1=4 and r2c2=7.";
  report.rules = rules;
  if (kind == 2) report.candidates = Candidates(rules, clues);
  if (kind >= 3) report.solution = solution;
  if (kind == 4) report.second_solution = Grid(replaced(test::solution_text, "1", "2"));
  return report;
}

TEST(Writer, EveryFormatReadsBackTheSame) {
  for (const Format format : kFormats) {
    EXPECT_TRUE(rc::check(std::string(name_of(format)), [&] {
      const Writer writer{.format = format,

                          .columns = {"solution"},
                          .colour = draw_below(2) == 0};
      const Rules rules(*rc::gen::elementOf(kVariants));
      const std::vector<Report> reports = {draw_report(rules), draw_report(rules)};
      const std::string text = written(writer, reports);
      RC_LOG(text);
      const std::vector<Record> records = read_puzzles(text);
      RC_ASSERT(records.size() == reports.size());
      for (std::size_t index = 0; index < records.size(); ++index) {
        const bool is_link = format == Format::sudokupad || format == Format::fpuzzles;
        const bool has_note = format != Format::sdm && (reports[index].puzzle || !is_link);
        RC_ASSERT(records[index].puzzle == reports[index].puzzle);
        RC_ASSERT(records[index].note == (has_note ? reports[index].note : ""));
      }
    }));
  }
}

TEST(Writer, TheGridTellsCluesAndWindowsWithAndWithoutColour) {
  const Report report{.puzzle = puzzle, .solution = solution};
  EXPECT_THAT(written({.format = Format::grid}, {report}),
              HasSubstr("│  5 ░[7]░░1░░│░[8]░ 9 ░░6░░│░[3]░░4░░ 2  │\n"));
  EXPECT_THAT(written({.format = Format::grid, .colour = true}, {report}), HasSubstr("48;5;252;1m[7]"));
  Report with_diagonals = report;
  with_diagonals.rules = Rules(Variant::x);
  const std::string x = written({.format = Format::grid}, {with_diagonals});
  EXPECT_THAT(x, HasSubstr("│  5 ╲[7]  1  │ [8]  9   6  │ [3]╱ 4   2  │\n"));
}

TEST(Writer, TheGridShowsWhatIsOpen) {
  const Grid second("8" + test::solution_text.substr(1));
  EXPECT_THAT(written({.format = Format::grid},
                      {{.puzzle = puzzle, .solution = solution, .second_solution = second}}),
              HasSubstr("│ 4/8  8 "));
  EXPECT_THAT(
      written({.format = Format::grid}, {{.puzzle = puzzle, .candidates = Candidates(Rules(), puzzle)}}),
      HasSubstr("(13458)"));
}

TEST(Writer, NotesStayText) {
  for (const Format format : kFormats) {
    const std::string text = written(
        {.format = format}, {{.puzzle = puzzle, .note = "a\x1b[2J\u009b2J\r\n" + test::solution_text}});
    EXPECT_THAT(text, Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\u009b"), HasSubstr("\r"))));
    EXPECT_EQ(read_puzzles(text).size(), 1U);
  }
  EXPECT_EQ(written({.format = Format::csv}, {{.puzzle = puzzle, .note = "=SUM(A1;\"x\")"}}),
            "puzzle,note\n" + test::puzzle_text + ",\"'=SUM(A1;\"\"x\"\")\"\n");
}

TEST(Link, PacksAsLzStringDoes) {
  EXPECT_EQ(lz_compress(R"({"size":9})"), "N4IgzglgXgpiBcBOAvkA");
  EXPECT_EQ(lz_decompress("N4IgzglgXgpiBcBOAvkA", 10), uR"({"size":9})");
  EXPECT_EQ(lz_decompress("N4IgzglgXgpiBcBOAvkA", 9), std::nullopt);
  EXPECT_EQ(lz_decompress("N4IgzglgXgpi", 10), std::nullopt);
}

TEST(Link, CarriesTheWindowsAndDiagonalsOfItsRules) {
  const auto json_of = [](Variant variant) {
    return unpack_link(sudokupad_link(puzzle, Rules(variant), ""), kMostInputBytes).value();
  };
  EXPECT_THAT(json_of(Variant::windoku),
              HasSubstr(R"("extraregion":[{"cells":["R2C2","R2C3","R2C4","R3C2",)"));
  EXPECT_THAT(json_of(Variant::windoku), Not(testing::AnyOf(HasSubstr("R1C1"), HasSubstr("diagonal"))));
  EXPECT_THAT(json_of(Variant::x), testing::EndsWith(R"("diagonal-":true,"diagonal+":true})"));
}

}  // namespace
}  // namespace windoku
