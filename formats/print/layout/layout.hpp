// From a book to its pages or pictures. Nothing here draws; the typesetter only measures.
// Each call throws Unprintable, with the reason, if it cannot keep the limits in limits.hpp.
#pragma once

#include <vector>

#include "windoku/formats/print/book.hpp"
#include "windoku/formats/print/typesetter.hpp"

namespace windoku::print {

/// Refuses a design that no book would fit.
void check(const Design& design, const Typesetter& typesetter);

/// The front pages, the chapters and the answers. The first page is a right-hand one. Requires a puzzle.
std::vector<Page> lay_out(const Book& book, const Design& design, const Typesetter& typesetter);

/// A picture of each puzzle, all of one size, for another document. If the design has answers, each puzzle's
/// follows it.
std::vector<Page> lay_out_pictures(const Book& book, const Design& design, const Typesetter& typesetter);

}  // namespace windoku::print
