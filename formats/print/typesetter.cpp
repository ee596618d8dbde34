#include "windoku/formats/print/typesetter.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "windoku/formats/text.hpp"

namespace windoku::print {
namespace {

// Pango goes on to any installed font for a character that these lack.
constexpr const char* kFamilies = "Inter,sans-serif";
// Inter would otherwise turn "->" into an arrow and the x of "9x9" into a times sign.
constexpr const char* kLiteralFeatures = "calt=0";
constexpr std::size_t kLongestText = 3000;  // bytes
constexpr double kLineHeight = 1.21;        // Inter's own, as a multiple of its size

struct Unref {
  void operator()(gpointer object) const { g_object_unref(object); }
};
template <typename Object>
using Owned = std::unique_ptr<Object, Unref>;

PangoAlignment alignment_of(Align align) {
  if (align == Align::centre) return PANGO_ALIGN_CENTER;
  return align == Align::left ? PANGO_ALIGN_LEFT : PANGO_ALIGN_RIGHT;
}

// Chinese and Japanese draw the same Han characters differently, and only kana tell the two apart.
// Pango corrects the language by itself for every other script.
PangoLanguage* han_language(const std::string& words) {
  const bool has_kana =
      !is_ascii(words) && g_regex_match_simple(R"([\x{3041}-\x{30FA}])", words.c_str(), {}, {}) != 0;
  return pango_language_from_string(has_kana ? "ja" : "zh-cn");
}

Box in_points(const PangoRectangle& units) {
  return {pango_units_to_double(units.x), pango_units_to_double(units.y), pango_units_to_double(units.width),
          pango_units_to_double(units.height)};
}

Box ink_of(PangoLayout* layout) {
  PangoRectangle ink;
  pango_layout_get_extents(layout, &ink, nullptr);
  return in_points(ink);
}

Box logical_extent(PangoLayout* layout) {
  PangoRectangle extent;
  pango_layout_get_extents(layout, nullptr, &extent);
  return in_points(extent);
}

bool fits(PangoLayout* layout, double width, double height) {
  constexpr double kRounding = 0.01;  // a box may have been cut to this very text
  const Box extent = logical_extent(layout);
  return extent.width <= width + kRounding && extent.height <= height + kRounding;
}

// Narrows wrapped text for as long as it gets no taller, so that no last word is left by itself.
// Returns the new width.
double balance_lines(PangoLayout* layout, double width) {
  const double height = logical_extent(layout).height;
  const double step = width / 40;
  do {
    width -= step;
    pango_layout_set_width(layout, pango_units_from_double(width));
  } while (width > step && fits(layout, width, height));
  pango_layout_set_width(layout, pango_units_from_double(width + step));
  return width + step;
}

[[noreturn]] void refuse_as_too_long(const std::string& words, double least_size) {
  constexpr glong kQuotedCharacters = 30;
  const char* end =
      g_utf8_offset_to_pointer(words.c_str(), std::min(kQuotedCharacters, g_utf8_strlen(words.c_str(), -1)));
  throw Unprintable(
      fmt::format("'{}...' does not fit even at {} pt, the least {}: shorten it or use larger paper",
                  std::string_view(words.c_str(), end), least_size,
                  least_size == kLargePrint ? "in large print" : "that printers ask for"));
}

}  // namespace

std::string valid_utf8(const std::string& text) {
  const std::unique_ptr<char, decltype(&g_free)> valid(g_utf8_make_valid(text.c_str(), -1), &g_free);
  return valid.get();
}

class Typesetter::Fonts {
 public:
  struct Numeral {
    Owned<PangoLayout> layout;
    double centre_x;
    double centre_y;
  };

  Fonts() : map_(pango_cairo_font_map_new()), context_(pango_font_map_create_context(map_.get())) {
    // Hinting and rounding fit text to a screen's pixels; without them every format gets the same page.
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context_.get(), options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
  }

  [[nodiscard]] Owned<PangoLayout> wrap(const Text& text, double size) const {
    Owned<PangoLayout> layout = shape(valid_utf8(text.words), size, text.weight);
    pango_layout_set_width(layout.get(), pango_units_from_double(text.box.width));
    pango_layout_set_alignment(layout.get(), alignment_of(text.align));
    pango_layout_set_spacing(layout.get(), pango_units_from_double((kLeading - kLineHeight) * size));
    return layout;
  }

  [[nodiscard]] Owned<PangoLayout> fit(const Text& text, double least_size) const {
    if (text.words.size() > kLongestText) refuse_as_too_long(valid_utf8(text.words), least_size);
    for (double size = text.size;; size = std::max(least_size, 0.92 * size)) {
      Owned<PangoLayout> layout = wrap(text, size);
      if (fits(layout.get(), text.box.width, text.box.height)) return layout;
      if (size <= least_size) refuse_as_too_long(valid_utf8(text.words), least_size);
    }
  }

