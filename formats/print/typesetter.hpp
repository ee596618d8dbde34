// Text and digits on a Cairo context, through Pango.
#pragma once

#include <pango/pangocairo.h>

#include <array>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include "windoku/formats/print/page.hpp"

namespace windoku::print {

/// `text` with U+FFFD for each byte that is not UTF-8, which Cairo and Pango would reject.
std::string valid_utf8(const std::string& text);

/// Holds the fonts, which are slow to load, so keep one for a whole job. For one thread at a time.
class Typesetter {
 public:
  Typesetter();

  /// Throws Unprintable if the words overflow their box even at the smallest size.
  void show(cairo_t* canvas, const Text& text);
  /// Centres the digit's ink in the cell. All digits share a baseline. Throws Unprintable if no font has it.
  void show(cairo_t* canvas, Digit digit, const Box& cell, double size, Weight weight);

  /// The texts shown so far with a character that no installed font has.
  [[nodiscard]] const std::set<std::string>& texts_lacking_a_font() const { return texts_lacking_a_font_; }

 private:
  struct Unref {
    void operator()(gpointer object) const { g_object_unref(object); }
  };
  template <typename Object>
  using Owned = std::unique_ptr<Object, Unref>;

  struct Figure {
    Owned<PangoLayout> layout;
    double centre_x;
    double centre_y;
  };
  using Figures = std::array<Figure, kSide>;

  [[nodiscard]] Owned<PangoLayout> shape(const std::string& words, double size, Weight weight) const;
  const Figures& figures(double size, Weight weight);

  Owned<PangoFontMap> fonts_;
  Owned<PangoContext> context_;
  std::map<std::pair<double, Weight>, Figures> figures_;
  std::set<std::string> texts_lacking_a_font_;
};

}  // namespace windoku::print
