#include "windoku/formats/write/writer.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "windoku/formats/lz_string.hpp"
#include "windoku/formats/read/links/link_input.hpp"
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
const std::string region_labels =
    "111222333111222333411225333414255666444456666445555576888999776888997777888999977";

std::string written(const Writer& writer, const std::vector<Report>& reports) {
  std::string text = writer.header();
  for (const Report& report : reports) writer.append(report, text);
  return text;
}

int draw_below(int bound) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, bound)); }

// Made of the pieces that a reader could take for something else.
std::string draw_note() {
  const std::vector<std::string> pieces = {"3",
                                           "2.9",
                                           "unique",
                                           "invalid",
                                           "\t",
                                           " ",
                                           ",",
                                           ";",
                                           "\"",
                                           "'",
                                           "=",
                                           "-",
                                           "#",
                                           "|",
                                           "?",
                                           "[",
                                           "{",
                                           "é",
                                           "窗口",
                                           "１",
                                           "puzzle",
                                           "Note: ",
                                           "123456789",
                                           test::solution_text,
                                           test::puzzle_text,
                                           region_labels,
                                           "rules=x",
                                           "Rules: x",
                                           "variant: b",
                                           "https://a.org/b"};
  std::string note;
  for (int left = draw_below(5); left > 0; --left) note += *rc::gen::elementOf(pieces);
  return std::string(trimmed(note));
}

// Any nine parts, since a jigsaw's regions need not be connected.
Regions draw_regions() {
  std::string map = region_labels;
  for (int left = *rc::gen::element(0, 3, 200); left > 0; --left)
    std::swap(map[draw_below(kCellCount)], map[draw_below(kCellCount)]);
  return parse_regions(map);
}

Rules draw_rules(bool may_be_composed) {
  RulesBuilder builder(Rules(*rc::gen::elementOf(kVariants)));
  if (!may_be_composed) return builder.build();
  for (const char* name :
       {"percent", "disjoint", "asterisk", "centre-dot", "girandola", "anti-knight", "anti-king"}) {
    if (draw_below(6) == 0) builder.add(name);
  }
  if (draw_below(4) == 0) builder.add_house(draw_regions().front());
  if (draw_below(3) == 0) builder.set_regions(draw_regions());
  return builder.build();
}

Report draw_report(Format format) {
  const bool holds_all = format != Format::sdm && format != Format::sdk;
  Report report{.rules = draw_rules(holds_all), .names_rules = true, .note = draw_note()};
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
  for (int left = holds_all ? *rc::gen::element(0, 0, 1, 30, 900) : 0; left > 0; --left) {
    const Placement strike{Cell(draw_below(kCellCount)), kDigits[draw_below(kSide)]};
    if (solution[strike.cell] != strike.digit || format <= Format::json) report.struck.insert(strike);
  }
  if (kind == 1) return report;
  report.line_fields = "multiple";
  report.caption = "Solutions: 12\nThe clues are r1c1=4 and r2c2=7.";
  if (kind == 2) report.candidates = Candidates(report.rules, {clues, report.struck});
  if (kind >= 3) report.solution = solution;
  if (kind == 4) report.second_solution = Grid(replaced(test::solution_text, "1", "2"));
  return report;
}

std::vector<int> allowed_in(const Puzzle& pencilled) {
  std::vector<int> sets(kCellCount);
  for (const Cell cell : kCells) sets[cell.index()] = pencilled.allowed(cell).bits();
  return sets;
}

void require_same(const Record& record, const Report& report, Format format) {
  const bool is_link = format == Format::sudokupad || format == Format::fpuzzles;
  const bool has_note = format != Format::sdm && (report.puzzle || !is_link);
  RC_ASSERT(record.note == (has_note ? report.note : ""));
  RC_ASSERT(record.puzzle.has_value() == report.puzzle.has_value());
  if (!report.puzzle) return;
  RC_ASSERT(allowed_in({*record.puzzle, record.struck}) == allowed_in({*report.puzzle, report.struck}));
  if (format != Format::sdm && format != Format::sdk)
    RC_ASSERT(record.rules_or(Rules()).name() == report.rules.name());
}

