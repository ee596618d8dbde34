#include <gmock/gmock.h>

#include "windoku/tests/support/samples.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku {
namespace {

using test::puzzle_text;
using testing::AllOf;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string puzzles(std::size_t count) {
  std::string lines;
  for (const test::Sample& sample : test::samples("minimal.txt", count))
    lines += sample.puzzle.to_string() + '\n';
  return lines;
}

TEST(Print, MakesABookWithTheSolutionAtTheBack) {
  const test::Shell shell;
  const auto run = shell.run("windoku print --title Mine --answers --paper a5 -o book.PDF " + puzzle_text);
  EXPECT_EQ(run.exit, 0);
  EXPECT_EQ(run.out + run.err, "");
  EXPECT_THAT(shell.run("pdfinfo book.PDF").out, AllOf(ContainsRegex("Pages: +5\n"), HasSubstr(" 419.5")));
  EXPECT_THAT(shell.run("pdftotext -raw -f 5 book.PDF - | tr -cd 1-9").out, HasSubstr(test::solution_text));
}

TEST(Print, MakesAChapterOfEachFileAndLabelsEachPuzzle) {
  const test::Shell shell;
  // Rated 1.5 and 2.0.
  const std::vector<test::Sample> rated = test::samples("rated.tsv", 2);
  shell.write("Warm up.txt", rated[1].puzzle.to_string());
  shell.write("more.txt", rated[0].puzzle.to_string());
  const auto run = shell.run("windoku print 'Warm up.txt' <(cat more.txt) | pdftotext -layout - -");
  EXPECT_THAT(test::split(run.out, '\f'),
              ElementsAre(AllOf(HasSubstr("Warm up\n"), ContainsRegex("Puzzle 1 +Easy")),
                          AllOf(HasSubstr("Chapter 2\n"), ContainsRegex("Puzzle 2 +Medium"))));
}

TEST(Print, ShowsTheDifficultyThatRateGives) {
  const test::Shell shell;
  shell.write("p.txt", puzzles(30));
  const std::string labels = " | grep -oiE 'easy|medium|hard|expert|extreme' | tr A-Z a-z";
  const std::string rated = shell.run("windoku rate p.txt | cut -f2-3" + labels).out;
  EXPECT_THAT(rated, AllOf(HasSubstr("expert"), HasSubstr("extreme")));
  EXPECT_EQ(shell.run("windoku print p.txt | pdftotext -layout - -" + labels).out, rated);
}

TEST(Print, GivesEachPuzzleANumberedPicture) {
  const test::Shell shell;
  EXPECT_EQ(shell.run("windoku print -o p.svg && ls | sed -n '1p;$p'", puzzles(10)).out,
            "p-01.svg\np-10.svg\n");
  EXPECT_EQ(shell.run("grep -l '<svg' p-*.svg | xargs md5sum | cut -c1-32 | sort -u | wc -l").out, "10\n");
  EXPECT_THAT(shell.run("windoku print --answers -o one.png && ls one*", puzzles(1)).lines(),
              testing::UnorderedElementsAre("one-answer.png", "one.png"));
  const std::string side_of_1200 = {0, 0, 4, '\xb0'};
  EXPECT_THAT(shell.read("one.png"), HasSubstr("IHDR" + side_of_1200 + side_of_1200));
  EXPECT_NE(shell.read("one.png"), shell.read("one-answer.png"));
}

TEST(Print, GivesPicturesOfWholePagesWhenAskedForALayout) {
  EXPECT_EQ(test::Shell().run("windoku print --per-page 4 -o p.svg && ls", puzzles(5)).out,
            "p-1.svg\np-2.svg\n");
}

TEST(Print, WritesNothingUnlessEveryPuzzleIsUnique) {
  const test::Shell shell;
  shell.write("good.txt", puzzles(2));
  shell.write("bad.txt", '\n' + std::string(81, '.') + "\n77" + std::string(79, '.') + '\n');
  shell.write("book.pdf", "precious");
  for (const std::string output : {"book.pdf", "p.png"}) {
    const auto run = shell.run("windoku print -q good.txt bad.txt -o " + output);
    EXPECT_EQ(run.exit, 1);
    EXPECT_EQ(run.err,
              "bad.txt:2: puzzle 3 has more than one solution\nbad.txt:3: puzzle 4 has no solution\n"
              "windoku: nothing was written\n");
  }
  EXPECT_EQ(shell.read("book.pdf"), "precious");
  EXPECT_EQ(shell.run("ls").out, "bad.txt\nbook.pdf\ngood.txt\n");
}

TEST(Print, NamesTheRulesThatABrokenPuzzleWasMadeFor) {
  const auto run = test::Shell().run("windoku generate --rules classic --seed 1 | windoku print -o book.pdf");
  EXPECT_THAT(run.err, testing::HasSubstr("it is unique with --rules classic"));
  EXPECT_EQ(run.exit, 1);
}

TEST(Print, WarnsOfEquivalentPuzzlesAndGoesOn) {
  const auto run =
      test::Shell().run("(cat; echo " + puzzle_text + " | rev | tr 1-9 2-91) | windoku print -o b.pdf",
                        puzzle_text + '\n' + puzzles(1));
  EXPECT_EQ(run.exit, 0);
  EXPECT_EQ(run.err, "stdin:3: warning: puzzle 3 is equivalent to puzzle 1 (stdin:1)\n");
}

TEST(Print, WarnsOfPuzzlesWithEssentiallyTheSameSolutionUnderTheSameRules) {
  const test::Shell shell;
  const std::string easier = test::solution_text.substr(0, 9) + puzzle_text.substr(9);
  const auto run = shell.run("(cat; echo " + easier + " | rev | tr 1-9 2-91) | windoku print -o b.pdf",
                             puzzle_text + '\n');
  EXPECT_EQ(run.exit, 0);
  EXPECT_EQ(run.err, "stdin:2: warning: puzzle 2 has essentially the same solution as puzzle 1 (stdin:1)\n");
}

TEST(Print, ProvesAndStatesEachPuzzleOfAMixedBookUnderItsOwnRules) {
  const test::Shell shell;
  const auto run = shell.run(
      "(windoku generate --rules anti-king --seed 1; cat) | windoku print -o b.pdf && pdftotext -raw b.pdf - "
      "| xargs",
      puzzle_text + '\n');
  EXPECT_EQ(run.err, "");
  EXPECT_THAT(run.out,
              ContainsRegex("Puzzle 1 .*outlined box. Cells that touch.*Puzzle 2 .*each shaded window"));
}

TEST(Print, TakesEveryWordFromTheLanguageOrTheUsersFile) {
  const test::Shell shell;
  shell.write("p.txt", puzzles(1));
  const auto text = [&](const std::string& flags) {
    return shell.run("windoku print p.txt <(echo " + puzzle_text + ") --contents " + flags +
                     " | pdftotext - -");
  };
  EXPECT_THAT(text("--language nl").out,
              AllOf(HasSubstr("Inhoud"), HasSubstr("Hoofdstuk 2"), HasSubstr("Puzzel 2")));
  EXPECT_THAT(text("--words <(windoku print --show-words | sed s/Contents/Indice/)").out,
              AllOf(HasSubstr("Indice"), HasSubstr("Puzzle 2")));
  EXPECT_THAT(text("--words <(echo contents = Übersicht) --language de").out,
              AllOf(HasSubstr("Übersicht"), HasSubstr("Rätsel 2")));
  EXPECT_THAT(text("--words <(windoku print --show-words --language fr | grep -v ^hard)").err,
              HasSubstr("lack 'hard'"));
}

TEST(Print, SetsTheFrontPagesInOrder) {
  const test::Shell shell;
  shell.write("front.txt", "\uFEFF© 2027 <Me> & Co\r\n");
  const auto run =
      shell.run("windoku print --title Mine --front front.txt --contents --how-to --answers-per-page 4 " +
                puzzle_text + " | pdftotext - -");
  EXPECT_THAT(
      test::split(run.out, '\f'),
      ElementsAre(HasSubstr("Mine"), HasSubstr("© 2027 <Me> & Co\n"), HasSubstr("Contents"),
                  HasSubstr("hidden windows"), HasSubstr("Answer on page 7"), "", HasSubstr("Answer 1")));
}

TEST(Print, NamesDailyPicturesByTheirNotes) {
  const test::Shell shell;
  shell.write("p.txt", puzzles(3));
  const auto run = shell.run(
      "mkdir daily; printf '%s\\n' '2027-01-01 Friday' ../up '2027/01/01 friday' | paste p.txt - | "
      "windoku print --title Daily --how-to --captions --previous-answer --name-by-note -o daily/w.png && "
      "find . -name '*.png'");
  EXPECT_THAT(run.lines(),
              testing::UnorderedElementsAre("./daily/w-2027-01-01-Friday.png", "./daily/w-up.png",
                                            "./daily/w-2027-01-01-friday-2.png"));
  EXPECT_THAT(shell.run("windoku print --captions -o p.pdf p.txt").err, HasSubstr("no puzzle has a note"));
}

TEST(Print, NamesThePicturesThatAnEarlierRunLeft) {
  const test::Shell shell;
  shell.write("p-art.svg", "");
  EXPECT_THAT(shell.run("windoku print -o p.svg", puzzles(3)).err, Not(HasSubstr("warning")));
  const auto run = shell.run("windoku print -o p.svg && test -s p-3.svg", puzzles(2));
  EXPECT_EQ(run.exit, 0);
  EXPECT_THAT(run.err, testing::EndsWith("warning: not from this run, and left as they were: p-3.svg\n"));
}

TEST(Print, WritesNoPictureIfALaterCaptionDoesNotFit) {
  const test::Shell shell;
  const auto run =
      shell.run("windoku print --captions -o p.svg", puzzles(1) + puzzle_text + ' ' + std::string(200, 'W'));
  EXPECT_EQ(run.exit, 2);
  EXPECT_THAT(run.err, HasSubstr("'WWW"));
  EXPECT_EQ(shell.run("ls").out, "");
}

TEST(Print, RefusesWithTheReasonAndLeavesTheFileAlone) {
  struct Case {
    std::string command;
    int exit;
    std::string reason;
  };
  const test::Shell shell;
  shell.write("b.pdf", "precious");
  for (const auto& [command, exit, reason] : std::vector<Case>{
           {"windoku print -o b.jpg", 2, ".pdf, .svg or .png"},
           {"windoku print -o b.pdf --per-page 3", 2, "--per-page"},
           {"windoku print -o b.pdf --paper 6x9", 2, "such as 6x9in"},
           {"windoku print -o b.pdf --paper 4x6in --per-page 6", 2, "at least 7 pt"},
           {"windoku print -o b.pdf --title " + std::string(500, 'W'), 2, "shorten it"},
           {"(printf .; yes 123456789 | head -81 | tr -d '\\n' | cut -c2-) | windoku print -o b.pdf", 2,
            "pencil marks"},
           {"windoku print -o b.pdf --language it", 2, "en|nl|de|fr|es"},
           {"windoku print -o b.pdf --front <(printf 'R\\xe4tsel')", 2, "not UTF-8"},
           {"windoku print -o b.pdf --answers-per-page 60", 2, "at least 7 pt"},
           {"windoku print -o b.pdf --name-by-note", 2, "not for the pages of a book"},
           {"windoku print -o missing/b.pdf", 2, "cannot write missing/b.pdf"},
           {"windoku print -o b.pdf </dev/null", 2, "no puzzle found"},
           {"(cat; echo " + puzzle_text.substr(1) + ") | windoku print -o b.pdf", 2, "stdin:2: "},
           {"yes " + puzzle_text + " | windoku print -o b.pdf", 2, "at most 20000 puzzles"},
           {"windoku print -o b.pdf --rules classic", 1, "more than one solution"},
           {"windoku print -o b.pdf --time-limit 0.001 \"$DATA/hard.txt\"", 3, "nothing was written"},
       }) {
    const auto run = shell.run(command, puzzle_text + '\n');
    EXPECT_EQ(run.exit, exit) << command;
    EXPECT_THAT(run.err, HasSubstr(reason)) << command;
    EXPECT_EQ(shell.read("b.pdf"), "precious") << command;
  }
  EXPECT_THAT(shell.run("ls -A").out, Not(HasSubstr(".windoku-")));
}

TEST(Print, RefusesToDrawWithoutAnyFont) {
  const test::Shell shell;
  shell.write("none.conf", "<fontconfig><cachedir>cache</cachedir></fontconfig>");
  const auto run = shell.run("FONTCONFIG_FILE=$PWD/none.conf windoku print -o p.png " + puzzle_text);
  EXPECT_EQ(run.exit, 2);
  EXPECT_THAT(run.err, HasSubstr("no installed font"));
}

TEST(Print, ReplacesNoPictureIfALaterOneCannotBeWritten) {
  const test::Shell shell;
  shell.write("p-1.svg", "precious");
  EXPECT_EQ(shell.run("mkdir p-2.svg; windoku print -o p.svg", puzzles(2)).exit, 2);
  EXPECT_EQ(shell.read("p-1.svg"), "precious");
}

}  // namespace
}  // namespace windoku
