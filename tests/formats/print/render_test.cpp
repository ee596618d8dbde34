// What is drawn, as poppler's tools read it back.
#include "windoku/formats/print/render.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "windoku/formats/text.hpp"
#include "windoku/puzzle/shapes.hpp"
#include "windoku/tests/formats/print/sample_book.hpp"
#include "windoku/tests/support/shell.hpp"

namespace windoku::print {
namespace {

using test::pages_of;
using test::sample_book;
using test::typesetter;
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
  explicit Pdf(const Book& book, const Design& design = {}) : pages(pages_of(book, design)) {
    shell_.write("book.pdf", render_pdf(book, pages, typesetter()).value());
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

  [[nodiscard]] std::string text() const { return ask("pdftotext -raw book.pdf - | tr -s ' \\n\\f' ' '"); }

  /// The pixels, from 0 for black to 255, of a square on the first board that is measured in cells.
  [[nodiscard]] std::string patch(double row, double column, std::size_t side) const {
    constexpr int kPixelsPerPoint = 4;
    const Box first = pages.front().boards.front().box_of(kCells.front());
    const auto pixel = [&](double edge, double cells) {
      return static_cast<int>(kPixelsPerPoint * (edge + cells * first.width));
    };
    const std::string image =
        ask(fmt::format("pdftoppm -gray -l 1 -r {0} -x {1} -y {2} -W {3} -H {3} book.pdf",
                        72 * kPixelsPerPoint, pixel(first.left, column), pixel(first.top, row), side));
    return image.substr(image.size() - side * side);
  }

  [[nodiscard]] int grey_at(double row, double column) const {
    return static_cast<unsigned char>(patch(row, column, 1).front());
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
              AllOf(ContainsRegex("Pages: +8\n"), ContainsRegex("Page size: +432 x 648 "),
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
    const Pdf pdf(sample_book(1, "", Rules(variant).name()));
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

TEST(Pdf, DrawsAJigsawsBordersInPlaceOfTheBoxes) {
  const Pdf pdf(sample_book(1, "", test::jigsaw));
  EXPECT_EQ(pdf.grey_at(0.1, 3.03), kWhite);
  EXPECT_EQ(pdf.grey_at(0.1, 4.03), 0);
  EXPECT_EQ(pdf.grey_at(1.03, 3.5), 0);
  EXPECT_EQ(pdf.grey_at(1.03, 1.5), kWhite);
}

TEST(Pdf, MarksHousesThatOverlap) {
  const Pdf pdf(sample_book(1, "", "windoku+asterisk+girandola"));
  EXPECT_LT(pdf.grey_at(2.23, 2.23), pdf.grey_at(2.23, 1.23));  // a circle on a window
  EXPECT_LT(pdf.grey_at(0.12, 0.12), kWhite);                   // a square
  EXPECT_LT(pdf.grey_at(1.23, 4.23), kWhite);                   // both
  EXPECT_LT(pdf.grey_at(1.12, 4.12), kWhite);
}

TEST(Pdf, GivesEachDisjointGroupItsOwnSymbol) {
  Book book = sample_book(1, "", "disjoint");
  book.chapters[0].entries[0].puzzle = {};
  const Pdf pdf(book);
  std::vector<std::string> symbols;
  symbols.reserve(kSide);
  for (const Cell cell : shapes_of(HouseKind::box).front().cells)
    symbols.push_back(pdf.patch(cell.row() + 0.07, cell.column() + 0.07, 32));
  const auto difference = [](const std::string& one, const std::string& other) {
    int pixels = 0;
    for (std::size_t at = 0; at < one.size(); ++at)
      pixels += static_cast<int>(
          std::abs(static_cast<unsigned char>(one[at]) - static_cast<unsigned char>(other[at])) > 90);
    return pixels;
  };
  const int noise = difference(symbols[0], pdf.patch(3.07, 6.07, 32));
  for (std::size_t one = 0; one < symbols.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other)
      EXPECT_GT(difference(symbols[one], symbols[other]), 2 * noise + 10);
  }
}

TEST(Pdf, SendsEachPuzzleToThePageOfItsAnswer) {
  const Pdf pdf(sample_book(7, "Title"), {.answers = true, .answers_per_page = 3, .contents = true});
  const std::vector<std::string> pages = test::split(pdf.ask("pdftotext -raw book.pdf -"), '\f');
  const std::vector<std::string> named =
      test::split(pdf.ask("pdftotext -raw book.pdf - | grep -oP 'on page \\K[0-9]+'"), '\n');
  EXPECT_THAT(named, ElementsAre("9", "9", "9", "10", "10", "10", "11"));
  for (std::size_t index = 0; index < named.size(); ++index)
    EXPECT_THAT(pages.at(std::stoi(named[index]) - 1), HasSubstr(fmt::format("Answer {}", index + 1)));
}

Book book_of_every_word(const Words& words) {
  Book book = sample_book(2, "#", "windoku-x+asterisk+girandola+disjoint");
  book.chapters[0].entries.push_back(
      test::sample_entry(3, "anti-king+anti-knight+centre-dot+" + test::jigsaw));
  book.words = words;
  return book;
}

TEST(Pdf, HasNoWordThatIsNotFromItsFileOfWords) {
  // Each word becomes its blanks alone, so any letter left but those of the tip's picture is built in.
  const test::Shell shell;
  const std::string mute =
      shell.run("sed -E '/^#/d; s/([=}])[^{]*/\\1 % /g'", std::string(words_file("en"))).out;
  const Pdf pdf(book_of_every_word(Words(mute)), {kA4, 2, true, {}, true, true, false, true});
  EXPECT_EQ(pdf.ask("pdftotext book.pdf - | tr -cd a-zF-Z"), "");
  EXPECT_THAT(pdf.text(), HasSubstr("%"));
}

TEST(Pdf, FitsEachLanguageAndNoOtherOnATradePaperback) {
  const std::vector<std::string> expected = {"Answer on page", "Oplossing op pagina", "Lösung auf Seite",
                                             "Solution page", "Solución en la página"};
  for (std::size_t index = 0; index < expected.size(); ++index) {
    const Book book = book_of_every_word(Words(words_file(test::kLanguages.at(index))));
    const std::string text = Pdf(book, {parse_paper("6x9in"), 2, true, {}, true, true}).text();
    EXPECT_THAT(text, HasSubstr(expected[index]));
    EXPECT_EQ(text.find(" the ") != std::string::npos, index == 0) << text;
  }
}

TEST(Pdf, HasNothingUnder16PointsInLargePrint) {
  const auto least_size = [](const char* paper, int answers_per_page) {
    Book book = sample_book(5, "Large");
    book.front = "Copyright 2027";
    return std::stod(
               Pdf(book, {parse_paper(paper), 1, true, answers_per_page, true, true, true})
                   .ask("pdftohtml -xml -zoom 3 -stdout book.pdf | grep -oP 'size=\"\\K[0-9]+' | sort -n")) /
           3;
  };
  EXPECT_GE(least_size("letter", 4), 16);
  EXPECT_GE(least_size("6x9in", 2), 16);
  EXPECT_LT(least_size("letter", 6), 16);
}

TEST(Pdf, KeepsEveryWordOfAFrontTextThatRunsOverPages) {
  Book book = sample_book(1);
  for (int word = 0; word < 700; ++word)
    book.front += fmt::format("<i>{{{}}}&{}", word, word == 89 ? '\n' : ' ');
  book.front += std::string(2500, 'W');
  const Pdf pdf(book, {parse_paper("a5")});
  EXPECT_GT(pdf.pages.size(), 3);
  EXPECT_THAT(replaced(pdf.text(), " ", ""),
              testing::StartsWith(replaced(replaced(book.front, "\n", ""), " ", "")));
}

TEST(Pdf, WrapsANoteOrRefusesIt) {
  Book book = sample_book(2);
  std::string& note = book.chapters[0].entries[1].note;
  for (int word = 0; word < 12; ++word) note += " <b>&amp;";
  EXPECT_THAT(Pdf(book, {.captions = true}).text(), AllOf(HasSubstr("Day 1 "), HasSubstr(note)));
  EXPECT_THAT(Pdf(book).text(), testing::Not(HasSubstr("Day")));
  for (int word = 0; word < 200; ++word) note += " more";
  EXPECT_THAT([&] { Pdf(book, {.captions = true}); }, ThrowsMessage<Unprintable>(HasSubstr("'Day 2 <b>")));
}

TEST(Png, RecordsItsResolution) {
  const std::string png =
      render_png(lay_out_pictures(sample_book(1), {}, typesetter()).front(), typesetter());
  const std::string per_metre = {0, 0, 11811 / 256, 11811 % 256};
  EXPECT_THAT(png, HasSubstr("pHYs" + per_metre + per_metre + '\1'));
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
  Typesetter own;
  render_svg(pages_of(book).front(), own);
  EXPECT_THAT(own.texts_lacking_a_font(), ElementsAre(book.title));
}

TEST(Renderer, GivesNoPdfOnceCutOff) {
  const Book book = sample_book(1);
  EXPECT_FALSE(render_pdf(book, pages_of(book), typesetter(), Cutoff().within({})).has_value());
}

}  // namespace
}  // namespace windoku::print