TEST(Writer, EveryFormatReadsBackTheSame) {
  for (const Format format : kFormats) {
    EXPECT_TRUE(rc::check(std::string(name_of(format)), [&] {
      const Writer writer{.format = format, .columns = {"solution"}, .colour = draw_below(2) == 0};
      const std::vector<Report> reports = {draw_report(format), draw_report(format)};
      const std::string text = written(writer, reports);
      RC_LOG(text);
      const std::vector<Record> records = read_puzzles(text, Reading::rules_and_marks);
      RC_ASSERT(records.size() == reports.size());
      for (std::size_t index = 0; index < records.size(); ++index)
        require_same(records[index], reports[index], format);
    }));
  }
}

TEST(Writer, NamesTheRulesWhereAReaderWouldNotAssumeThem) {
  const auto text = [](Format format, std::string_view rules) {
    return replaced(
        written({.format = format}, {{.puzzle = puzzle, .rules = parse_rules(rules), .note = "n"}}),
        test::puzzle_text, "P");
  };
  EXPECT_EQ(text(Format::line, "x"), "P\tn\n");
  EXPECT_EQ(text(Format::line, "x+anti-king"), "P\trules=x+anti-king\tn\n");
  EXPECT_EQ(text(Format::json, "windoku"), "{\"puzzle\":\"P\",\"note\":\"n\"}\n");
  EXPECT_EQ(text(Format::json, "x"), "{\"puzzle\":\"P\",\"note\":\"n\",\"rules\":\"x\"}\n");
  EXPECT_EQ(text(Format::csv, "windoku"), "puzzle,note,rules\nP,n,windoku\n");
  EXPECT_THAT(text(Format::grid, "windoku"), testing::StartsWith("Note: n\n┌"));
  EXPECT_THAT(text(Format::grid, "x"), testing::StartsWith("Note: n\nRules: x\n┌"));
}

TEST(Writer, SaysWhatAFormatCannotHold) {
  const Report composed{.puzzle = puzzle, .rules = parse_rules("anti-king")};
  const Report dead{.puzzle = puzzle, .struck = CandidateSet({Cell(1)}, DigitSet::all())};
  for (const Format format : kFormats) {
    const Writer writer{.format = format};
    EXPECT_EQ(writer.obstacle_to(composed).has_value(), format == Format::sdm || format == Format::sdk);
    EXPECT_EQ(writer.obstacle_to(dead).has_value(), format > Format::json);
  }
  EXPECT_EQ(Writer{.format = Format::fpuzzles}.obstacle_to(dead),
            "the fpuzzles format cannot hold pencil marks that leave r1c2 no digit");
}

TEST(Writer, TheGridDrawsRegionsAndTellsExtraHousesApart) {
  const Report report{.puzzle = puzzle,
                      .rules = parse_rules("asterisk+centre-dot+anti-king+jigsaw:" + region_labels)};
  const std::string text = written({.format = Format::grid}, {report});
  EXPECT_THAT(text, HasSubstr("├───────┐               │               ┌───────┤                       │\n"
                              "│   .   │   .       6ᵃ  │   .       1   │   .   │   .ᵃ      .       .   │\n"));
  EXPECT_THAT(text,
              testing::AllOf(HasSubstr(" 7ᵇ "), HasSubstr(" .ᵃᵇ "), HasSubstr("ᵇ marks the centre dot."),
                             HasSubstr("outlined region"), HasSubstr("Cells that touch")));
  EXPECT_THAT(written({.format = Format::grid, .colour = true}, {report}),
              testing::AllOf(HasSubstr("48;5;229;1m6"), HasSubstr("48;5;194;1m7")));
}

