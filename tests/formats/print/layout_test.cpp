#include "windoku/formats/print/layout.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>

#include "windoku/formats/print/wording.hpp"
#include "windoku/tests/formats/print/sample_book.hpp"

namespace windoku::print {
namespace {

using test::sample_book;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

std::vector<std::string> words_on(const Page& page) {
  std::vector<std::string> words;
  words.reserve(page.texts.size());
  for (const Text& text : page.texts) words.push_back(text.words);
  return words;
}

bool overlap(const Box& a, const Box& b) {
  constexpr double kRounding = 1e-6;
  return std::min(a.right(), b.right()) - std::max(a.left, b.left) > kRounding &&
         std::min(a.bottom(), b.bottom()) - std::max(a.top, b.top) > kRounding;
}

bool keeps_margins(const Box& box, Paper paper) {
  return std::min({box.left, box.top, paper.width - box.right(), paper.height - box.bottom()}) >= kInch / 4;
}

void find_faults(const Page& page, std::vector<std::string>& faults) {
  const auto require = [&](bool holds, const char* fault) {
    if (!holds) faults.emplace_back(fault);
  };
  for (const Text& text : page.texts) {
    require(text.size >= kSmallestText, "small text");
    require(keeps_margins(text.box, page.paper), "text in the margin");
  }
  for (const Board& board : page.boards) {
    const BoardMeasures measures(board.box.width);
    const double digit_size = measures.cell * (board.solution ? kAnswerDigitShare : kPuzzleDigitShare);
    require(measures.thin_line >= kThinnestLine, "thin line");
    require(digit_size >= kSmallestText || board.clues == Grid(), "small digits");
    require(keeps_margins(board.box, page.paper), "board in the margin");
    for (const Text& text : page.texts) require(!overlap(board.box, text.box), "text on a board");
    for (const Board& other : page.boards) {
      require(&other == &board || !overlap(board.box, other.box), "boards overlap");
    }
  }
}

std::vector<std::string> faults_of(const Design& design) {
  const std::vector<Page> pages = lay_out(sample_book(25, "Title"), design);
  std::vector<std::string> faults;
  for (const Page& page : pages) find_faults(page, faults);
  if (design.answers && pages.back().boards[0].box.width >= pages[1].boards[0].box.width) {
    faults.emplace_back("answers as large as puzzles");
  }
  return faults;
}

TEST(Paper, IsReadByNameOrAsPeopleTypeASize) {
  EXPECT_NEAR(parse_paper("A4").height, 841.89, 0.01);
  EXPECT_NEAR(parse_paper("a5").width, 419.53, 0.01);
  EXPECT_EQ(parse_paper("Letter").width, 612);
  for (const char* text : {"6x9in", "6 X 9 in", "6×9in", "152.4x228.6mm", "15,24x22,86cm"}) {
    EXPECT_NEAR(parse_paper(text).width, 432, 0.01) << text;
    EXPECT_NEAR(parse_paper(text).height, 648, 0.01) << text;
  }
}

TEST(Paper, IsRefusedWithTheReason) {
  for (const char* text : {"", "a3", "6x9", "6in", "x9in", "6x9inx", "1e1x9in"}) {
    EXPECT_THAT([&] { parse_paper(text); }, ThrowsMessage<Unprintable>(HasSubstr("such as 6x9in"))) << text;
  }
  for (const char* text : {"6x9mm", "0x9in", "-6x9in", "6x900in", "nanx9in", "6xinfin"}) {
    EXPECT_THAT([&] { parse_paper(text); }, ThrowsMessage<Unprintable>(HasSubstr("3 to 20 inches"))) << text;
  }
}

TEST(Layout, TakesEveryCountOnTheUsualPapers) {
  for (const char* paper : {"a4", "a5", "letter", "6x9in"}) {
    for (const int per_page : {1, 2, 4, 6}) {
      const Design design = {parse_paper(paper), per_page, true};
      EXPECT_THAT(faults_of(design), IsEmpty()) << paper << ", " << per_page;
      EXPECT_EQ(lay_out(sample_book(12), design).front().boards.size(), per_page);
    }
  }
}

TEST(Layout, KeepsTheLimitsOrRefusesOnAnyPaper) {
  EXPECT_TRUE(rc::check([] {
    const auto side = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(3 * 72, 20 * 72));
    const Design design = {
        {1.0 * *side, 1.0 * *side}, *rc::gen::element(1, 2, 4, 6), *rc::gen::arbitrary<bool>()};
    try {
      check(design);
    } catch (const Unprintable&) {
      RC_DISCARD("refused");
    }
    RC_ASSERT(faults_of(design) == std::vector<std::string>());
  }));
}

TEST(Layout, RefusesWithTheReason) {
  const auto refusal = [](const char* reason) { return ThrowsMessage<Unprintable>(HasSubstr(reason)); };
  EXPECT_THAT([] { check({parse_paper("4x6in"), 6}); }, refusal("the puzzles' digits would be"));
  EXPECT_NO_THROW(check({parse_paper("4.5x7in"), 4}));
  EXPECT_THAT([] { check({parse_paper("4.5x7in"), 4, true}); }, refusal("the answers' digits would be"));
  for (const int per_page : {-1, 0, 3, 9}) {
    EXPECT_THAT([&] { check({kA4, per_page}); }, refusal("1, 2, 4 or 6"));
  }
}

TEST(Layout, MirrorsAWiderInnerMargin) {
  const std::vector<Page> pages = lay_out(sample_book(2), {.per_page = 1});
  const Box right_hand = pages[0].boards[0].box;
  const Box left_hand = pages[1].boards[0].box;
  EXPECT_GT(right_hand.left, kA4.width - right_hand.right() + kInch / 4);
  EXPECT_NEAR(right_hand.left, kA4.width - left_hand.right(), 1e-6);
}

TEST(Layout, SetsPuzzlesSideBySideOnWidePaper) {
  const Page page = lay_out(sample_book(2), {parse_paper("11x8.5in"), 2}).front();
  EXPECT_EQ(page.boards[0].box.top, page.boards[1].box.top);
}

TEST(Layout, StartsChaptersOnNewPagesAndNumbersThrough) {
  Book book = sample_book(1, "Graded\nVolume 1");
  book.chapters.push_back({"Empty"});
  book.chapters.push_back({"Hard", {test::sample_entry(2)}});
  const std::vector<Page> pages = lay_out(book, {.answers = true});
  ASSERT_EQ(pages.size(), 4);
  EXPECT_THAT(words_on(pages[0]), ElementsAre("Graded\nVolume 1", "2 Windoku puzzles", HasSubstr("Fill")));
  EXPECT_THAT(words_on(pages[1]), ElementsAre("Graded", "2", "Puzzle 1", "Medium"));
  EXPECT_THAT(words_on(pages[2]), ElementsAre("Hard", "3", "Puzzle 2", "Medium"));
  EXPECT_THAT(words_on(pages[3]), ElementsAre("Answers", "4", "Answer 1", "Answer 2"));
}

TEST(Wording, ShortensATitleToItsFirstLineOfWords) {
  EXPECT_EQ(short_title(sample_book(1, "\nGraded\r\nVolume 1")), "Graded");
  EXPECT_EQ(short_title(sample_book(1, " ")), "Windoku");
}

TEST(Wording, GivesEachVariantItsOwnRulesInTwoSentences) {
  for (const Variant variant : kVariants) {
    const std::string words = rules_in_words(Rules(variant));
    EXPECT_EQ(std::ranges::count(words, '.'), 2);
    EXPECT_EQ(words.find("window") != std::string::npos, name_of(variant).starts_with("windoku")) << words;
    EXPECT_EQ(words.find("diagonal") != std::string::npos, name_of(variant).ends_with("x")) << words;
  }
  EXPECT_EQ(description(sample_book(1, "", Variant::x)), "1 Sudoku X puzzle");
}

}  // namespace
}  // namespace windoku::print
