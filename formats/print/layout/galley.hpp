// The pages of a book as they are filled, one after another and each from the top.
#pragma once

#include <string>
#include <vector>

#include "windoku/formats/print/typesetter.hpp"

namespace windoku::print {

/// A right-hand page; a left-hand one is its mirror image.
///
///   spine |       heading    |
///         |     +---------+  |
///         |     |  body   |  |
///         |     +---------+  |
///         |          footer  |
struct Frame {
  Frame(Paper paper, double least_text, int page_number);

  Box heading;
  Box body;
  Box footer;
  double text_size;
  Align outward;
};

class Galley {
 public:
  Galley(Paper paper, double least_text, const Typesetter& typesetter);

  /// Adds a blank page if the next would be a left-hand one.
  void skip_left_hand();
  /// Adds a page, with a heading and a number unless the heading is empty. Pages that follow on repeat it.
  void start_page(const std::string& heading);
  /// As `start_page`, with a bookmark, and with the heading set large over a rule.
  void start_section(const std::string& heading);

  /// The width and the size for running text.
  [[nodiscard]] double column_width() const;
  [[nodiscard]] double text_size() const;

  /// The next part of the column, on a new page if this one lacks the room. Throws Unprintable if any would.
  Box take(double height);
  /// Leaves a gap of so many lines, unless the page is still empty.
  void skip(double lines);
  /// Running text, which may go on over pages.
  void write(const std::string& words, Weight weight = Weight::regular);

  [[nodiscard]] Frame frame() const { return {paper_, least_text_, page_number()}; }
  [[nodiscard]] int page_number() const { return static_cast<int>(pages_.size()); }
  [[nodiscard]] Page& page() { return pages_.back(); }
  [[nodiscard]] const Typesetter& typesetter() const { return typesetter_; }
  [[nodiscard]] std::vector<Page> pages() && { return std::move(pages_); }

 private:
  Paper paper_;
  double least_text_;
  const Typesetter& typesetter_;
  std::vector<Page> pages_;
  std::string heading_;
  double filled_ = 0;  // of the last page's body
};

}  // namespace windoku::print
