// What is drawn, as poppler's tools read it back.
#include "windoku/formats/print/render.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "windoku/formats/print/layout.hpp"
#include "windoku/tests/formats/print/sample_book.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku::print {
namespace {

using test::sample_book;
using testing::AllOf;
using testing::ContainsRegex;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr int kWhite = 255;

struct Word {
  std::string text;
  double x;  // of its middle
  double y;
};

class Pdf {
 public:
  explicit Pdf(const Book& book, const Design& design = {}) : pages(lay_out(book, design)) {
    shell_.write("book.pdf", Renderer(book).pdf(pages).value());
  }

  /// Poppler's tools report a damaged file on standard error.
  [[nodiscard]] std::string ask(const std::string& command) const {
    const test::Finished run = shell_.run(command);
    EXPECT_EQ(run.err, "") << command;
    return run.out;
  }

  [[nodiscard]] std::vector<Word> words(int page) const {
    std::istringstream table(ask(fmt::format(
        R"(pdftotext -bbox -f {0} -l {0} book.pdf - | awk -F'["<>]' '/<word/ {{print $11, ($3+$7)/2, ($5+$9)/2}}')",
        page)));
    std::vector<Word> words;
    for (Word word; table >> word.text >> word.x >> word.y;) words.push_back(word);
    return words;
  }

  /// From 0 for black to 255, at a place on the first board that is measured in cells.
  [[nodiscard]] int grey_at(double row, double column) const {
    constexpr int kPixelsPerPoint = 4;
    const Box box = pages.front().boards.front().box;
    const BoardMeasures measures(box.width);
    const auto pixel = [&](double edge, double cells) {
      return static_cast<int>(kPixelsPerPoint * (edge + measures.thick_line / 2 + cells * measures.cell));
    };
    const std::string image =
        ask(fmt::format("pdftoppm -gray -l 1 -r {} -x {} -y {} -W 1 -H 1 book.pdf", 72 * kPixelsPerPoint,
                        pixel(box.left, column), pixel(box.top, row)));
    return static_cast<unsigned char>(image.at(image.size() - 1));
  }

  const std::vector<Page> pages;

 private:
  test::Shell shell_;
};

struct Reading {
  std::string caption;
  Grid digits;
};

// The digits that lie in the box, each in the cell where it stands, and the words just above it.
Reading read_board(const std::vector<Word>& words, const Box& box) {
  Reading reading;
  for (const Word& word : words) {
    const int row = static_cast<int>(std::floor(kSide * (word.y - box.top) / box.height));
    const int column = static_cast<int>(std::floor(kSide * (word.x - box.left) / box.width));
    if (column < 0 || column >= kSide || row < -1 || row >= kSide) continue;
    if (row == -1) {
      reading.caption += word.text + ' ';
    } else {
      reading.digits.place(Cell(row, column), Digit(std::stoi(word.text)));
    }
  }
  return reading;
}

TEST(Pdf, HoldsEachPuzzleAndAnswerUnderItsNumber) {
  constexpr int kCount = 13;
  for (const Design& design : {Design{kA4, 2, true}, Design{parse_paper("a5"), 6, true}}) {
    const Pdf pdf(sample_book(kCount), design);
    std::vector<Reading> readings;
    for (std::size_t index = 0; index < pdf.pages.size(); ++index) {
      const std::vector<Word> words = pdf.words(static_cast<int>(index) + 1);
      for (const Board& board : pdf.pages[index].boards) readings.push_back(read_board(words, board.box));
    }
    ASSERT_EQ(readings.size(), 2 * kCount);
    for (int number = 1; number <= kCount; ++number) {
      const Reading& puzzle = readings[number - 1];
      const Reading& answer = readings[kCount + number - 1];
      EXPECT_THAT(puzzle.caption, AllOf(HasSubstr(fmt::format("Puzzle {} ", number)), HasSubstr("Medium")));
      EXPECT_EQ(puzzle.digits, test::sample_entry(number).puzzle);
      EXPECT_EQ(answer.caption, fmt::format("Answer {} ", number));
      EXPECT_EQ(answer.digits, test::sample_entry(number).solution);
    }
  }
}

TEST(Pdf, HasItsPagesMetadataAndEmbeddedFonts) {
  const Pdf pdf(sample_book(9, "Rainy (Days)"), {parse_paper("6x9in"), 4, true});
  EXPECT_THAT(pdf.ask("pdfinfo book.pdf"),
              AllOf(ContainsRegex("Pages: +6\n"), ContainsRegex("Page size: +432 x 648 "),
                    HasSubstr(" Rainy (Days)\n"), HasSubstr(" 9 Windoku puzzles\n")));
  const std::vector<std::string> embedded =
      test::split(pdf.ask("pdffonts book.pdf | awk 'NR > 2 {print $(NF - 4)}'"), '\n');
  EXPECT_GE(embedded.size(), 2);
  EXPECT_THAT(embedded, Each("yes"));
}