  const Numeral& numeral(const std::string& symbols, double size, Weight weight) {
    Numeral& numeral = numerals_[{size, weight, symbols}];
    if (numeral.layout) return numeral;
    Owned<PangoLayout> layout = shape(symbols, size, weight);
    if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0)
      throw Unprintable("no installed font has the digits: install one, such as Inter");
    // An 8 overshoots equally above and below, so its middle is the middle of every lining figure.
    const Box eight = ink_of(shape("8", size, weight).get());
    const Box ink = ink_of(layout.get());
    return numeral = {std::move(layout), ink.left + ink.width / 2, eight.top + eight.height / 2};
  }

 private:
  [[nodiscard]] Owned<PangoLayout> shape(const std::string& words, double size, Weight weight) const {
    Owned<PangoLayout> layout(pango_layout_new(context_.get()));
    pango_layout_set_text(layout.get(), words.c_str(), -1);

    PangoAttrList* style = pango_attr_list_new();
    for (PangoAttribute* attribute :
         {pango_attr_family_new(kFamilies), pango_attr_size_new_absolute(pango_units_from_double(size)),
          pango_attr_weight_new(static_cast<PangoWeight>(weight)),
          pango_attr_font_features_new(kLiteralFeatures), pango_attr_insert_hyphens_new(FALSE),
          pango_attr_language_new(han_language(words))}) {
      pango_attr_list_insert(style, attribute);
    }
    pango_layout_set_attributes(layout.get(), style);
    pango_attr_list_unref(style);
    return layout;
  }

  Owned<PangoFontMap> map_;
  Owned<PangoContext> context_;
  std::map<std::tuple<double, Weight, std::string>, Numeral> numerals_;
};

Typesetter::Typesetter() : fonts_(std::make_unique<Fonts>()) {}

Typesetter::~Typesetter() = default;

Box Typesetter::extent_of(const Text& text) const {
  if (text.words.size() > kLongestText) refuse_as_too_long(valid_utf8(text.words), kSmallestText);
  return logical_extent(fonts_->wrap(text, text.size).get());
}

std::vector<std::string> Typesetter::lines_of(const Text& text) const {
  const std::string whole = valid_utf8(text.words);
  std::vector<std::string> lines;
  // Pango's time grows with the square of a word's length, so it gets a long text piece by piece.
  for (std::string_view rest = whole; !rest.empty();) {
    const char* end = rest.size() <= kLongestText ? rest.end() : g_utf8_prev_char(&rest[kLongestText]);
    Text piece = text;
    piece.words.assign(rest.begin(), end);
    piece.box.width -= text.size / 4;  // a line may come out wider by itself than among the others
    const Owned<PangoLayout> layout = fonts_->wrap(piece, text.size);
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    const int count = pango_layout_get_line_count(layout.get());
    const int complete = end == rest.end() || count == 1 ? count : count - 1;
    for (int index = 0; index < complete; ++index) {
      const PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), index);
      lines.emplace_back(trimmed_end(rest.substr(line->start_index, line->length)));
    }
    rest.remove_prefix(complete == count
                           ? piece.words.size()
                           : pango_layout_get_line_readonly(layout.get(), complete)->start_index);
  }
  return lines;
}

void Typesetter::require_fit(const Page& page) const {
  for (const Text& text : page.texts) std::ignore = fonts_->fit(text, page.least_text);
}

void Typesetter::show(cairo_t* canvas, const Text& text, double least_size) {
  const Box& box = text.box;
  const Owned<PangoLayout> layout = fonts_->fit(text, least_size);
  if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0)
    texts_lacking_a_font_.insert(valid_utf8(text.words));

  const bool balances = text.align == Align::centre && pango_layout_is_wrapped(layout.get()) != 0;
  const double width = balances ? balance_lines(layout.get(), box.width) : box.width;
  cairo_move_to(canvas, box.left + (box.width - width) / 2,
                box.top + (box.height - logical_extent(layout.get()).height) / 2);
  pango_cairo_show_layout(canvas, layout.get());
}

void Typesetter::show(cairo_t* canvas, const std::string& symbols, const Box& cell, double size,
                      Weight weight) {
  const Fonts::Numeral& numeral = fonts_->numeral(symbols, size, weight);
  cairo_move_to(canvas, cell.left + cell.width / 2 - numeral.centre_x,
                cell.top + cell.height / 2 - numeral.centre_y);
  pango_cairo_show_layout(canvas, numeral.layout.get());
}

}  // namespace windoku::print
