// From pages to the bytes of a PDF, SVG or PNG file.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "windoku/formats/print/book.hpp"
#include "windoku/formats/print/page.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::print {

class Typesetter;

inline constexpr double kPngPixelsPerInch = 300;

/// Keep one for a whole job, as it holds the fonts. For one thread at a time.
/// Each call throws Unprintable if a text cannot fit its box, and std::runtime_error if Cairo fails.
class Renderer {
 public:
  /// The book gives the rules and the PDF's metadata, and must outlive the renderer.
  explicit Renderer(const Book& book);
  ~Renderer();

  /// With bookmarks and embedded fonts; nothing if the cutoff came first. Requires a page, and one paper.
  std::optional<std::string> pdf(std::span<const Page> pages, const Cutoff& cutoff = {});
  /// Text becomes outlines, so the file needs no font.
  std::string svg(const Page& page);
  std::string png(const Page& page);

  /// The texts drawn so far in which a box stands for a character that no installed font has.
  [[nodiscard]] const std::set<std::string>& texts_lacking_a_font() const;

 private:
  const Book& book_;
  std::unique_ptr<Typesetter> typesetter_;
};

}  // namespace windoku::print
