#include "windoku/formats/print/layout/layout.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <algorithm>

#include "windoku/tests/formats/print/sample_book.hpp"

namespace windoku::print {
namespace {

using test::pages_of;
using test::sample_book;
using test::typesetter;
using test::words_on;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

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
    require(text.size >= page.least_text, "small text");
    for (const Text& other : page.texts)
      require(&other == &text || !overlap(text.box, other.box), "texts overlap");
    require(keeps_margins(text.box, page.paper), "text in the margin");
  }
  for (const Board& board : page.boards) {
    require(BoardMeasures(board.box.width).thin_line >= kThinnestLine, "thin line");
    require(board.digit_size() >= page.least_text || (board.clues == Grid() && board.labels.empty()),
            "small digits");
    require(keeps_margins(board.box, page.paper), "board in the margin");
    for (const Text& text : page.texts) require(!overlap(board.box, text.box), "text on a board");
    for (const Board& other : page.boards) {
      require(&other == &board || !overlap(board.box, other.box), "boards overlap");
    }
  }
}

std::vector<std::string> faults_of(const std::vector<Page>& pages) {
  std::vector<std::string> faults;
  for (const Page& page : pages) find_faults(page, faults);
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
      Book book = sample_book(12);
      book.words = Words(words_file(test::kLanguages.at(per_page % 5)));
      const std::vector<Page> pages = pages_of(book, {parse_paper(paper), per_page, true});
      EXPECT_THAT(faults_of(pages), IsEmpty()) << paper << ", " << per_page;
      EXPECT_EQ(pages.front().boards.size(), per_page);
      EXPECT_LT(pages.back().boards[0].box.width, pages.front().boards[0].box.width);
      EXPECT_NO_THROW(typesetter().require_fit(pages.front()));
    }
  }
}

TEST(Layout, KeepsTheLimitsOrRefusesOnAnyPaper) {
  EXPECT_TRUE(rc::check([] {
    const auto side = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(3 * 72, 20 * 72));
    const auto flag = rc::gen::arbitrary<bool>();
    Design design = {
        {1.0 * *side, 1.0 * *side}, *rc::gen::element(1, 2, 4, 6), *flag, {}, *flag, *flag, *flag, *flag};
    if (design.answers && *flag) design.answers_per_page = *rc::gen::element(1, 2, 5, 12);
    Book book = sample_book(6, "Title");
    if (*flag) book.subtitle = book.author = "A line of some length";
    if (*flag) book.chapters.push_back({"More", {test::sample_entry(7, "disjoint+anti-king")}});
    try {
      const std::vector<std::string> faults = faults_of(pages_of(book, design));
      RC_ASSERT(faults == std::vector<std::string>());
    } catch (const Unprintable&) {
      RC_DISCARD("refused");
    }
  }));
}

TEST(Layout, RefusesWithTheReason) {
  const auto refusal = [](const char* reason) { return ThrowsMessage<Unprintable>(HasSubstr(reason)); };
  EXPECT_THAT(
      [] {
        check({parse_paper("4x6in"), 6}, typesetter());
      },
      refusal("the puzzles' digits would be"));
  EXPECT_NO_THROW(check({parse_paper("4.5x7in"), 4}, typesetter()));
  EXPECT_THAT(
      [] {
        check({parse_paper("4.45x7in"), 4, true}, typesetter());
      },
      refusal("the answers' digits would be"));
  EXPECT_THAT([] { check({kA4, 2, true, 60}, typesetter()); }, refusal("the answers' digits would be"));
  for (const int per_page : {-1, 0, 3, 9}) {
    EXPECT_THAT([&] { check({kA4, per_page}, typesetter()); }, refusal("1, 2, 4 or 6"));
  }
}

