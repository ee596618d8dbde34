// Measures text, and shows text and digits on a Cairo context, through Pango.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "windoku/formats/print/page.hpp"

// As cairo.h has it, which the users of this header need not find.
using cairo_t = struct _cairo;  // NOLINT(readability-identifier-naming)

namespace windoku::print {

/// `text` with U+FFFD for each byte that is not UTF-8, which Cairo and Pango would reject.
std::string valid_utf8(const std::string& text);

/// Holds the fonts, which are slow to load, so keep one for a whole job. For one thread at a time.
class Typesetter {
 public:
  Typesetter();
  ~Typesetter();

  /// The part of its box's width that the text fills at its own size, and the height that it then needs.
  [[nodiscard]] Box extent_of(const Text& text) const;
  /// The lines that it then makes. Only here is a word broken that is wider than the box.
  [[nodiscard]] std::vector<std::string> lines_of(const Text& text) const;

  /// Throws Unprintable if a text of the page overflows its box even at the page's least size.
  void require_fit(const Page& page) const;
  /// Throws likewise.
  void show(cairo_t* canvas, const Text& text, double least_size);
  /// Centres a numeral's ink in the cell. All numerals share a baseline. Throws Unprintable if no font has
  /// it.
  void show(cairo_t* canvas, const std::string& symbols, const Box& cell, double size, Weight weight);

  /// The texts shown so far in which a box stands for a character that no installed font has.
  [[nodiscard]] const std::set<std::string>& texts_lacking_a_font() const { return texts_lacking_a_font_; }

 private:
  class Fonts;

  std::unique_ptr<Fonts> fonts_;
  std::set<std::string> texts_lacking_a_font_;
};

}  // namespace windoku::print
