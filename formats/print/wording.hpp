// The sentences that a book makes from its words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "windoku/formats/print/book.hpp"

namespace windoku::print {

/// The first line of the book's title or, without one, the name of its kind of puzzle.
std::string short_title(const Book& book);

/// For a window's bar or a catalogue: that, and any subtitle after a colon.
std::string long_title(const Book& book);

/// "200 Windoku puzzles".
std::string description(const Book& book);

/// How to play, with each house and figure named as it is drawn. Throws as `marking_of` does.
std::string rules_in_words(const Rules& rules, const Words& words);

/// The part of that which no drawing shows; often empty.
std::string unseen_rules_in_words(const Rules& rules, const Words& words);

/// The kinds of figure that some grid of the book shows, and the sentence for one.
std::vector<const FigureKind*> drawn_kinds(const Book& book);
std::string rule_of(const FigureKind& kind, const Words& words);

enum class Drawn { told, left_to_key };

/// The rules in words, if one text is right for every puzzle of the book. It may tell of a few kinds of
/// figure that only some of them show.
std::optional<std::string> common_rules(const Book& book, Drawn figures = Drawn::told);

/// Whether a player knows the rules at sight: boxes, with all or none of the windows and of the diagonals,
/// and no figure.
bool are_familiar(const Rules& rules);

}  // namespace windoku::print
