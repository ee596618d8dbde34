// From pages to the bytes of a PDF, SVG or PNG file.
// Each call throws Unprintable if a text cannot fit its box, and std::runtime_error if Cairo fails.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "windoku/formats/print/book.hpp"
#include "windoku/formats/print/page.hpp"
#include "windoku/formats/print/typesetter.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::print {

inline constexpr double kPngPixelsPerInch = 300;

/// With the book's metadata, bookmarks and embedded fonts; nothing if the cutoff came first. Requires a page,
/// and one paper.
std::optional<std::string> render_pdf(const Book& book, std::span<const Page> pages, Typesetter& typesetter,
                                      const Cutoff& cutoff = {});

/// Text becomes outlines, so the file needs no font.
std::string render_svg(const Page& page, Typesetter& typesetter);

std::string render_png(const Page& page, Typesetter& typesetter);

}  // namespace windoku::print
