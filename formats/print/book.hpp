// What is to be printed, and the choices about its form.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "windoku/formats/print/paper.hpp"
#include "windoku/formats/print/words.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku::print {

struct Entry {
  Grid puzzle;
  Grid solution;
  std::string difficulty;  ///< Its key in the book's words, such as "easy".
  Rules rules = Rules();
  std::string note;
};

/// A chapter starts on a new page. Puzzles are numbered through the whole book.
struct Chapter {
  std::string title;  ///< Heads its pages; if it is empty, the book's title does.
  std::vector<Entry> entries;
};

/// Its texts are UTF-8, and are never read as markup.
struct Book {
  std::string title;  ///< A book without one has no title page.
  std::vector<Chapter> chapters;
  Words words;
  std::string front;     ///< The publisher's own pages, as a plain text file holds them.
  std::string subtitle;  ///< These two stand under the title.
  std::string author;
  std::size_t first_number = 1;

  /// Those of all chapters, in order.
  [[nodiscard]] std::vector<const Entry*> entries() const {
    std::vector<const Entry*> all;
    for (const Chapter& chapter : chapters) {
      for (const Entry& entry : chapter.entries) all.push_back(&entry);
    }
    return all;
  }
};

struct Design {
  Paper paper = kA4;
  int per_page = 2;  ///< 1, 2, 4 or 6.
  bool answers = false;
  /// Without it, as many as are easy to read. If it leaves every digit large print, all text is made so.
  std::optional<int> answers_per_page;
  bool how_to = false;
  bool contents = false;
  bool captions = false;
  bool previous_answer = false;
  /// Whether pictures show these, as pages always do.
  bool grades = false;
  bool numbers = false;
};

}  // namespace windoku::print
