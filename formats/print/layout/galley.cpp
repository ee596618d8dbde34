#include "windoku/formats/print/layout/galley.hpp"

#include <algorithm>
#include <cmath>

namespace windoku::print {

Frame::Frame(Paper paper, double least_text, int page_number) {
  const double short_side = std::min(paper.width, paper.height);
  const double outer = std::max(0.4 * kInch, 0.075 * short_side);
  const double inner = std::max(0.875 * kInch, outer + 0.3 * kInch);  // enough for the thickest binding
  const bool is_right_hand = page_number % 2 == 1;
  const double left = is_right_hand ? inner : outer;
  const double width = paper.width - inner - outer;
  const double gap = std::clamp(std::round(short_side / 54), 8.5, 14.0);

  text_size = std::max(gap, least_text);
  outward = is_right_hand ? Align::right : Align::left;
  heading = {left, outer - gap / 2, width, 2.6 * text_size};
  footer = {left, paper.height - outer - 1.5 * text_size, width, 1.5 * text_size};
  body = {left, heading.bottom() + gap, width, footer.top - heading.bottom() - 2 * gap};
}

Galley::Galley(Paper paper, double least_text, const Typesetter& typesetter)
    : paper_(paper), least_text_(least_text), typesetter_(typesetter) {}

void Galley::skip_left_hand() {
  if (page_number() % 2 == 1) start_page("");
}

void Galley::start_page(const std::string& heading) {
  pages_.push_back({.paper = paper_, .least_text = least_text_});
  heading_ = heading;
  filled_ = 0;
  if (heading.empty()) return;
  const Frame parts = frame();
  page().texts = {
      {heading, parts.heading, 1.25 * parts.text_size, Weight::medium},
      {std::to_string(page_number()), parts.footer, parts.text_size, Weight::regular, parts.outward}};
}

void Galley::start_section(const std::string& heading) {
  start_page(heading);
  page().bookmarks.push_back({heading});
  // It takes no room from the body, so the grids keep their size and place.
  const Frame parts = frame();
  Box box = parts.heading;
  box.height += 0.7 * (parts.body.top - box.bottom());
  page().texts.front() = {heading, box, 2.4 * parts.text_size, Weight::bold};
  page().lines.push_back({box.left, box.bottom(), box.width, 0});
}

double Galley::column_width() const {
  constexpr double kLongestLine = 38;  // times the size: some 80 letters
  return std::min(frame().body.width, kLongestLine * text_size());
}

double Galley::text_size() const { return std::max(10.0, frame().text_size); }

Box Galley::take(double height) {
  if (height > frame().body.height) throw Unprintable("the front pages do not fit: use larger paper");
  if (filled_ + height > frame().body.height) start_page(heading_);
  const Box body = frame().body;
  const Box taken = {body.left + (body.width - column_width()) / 2, body.top + filled_, column_width(),
                     height};
  filled_ += height;
  return taken;
}

void Galley::skip(double lines) {
  if (filled_ > 0) filled_ += lines * kLeading * text_size();
}

void Galley::write(const std::string& words, Weight weight) {
  Text text = {words, {.width = column_width()}, text_size(), weight, Align::left};
  for (const std::string& line : typesetter_.lines_of(text)) {
    text.words = line;
    text.box = take(std::max(kLeading * text.size, typesetter_.extent_of(text).height));
    page().texts.push_back(text);
  }
}

}  // namespace windoku::print
