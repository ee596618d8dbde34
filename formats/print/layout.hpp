// From a book to its pages. This is geometry alone: nothing here draws or knows a font.
#pragma once

#include <string>
#include <vector>

#include "windoku/formats/print/book.hpp"
#include "windoku/formats/print/page.hpp"

namespace windoku::print {

/// Throws Unprintable, with the reason, unless the design keeps the limits in limits.hpp.
void check(const Design& design);

/// The title page, the chapters and the answers. The first page is a right-hand one. Throws as `check` does.
std::vector<Page> lay_out(const Book& book, const Design& design);

/// One grid with a narrow border, under `title` if there is one: a picture for another document.
Page lay_out_picture(const Grid& clues, const std::optional<Grid>& solution, const std::string& title);

}  // namespace windoku::print
