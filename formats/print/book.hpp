// What is to be printed, and the choices about its form.
#pragma once

#include <string>
#include <vector>

#include "windoku/formats/print/paper.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku::print {

struct Entry {
  Grid puzzle;
  Grid solution;
  std::string difficulty;  ///< Shown as it is; may be empty.
};

/// A chapter starts on a new page. Puzzles are numbered through the whole book.
struct Chapter {
  std::string title;  ///< Heads its pages; if it is empty, the book's title does.
  std::vector<Entry> entries;
};

struct Book {
  Rules rules;
  std::string title;  ///< UTF-8, never read as markup. A book without one has no title page.
  std::vector<Chapter> chapters;

  [[nodiscard]] int puzzle_count() const {
    std::size_t count = 0;
    for (const Chapter& chapter : chapters) count += chapter.entries.size();
    return static_cast<int>(count);
  }
};

struct Design {
  Paper paper = kA4;
  int per_page = 2;  ///< 1, 2, 4 or 6.
  bool answers = false;
};

}  // namespace windoku::print
