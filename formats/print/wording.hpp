// The words that a book says about itself.
#pragma once

#include <string>

#include "windoku/formats/print/book.hpp"

namespace windoku::print {

/// The first line of the book's title or, without one, the name of its kind of puzzle.
std::string short_title(const Book& book);

/// "200 Windoku puzzles".
std::string description(const Book& book);

/// How to play, in two sentences.
std::string rules_in_words(const Rules& rules);

}  // namespace windoku::print
