#include "windoku/formats/print/figures.hpp"

#include <gmock/gmock.h>

#include <set>

#include "windoku/formats/print/marking.hpp"
#include "windoku/formats/print/render.hpp"
#include "windoku/formats/print/wording.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/tests/formats/print/sample_book.hpp"

namespace windoku::print {
namespace {

using test::pages_of;
using test::sample_book;
using test::words_on;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

Book book_under(const std::vector<std::string>& figures, const std::string& title = "") {
  Book book = sample_book(0, title);
  for (const std::string& each : figures)
    book.chapters[0].entries.push_back(test::sample_entry(1, "windoku+" + each));
  return book;
}

Book two_killers(const std::string& title = "") {
  return book_under({"killer:r1c1r1c2=12", "killer:r5c5r6c5=9"}, title);
}

TEST(PrintedFigures, DifferInGreyAndInEachLanguage) {
  std::set<std::string> pictures;
  std::set<std::string> sentences;
  std::size_t drawn = 0;
  for (const FigureKind& kind : figure_kinds()) {
    for (const char* language : test::kLanguages)
      sentences.insert(rule_of(kind, Words(words_file(language))));
    if (kind.extent == Extent::whole_grid) continue;
    const Page page = {.paper = {90, 60}, .samples = {{{0, 0, 90, 60}, sample_of(kind)}}};
    pictures.insert(render_png(page, test::typesetter()));
    ++drawn;
  }
  EXPECT_EQ(pictures.size(), drawn);
  EXPECT_EQ(sentences.size(), figure_kinds().size() * test::kLanguages.size());
}

TEST(PrintedFigures, AllFitOnePuzzleAndItsFrontPages) {
  RulesBuilder builder;
  for (const FigureKind& kind : figure_kinds()) builder.add_figure(sample_of(kind));
  Book book = sample_book(1, "All", builder.build().name());
  for (const char* language : test::kLanguages) {
    book.words = Words(words_file(language));
    for (const Page& page : pages_of(book, {.per_page = 1, .how_to = true}))
      EXPECT_NO_THROW(test::typesetter().require_fit(page)) << language;
  }
}

TEST(PrintedFigures, NameABookOnlyIfAllItsPuzzlesAreOfOneSort) {
  EXPECT_EQ(description(two_killers()), "2 Killer Windoku puzzles");
  EXPECT_EQ(description(book_under({"white-dot:r1c1r1c2", "black-dot:r1c1r1c2"})),
            "2 Kropki Windoku puzzles");
  EXPECT_EQ(description(book_under({"killer:r1c1r1c2=12", "x"})), "2 Windoku puzzles");
  EXPECT_EQ(description(book_under({"killer:r1c1r1c2=12+odd:r1c1"})), "1 Windoku puzzle");
}

TEST(PrintedFigures, AreToldOnceWherePuzzlesDifferOnlyInThem) {
  const std::vector<Page> pages = pages_of(two_killers("Title"));
  EXPECT_THAT(words_on(pages.front()), Contains(HasSubstr("dashed cage")));
  EXPECT_THAT(words_on(pages.back()), Not(Contains(HasSubstr("cage"))));
  EXPECT_THAT(words_on(pages_of(two_killers()).back()), Contains(HasSubstr("dashed cage")));
  EXPECT_THAT(common_rules(book_under({"white-dot:r1c1r1c2", "black-dot:r1c1r1c2"})).value(),
              testing::AllOf(HasSubstr("white dot"), HasSubstr("black dot"), HasSubstr("Not every pair")));
  EXPECT_EQ(common_rules(book_under({"white-dot:r1c1r1c2", "white-dot:r1c1r1c2+non-consecutive"})),
            std::nullopt);
}

TEST(PrintedFigures, HaveAKeyInTheHowToButStayOutOfItsExample) {
  const Page page = pages_of(two_killers(), {.how_to = true}).front();
  ASSERT_EQ(page.samples.size(), 1);
  EXPECT_EQ(page.samples[0].figure.kind_name(), "killer");
  EXPECT_EQ(page.boards.front().rules, Rules());
}

TEST(PrintedFigures, NeverTakeASumUnderTheLeastSize) {
  const auto answer = [](const Design& design) { return pages_of(two_killers(), design).back(); };
  EXPECT_EQ(answer({.answers = true}).boards[0].rules, Rules());
  EXPECT_EQ(answer({.answers = true, .answers_per_page = 6}).boards[0].rules.figures().size(), 1);
  const Page large = answer({.per_page = 1, .answers = true, .answers_per_page = 4});
  EXPECT_EQ(large.least_text, kLargePrint);
  EXPECT_EQ(large.boards[0].rules, Rules());
  EXPECT_EQ(answer({.per_page = 2, .answers = true, .answers_per_page = 4}).least_text, kSmallestText);
  EXPECT_THAT(
      [] {
        pages_of(two_killers("Title"), {parse_paper("a5"), 4});
      },
      ThrowsMessage<Unprintable>(HasSubstr("the sums and other small clues would be")));
}

TEST(PrintedFigures, LeaveRoomForOutsideClues) {
  const Box grid = placed({.rules = parse_rules("sandwich:r1=5")}, {0, 0, 300, 300}, kSmallestText).box;
  EXPECT_GT(grid.left, 0.7 * grid.width / kSide);
  EXPECT_NEAR(grid.right(), 300, 1e-6);
}

TEST(PrintedFigures, LeaveHousesNoCircleThatCouldPassForOne) {
  const Marking marking = marking_of(parse_rules("windoku+asterisk+odd:r1c1"));
  EXPECT_TRUE(marking.in_circles.empty());
  EXPECT_EQ(marking.badges.at(0).corner, 1);
}

TEST(PrintedFigures, AloneNeedTheirWords) {
  Book book = two_killers();
  book.words = Words(replaced(words_file("nl"), "\nfigure-", "\n#"));
  EXPECT_THAT([&] { pages_of(book); }, ThrowsMessage<Unprintable>(HasSubstr("lack 'figure-killer'")));
  book.chapters = sample_book(1).chapters;
  EXPECT_THAT(words_on(pages_of(book).front()), Contains("Puzzel 1"));
}

}  // namespace
}  // namespace windoku::print