TEST(Writer, TheGridShowsAPlayersBoardWithLabels) {
  Puzzle paper(puzzle, CandidateSet({Cell(1)}, ~DigitSet{Digit(3), Digit(8)}));
  paper.clues.place(Cell(0), Digit(4));
  const std::string text = written({.format = Format::grid},
                                   {{.puzzle = puzzle, .paper = paper, .marked = {Cell(2)}, .note = "n"}});
  EXPECT_THAT(text, HasSubstr("\n      c1   c2   c3     c4   c5   c6     c7   c8   c9\n"));
  EXPECT_THAT(text, HasSubstr("\nr1 │  4   (38) ».«  │  .    .    .   │ [9]   .    .   │\n"));
  const Record record = read_puzzles(text, Reading::rules_and_marks).at(0);
  EXPECT_EQ(Puzzle(record.puzzle.value(), record.struck), paper);
  EXPECT_EQ(record.note, "n");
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
            "puzzle,note,rules\n" + test::puzzle_text + ",\"'=SUM(A1;\"\"x\"\")\",windoku\n");
}

TEST(Link, PacksAsLzStringDoes) {
  EXPECT_EQ(lz_compress(R"({"size":9})"), "N4IgzglgXgpiBcBOAvkA");
  EXPECT_EQ(lz_decompress("N4IgzglgXgpiBcBOAvkA", 10), uR"({"size":9})");
  EXPECT_EQ(lz_decompress("N4IgzglgXgpiBcBOAvkA", 9), std::nullopt);
  EXPECT_EQ(lz_decompress("N4IgzglgXgpi", 10), std::nullopt);
}

TEST(Link, ShowsMarksAndTellsExtraHousesApart) {
  const auto json_of = [](const Report& report) {
    return Json::parse(unpack_link(trimmed(written({.format = Format::fpuzzles}, {report}), "\n")).value());
  };
  const CandidateSet struck({Cell(0)}, ~DigitSet{Digit(1), Digit(4)});
  EXPECT_EQ(json_of({.puzzle = puzzle, .struck = struck})["grid"][0][0].dump(),
            R"({"givenPencilMarks":[1,4],"centerPencilMarks":[1,4]})");
  const Json groups = json_of({.puzzle = puzzle, .rules = parse_rules("disjoint+jigsaw:" + region_labels)});
  std::string letters;
  for (const Json& cage : groups["cage"]) letters += cage["value"].get<std::string>();
  EXPECT_THAT(letters,
              testing::AllOf(testing::SizeIs(kCellCount), testing::StartsWith("abcabcabcdefdefdefghi")));
  EXPECT_FALSE(json_of({.puzzle = puzzle}).contains("cage"));
}

TEST(Link, SpellsTheRulesAsTheSitesDo) {
  const auto json_of = [](const std::string& rules) {
    const Report report{.puzzle = puzzle, .rules = parse_rules(rules), .solution = solution};
    return unpack_link(trimmed(written({.format = Format::sudokupad}, {report}), "\n")).value();
  };
  EXPECT_THAT(json_of("windoku"), HasSubstr(R"("extraregion":[{"cells":["R2C2","R2C3","R2C4","R3C2",)"));
  EXPECT_THAT(json_of("windoku"), Not(testing::AnyOf(HasSubstr("R1C1"), HasSubstr("diagonal"))));
  EXPECT_THAT(json_of("x"), HasSubstr(R"("diagonal-":true,"diagonal+":true,"solution":[4,8,2,5,)"));
  EXPECT_THAT(json_of("disjoint+anti-knight"), HasSubstr(R"("disjointgroups":true,"antiknight":true)"));
  EXPECT_THAT(json_of("anti-knight"),
              HasSubstr(R"("ruleset":"Each row, column and box holds the digits 1 to 9.\nCells a knight's)"));
  EXPECT_THAT(json_of("jigsaw:" + region_labels),
              HasSubstr(R"([{"region":3},{},{"value":6,"given":true},{},)"));
}

}  // namespace
}  // namespace windoku
