#include "windoku/formats/print/words.hpp"

#include <gmock/gmock.h>

#include <set>

#include "windoku/formats/print/picture_names.hpp"
#include "windoku/formats/print/plain_text.hpp"
#include "windoku/formats/print/wording.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/tests/formats/print/sample_book.hpp"

namespace windoku::print {
namespace {

using test::sample_book;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Words, AreReadAsAnEditorSavesThem) {
  const std::string saved = "\uFEFF" + replaced(replaced(words_file("NL"), "\n", " \r\n"), " = ", "\t=");
  EXPECT_EQ(Words(saved)("puzzle", {{"number", "7"}}), "Puzzel 7");
}

TEST(Words, MayLeaveTheRestToALanguage) {
  const Words words("puzzle = Nr. {number} = {number}", Words(words_file("de")));
  EXPECT_EQ(words("puzzle", {{"number", "{number}"}}), "Nr. {number} = {number}");
  EXPECT_EQ(words("easy"), "Leicht");
}

TEST(Words, AreRefusedWithTheWordAtFault) {
  const auto changed = [](std::string_view old, std::string_view replacement) {
    return replaced(words_file("en"), old, replacement);
  };
  for (const auto& fault : std::vector<std::pair<std::string, std::string>>{
           {changed("easy = Easy\nmedium = Medium\n", ""), "lack 'easy', 'medium'"},
           {changed("= Easy", "="), "lack 'easy'"},
           {changed("easy =", "simple ="), "unknown key 'simple'"},
           {changed("medium =", "easy ="), "gives 'easy' a second time"},
           {changed("Puzzle {number}", "Puzzle {nummer}"), "'puzzle' must hold {number}, but holds {nummer}"},
           {changed("= Easy", "= Easy {page}"), "'easy' must hold no blank"},
           {"\neasy: Easy", "line 2 of the words"},
           {"easy = F\xe1"
            "cil",
            "not UTF-8"},
           {std::string(kMostTextBytes + 1, '#'), "longer than"},
       }) {
    EXPECT_THAT([&] { Words{fault.first}; }, ThrowsMessage<Unprintable>(HasSubstr(fault.second)));
  }
  EXPECT_THAT([] { words_file("it"); }, ThrowsMessage<Unprintable>(HasSubstr("de, en, es, fr, nl")));
}

TEST(Wording, ShortensATitleToItsFirstLineOfWords) {
  EXPECT_EQ(short_title(sample_book(1, "\nGraded\r\nVolume 1")), "Graded");
  EXPECT_EQ(short_title(sample_book(1, " ")), "Windoku");
}

TEST(Wording, NamesABookByWhatAllItsPuzzlesHave) {
  EXPECT_EQ(description(sample_book(1, "", "x")), "1 Sudoku X puzzle");
  EXPECT_EQ(description(sample_book(2, "", "percent")), "2 Sudoku puzzles");
  Book book = sample_book(2, "", "windoku+" + test::jigsaw);
  EXPECT_EQ(description(book), "2 Jigsaw Windoku puzzles");
  book.chapters[0].entries.push_back(test::sample_entry(3, "windoku-x"));
  EXPECT_EQ(description(book), "3 Windoku puzzles");
}

TEST(Wording, NamesEachHouseAsItIsDrawn) {
  EXPECT_EQ(
      rules_in_words(parse_rules("windoku-x+asterisk+anti-knight"), {}),
      "Fill the grid so that the digits 1 to 9 appear once in each row, each column, each outlined box, each "
      "shaded window, each marked diagonal and the nine cells with a large circle. Cells a chess knight’s "
      "move apart never hold the same digit.");
}

TEST(Wording, TellsEachRuleApartInEachLanguage) {
  const std::vector<std::string> all_rules = {"classic",
                                              "windoku",
                                              "x",
                                              "windoku-x",
                                              "disjoint",
                                              "asterisk",
                                              "asterisk+girandola",
                                              "windoku+asterisk+girandola",
                                              "anti-knight",
                                              "anti-king",
                                              test::jigsaw,
                                              "house:r1c2r1c3r1c4r2c2r2c3r2c4r3c2r3c3r3c4"};
  std::set<std::string> wordings;
  for (const char* language : test::kLanguages) {
    for (const std::string& rules : all_rules)
      wordings.insert(rules_in_words(parse_rules(rules), Words(words_file(language))));
  }
  EXPECT_EQ(wordings.size(), test::kLanguages.size() * all_rules.size());
}

TEST(PlainText, JoinsOnlyTheLinesThatAnEditorWrapped) {
  const std::string first = "This foreword was typed in an editor that breaks";
  const std::string notice = "Copyright 2027 The Rainy Day Puzzle Press. All rights reserved.";
  EXPECT_THAT(unwrapped(lines_of_file(first + "\r\nlong lines.\r\n\r\n" + notice +
                                          "\rISBN\x1b"
                                          "1\fby\nme\n",
                                      "")),
              ElementsAre(first + " long lines.", "", notice, "ISBN 1", kPageBreak, "by", "me"));
}

TEST(PictureNames, AreSafeAndNeverAlike) {
  Book book = sample_book(0);
  for (const std::string& note :
       std::vector<std::string>{"2027-01-04", "../../etc/x", "Mär 1", "MA\u0308R/1", "mär-1-2", "", "07",
                                "?*", "a", "a answer", "b answer", "b", std::string(300, 'n')})
    book.chapters[0].entries.push_back({.note = note});
  EXPECT_THAT(tags_from_notes(book),
              ElementsAre("-2027-01-04", "-etc-x", "-Mär-1", "-MA\u0308R-1-2", "-mär-1-2-2", "-06", "-07",
                          "-08", "-a", "-a-answer-2", "-b-answer", "-b-2", '-' + std::string(99, 'n')));
}

}  // namespace
}  // namespace windoku::print