TEST(Layout, MirrorsAWiderInnerMargin) {
  const std::vector<Page> pages = pages_of(sample_book(2), {.per_page = 1});
  const Box right_hand = pages[0].boards[0].box;
  const Box left_hand = pages[1].boards[0].box;
  EXPECT_GT(right_hand.left, kA4.width - right_hand.right() + kInch / 4);
  EXPECT_NEAR(right_hand.left, kA4.width - left_hand.right(), 1e-6);
}

TEST(Layout, SetsPuzzlesSideBySideOnWidePaper) {
  const Page page = pages_of(sample_book(2), {parse_paper("11x8.5in"), 2}).front();
  EXPECT_EQ(page.boards[0].box.top, page.boards[1].box.top);
}

TEST(Layout, StartsChaptersOnRightHandPagesOnlyAfterATitlePage) {
  Book book = sample_book(1, "Graded\nVolume 1");
  book.chapters.push_back({"Empty"});
  book.chapters.push_back({"Hard", {test::sample_entry(2)}});
  const std::vector<Page> pages = pages_of(book, {.answers = true});
  ASSERT_EQ(pages.size(), 7);
  EXPECT_THAT(words_on(pages[0]), ElementsAre("Graded\nVolume 1", "2 Windoku puzzles", HasSubstr("Fill")));
  EXPECT_THAT(words_on(pages[2]), ElementsAre("Graded", "3", "Puzzle 1", "Medium", "Answer on page 7"));
  EXPECT_THAT(words_on(pages[4]), ElementsAre("Hard", "5", "Puzzle 2", "Medium", "Answer on page 7"));
  EXPECT_THAT(words_on(pages[6]), ElementsAre("Answers", "7", "Answer 1", "Answer 2"));
  for (const int blank : {1, 3, 5}) EXPECT_THAT(words_on(pages[blank]), IsEmpty());
  book.title.clear();
  EXPECT_EQ(pages_of(book, {.answers = true}).size(), 3);
}

TEST(Layout, OpensAChapterWithAHeadingThatLaterPagesOnlyEcho) {
  Book book = sample_book(2);
  book.chapters[0].title = "Easy";
  const std::vector<Page> pages = pages_of(book, {.per_page = 1});
  EXPECT_EQ(pages[0].texts[0].words, pages[1].texts[0].words);
  EXPECT_GT(pages[0].texts[0].size, 1.5 * pages[1].texts[0].size);
  EXPECT_EQ(pages[0].boards[0].box.width, pages[1].boards[0].box.width);
}

TEST(Layout, ListsEachSectionWithItsPageHoweverLongTheContents) {
  Book book = {.title = "Many", .front = "Copyright\fForeword"};
  for (int number = 1; number <= 40; ++number)
    book.chapters.push_back({"Week " + std::to_string(number), {test::sample_entry(number)}});
  const std::vector<Page> pages = pages_of(book, {.answers = true, .how_to = true, .contents = true});
  EXPECT_THAT(words_on(pages[1]), ElementsAre("Copyright"));
  EXPECT_THAT(words_on(pages[2]), ElementsAre("Foreword"));
  int listed = 0;
  for (const Page& page : std::span(pages).subspan(4, 2)) {
    const std::vector<std::string> words = words_on(page);
    ASSERT_EQ(words[0], "Contents");
    for (std::size_t at = 2; at < words.size(); at += 2, ++listed)
      EXPECT_EQ(pages.at(std::stoi(words[at + 1]) - 1).bookmarks.at(0).title,
                words[at].substr(0, words[at].find("\u2002")));
  }
  EXPECT_EQ(listed, 42);
}

TEST(Layout, StatesTheRulesUnderAPuzzleOnlyIfItsReaderLacksThem) {
  const auto under_puzzle = [](const Book& book) { return words_on(pages_of(book).back()).back(); };
  EXPECT_EQ(under_puzzle(sample_book(1, "", "windoku-x")), "Medium");
  EXPECT_EQ(under_puzzle(sample_book(1, "Title", "asterisk")), "Medium");
  EXPECT_THAT(under_puzzle(sample_book(1, "", "asterisk")), HasSubstr("the nine shaded cells"));
  EXPECT_THAT(under_puzzle(sample_book(1, "Title", "anti-king")), StartsWith("Cells that touch"));
  Book mixed = sample_book(1, "Title", "x");
  mixed.chapters[0].entries.push_back(test::sample_entry(2));
  EXPECT_THAT(under_puzzle(mixed), HasSubstr("each shaded window"));
  EXPECT_THAT(words_on(pages_of(mixed).front()), Contains(HasSubstr("The other rules vary")));
}