TEST(Pdf, HasBookmarksThatLeadToTheirPages) {
  const Pdf pdf(sample_book(3), {.answers = true});
  EXPECT_THAT(
      test::split(pdf.ask("pdftohtml -xml -stdout book.pdf | grep '<item' | cut -d'\"' -f2- | cut -d'<' -f1"),
                  '\n'),
      ElementsAre("1\">Windoku", "1\">Puzzle 1", "1\">Puzzle 2", "2\">Puzzle 3", "3\">Answers",
                  "3\">Answer 1", "3\">Answer 2", "3\">Answer 3"));
}

TEST(Pdf, SetsAnAnswersCluesInBold) {
  const Book book = sample_book(1);
  std::string clues = book.chapters[0].entries[0].puzzle.to_string();
  std::erase(clues, '.');
  std::string bold = Pdf(book, {.answers = true})
                         .ask("pdftohtml -xml -stdout -f 2 book.pdf | grep -o '<b>[1-9 ]*</b>' | tr -cd 1-9");
  std::ranges::sort(clues);
  std::ranges::sort(bold);
  EXPECT_EQ(bold, clues);
}

TEST(Pdf, ShadesWindowsAndMarksDiagonalsAsTheRulesSay) {
  for (const Variant variant : kVariants) {
    SCOPED_TRACE(name_of(variant));
    const Pdf pdf(sample_book(1, "", variant));
    const int in_window = pdf.grey_at(1.1, 2.1);
    EXPECT_EQ(in_window <= (1 - kLightestGrey) * kWhite, name_of(variant).starts_with("windoku"));
    EXPECT_GT(in_window, 0.75 * kWhite);
    EXPECT_EQ(pdf.grey_at(0.1, 4.1), kWhite);  // in a hidden window
    EXPECT_EQ(pdf.grey_at(0.1, 0.1) < kWhite, name_of(variant).ends_with("x"));
    EXPECT_EQ(pdf.grey_at(0.1, 8.9) < kWhite, name_of(variant).ends_with("x"));
  }
}

TEST(Pdf, DrawsBoxLinesThickerThanCellLines) {
  const Pdf pdf(sample_book(1));
  EXPECT_EQ(pdf.grey_at(0.1, 3.03), 0);
  EXPECT_EQ(pdf.grey_at(0.1, 4), 0);
  EXPECT_EQ(pdf.grey_at(0.1, 4.03), kWhite);
}

TEST(Pdf, ShowsATitleLiterallyAndSearchably) {
  for (const std::string title : {"<b>R&D</b> &amp;", "9x9 -> office", "窗口数独", "Судоку für alle"}) {
    const Pdf pdf(sample_book(1, title));
    EXPECT_THAT(pdf.ask("pdftotext -l 1 book.pdf -"), HasSubstr(title));
    EXPECT_THAT(pdf.ask("pdfinfo book.pdf"), HasSubstr(title));
  }
}

TEST(Pdf, SurvivesATitleThatIsNotUtf8) {
  EXPECT_THAT(Pdf(sample_book(1, "R\xe4tsel")).ask("pdfinfo book.pdf"), HasSubstr("R\uFFFDtsel"));
}

TEST(Renderer, ShrinksALongTitleAndRefusesOneThatCannotFit) {
  const std::string long_word(40, 'W');
  EXPECT_THAT(Pdf(sample_book(1, long_word)).ask("pdftotext -l 1 book.pdf -"), HasSubstr(long_word));
  for (const std::size_t length : {200, 100'000}) {
    EXPECT_THAT([&] { Pdf(sample_book(1, std::string(length, 'W'))); },
                ThrowsMessage<Unprintable>(HasSubstr("even at 7 pt")));
  }
}

TEST(Renderer, NamesATextThatNoFontCanShow) {
  const Book book = sample_book(1, "Tofu \U000DFFF0");  // not yet in Unicode
  Renderer renderer(book);
  renderer.svg(lay_out(book, {}).front());
  EXPECT_THAT(renderer.texts_lacking_a_font(), ElementsAre(book.title));
}

TEST(Renderer, GivesNoPdfOnceCutOff) {
  const Book book = sample_book(1);
  EXPECT_FALSE(Renderer(book).pdf(lay_out(book, {}), Cutoff().within({})).has_value());
}

}  // namespace
}  // namespace windoku::print
