// The sentences that a book makes from its words.
#pragma once

#include <optional>
#include <string>

#include "windoku/formats/print/book.hpp"

namespace windoku::print {

/// The first line of the book's title or, without one, the name of its kind of puzzle.
std::string short_title(const Book& book);

/// "200 Windoku puzzles".
std::string description(const Book& book);

/// How to play, with each house named as it is drawn. Throws as `marking_of` does.
std::string rules_in_words(const Rules& rules, const Words& words);

/// The part of that which no drawing shows; often empty.
std::string moves_in_words(const Rules& rules, const Words& words);

/// The rules in words, if they read the same for every puzzle of the book.
std::optional<std::string> common_rules(const Book& book);

/// Whether a player knows the rules at sight: boxes, with all or none of the windows and of the diagonals.
bool are_familiar(const Rules& rules);

}  // namespace windoku::print