TEST(Layout, PutsTheRulesWhereTheyLeaveTheLargerBoard) {
  const Book book = sample_book(1, "", "disjoint+anti-knight");
  const Page halved = pages_of(book, {.per_page = 2}).front();
  EXPECT_GT(halved.texts.back().box.left, halved.boards[0].box.right());
  const Page whole = pages_of(book, {.per_page = 1}).front();
  EXPECT_GT(whole.texts.back().box.top, whole.boards[0].box.bottom());
}

TEST(Layout, ShowsTheHiddenWindowsOnlyWhereThereAreAny) {
  const auto how_to = [](const char* rules) {
    return pages_of(sample_book(1, "", rules), {.how_to = true}).front();
  };
  EXPECT_THAT(words_on(how_to("percent")), Not(Contains(HasSubstr("hidden"))));
  EXPECT_EQ(how_to("windoku").boards.at(1).labels.size(), 45);
}

TEST(Pictures, AreOfOneSizeAndShowThePreviousAnswerUnderItsOwnRules) {
  Book book = sample_book(2, "Daily", "x");
  book.chapters.push_back({"", {test::sample_entry(3, "anti-knight")}});
  book.chapters[1].entries[0].note =
      "A note that is so much longer than the others that it must be wrapped to two lines";
  const std::vector<Page> pictures =
      lay_out_pictures(book, {.captions = true, .previous_answer = true}, typesetter());
  ASSERT_EQ(pictures.size(), 3);
  EXPECT_EQ(pictures[0].paper.width, pictures[2].paper.width);
  EXPECT_EQ(pictures[0].paper.height, pictures[2].paper.height);
  EXPECT_EQ(pictures[0].boards.size(), 1);
  EXPECT_THAT(words_on(pictures[1]), ElementsAre("Daily", "Day 2", HasSubstr("diagonal"), "Previous answer"));
  EXPECT_THAT(words_on(pictures[2]), Contains(HasSubstr("knight")));
  EXPECT_EQ(pictures[2].boards.at(1).solution, test::sample_entry(2).solution);
  EXPECT_EQ(pictures[2].boards.at(1).rules, parse_rules("x"));
}

TEST(Pictures, ShowGradesNumbersAndCreditsWhenAsked) {
  Book book = sample_book(1, "Daily");
  book.subtitle = "Spring";
  book.author = "Me";
  book.first_number = 57;
  const std::vector<Page> pictures =
      lay_out_pictures(book, {.answers = true, .grades = true, .numbers = true}, typesetter());
  EXPECT_THAT(words_on(pictures.at(0)), ElementsAre("Daily", "Spring", "Me", "Puzzle 57", "Medium"));
  EXPECT_THAT(words_on(pictures.at(1)), ElementsAre("Daily", "Spring", "Me", "Answer 57"));
  const Page graded = lay_out_pictures(sample_book(1), {.grades = true}, typesetter()).front();
  ASSERT_THAT(words_on(graded), ElementsAre("Medium"));
  EXPECT_GE(graded.texts[0].box.top, 0);
}

TEST(Pictures, StateFamiliarRulesOnlyWhenAsked) {
  EXPECT_THAT(words_on(lay_out_pictures(sample_book(1), {}, typesetter()).front()), IsEmpty());
  EXPECT_THAT(words_on(lay_out_pictures(sample_book(1), {.how_to = true}, typesetter()).front()),
              ElementsAre(StartsWith("Fill")));
}

}  // namespace
}  // namespace windoku::print
