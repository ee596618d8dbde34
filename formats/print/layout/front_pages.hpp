// The pages before the first puzzle. Each function requires a book with a puzzle.
#pragma once

#include <span>
#include <string>

#include "windoku/formats/print/book.hpp"
#include "windoku/formats/print/layout/galley.hpp"

namespace windoku::print {

struct ContentsLine {
  std::string title;
  std::string puzzles;  ///< Such as "1–60", or empty.
  int page = 0;
};

void add_title_page(Galley& galley, const Book& book);

/// The publisher's own text, if there is any.
void add_front_text(Galley& galley, const Book& book);

void add_contents(Galley& galley, const Book& book, std::span<const ContentsLine> lines);

/// The rules, a worked example and, if some puzzle has them, the hidden windows.
void add_how_to(Galley& galley, const Book& book);

}  // namespace windoku::print
