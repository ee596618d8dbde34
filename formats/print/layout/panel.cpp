#include "windoku/formats/print/layout/panel.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <string_view>

#include "windoku/formats/print/figures.hpp"

namespace windoku::print {
namespace {

// As shares of the board's side.
constexpr double kAsideShare = 0.42;
constexpr double kAsideGapShare = 0.05;

// As multiples of the text's size.
constexpr double kNameHeight = 1.65;
constexpr double kTextGap = 0.45;

// A longer note is set smaller or refused, so that one of them cannot shrink every board of the book.
constexpr int kMostNoteLines = 4;
constexpr int kAnyLines = 1000;

// Each new size costs a search among the installed fonts.
double in_half_points(double size) { return std::round(2 * size) / 2; }

// Measuring thousands of notes again and again would take longer than drawing them.
std::vector<std::string> longest(std::span<const Panel> panels, std::string Panel::*text) {
  constexpr std::size_t kMeasured = 40;
  std::set<std::pair<std::size_t, std::string_view>> by_length;
  for (const Panel& panel : panels) {
    by_length.emplace((panel.*text).size(), panel.*text);
    if (by_length.size() > kMeasured) by_length.erase(by_length.begin());
  }
  std::vector<std::string> texts;
  texts.reserve(by_length.size());
  for (const auto& [length, words] : by_length) texts.emplace_back(words);
  return texts;
}

}  // namespace

double PanelShape::width() const { return aside == 0 ? side : side + kAsideGapShare * side + aside; }

PanelSetter::PanelSetter(std::span<const Panel> panels, double least_text, const Typesetter& typesetter)
    : least_text_(least_text),
      typesetter_(typesetter),
      has_names_(std::ranges::any_of(
          panels, [](const Panel& panel) { return !panel.name.empty() || !panel.grade.empty(); })),
      has_previous_(
          std::ranges::any_of(panels, [](const Panel& panel) { return panel.previous.has_value(); })),
      notes_(longest(panels, &Panel::note)),
      rules_(longest(panels, &Panel::rules)),
      references_(longest(panels, &Panel::reference)) {}

// With the gap that parts it from the board.
double PanelSetter::height_of(const std::string& words, double width, double size, int most_lines) const {
  if (words.empty()) return 0;
  return std::min(typesetter_.extent_of({words, {.width = width}, size}).height,
                  most_lines * kLeading * size) +
         kTextGap * size;
}

PanelShape PanelSetter::shape_for(double side, bool wants_aside) const {
  const double name_size = std::max(least_text_, in_half_points(std::clamp(side / 18, 8.5, 14.0)));
  PanelShape shape = {.side = side,
                      .aside = has_previous_ || wants_aside
                                   ? std::max(kAsideShare * side, side_for(least_text_, kAnswerDigitShare))
                                   : 0,
                      .name_size = name_size,
                      .small_size = std::max(least_text_, in_half_points(0.75 * name_size))};
  const auto tallest = [&](const std::vector<std::string>& texts, double width, double size, int most_lines) {
    double height = 0;
    for (const std::string& words : texts)
      height = std::max(height, height_of(words, width, size, most_lines));
    return height;
  };
  shape.above =
      (has_names_ ? kNameHeight * name_size : 0) + tallest(notes_, shape.width(), name_size, kMostNoteLines);
  const double room_aside = has_previous_ ? side - shape.aside - kNameHeight * shape.small_size : side;
  shape.has_rules_aside =
      shape.aside > 0 && tallest(rules_, shape.aside, shape.small_size, kAnyLines) <= room_aside;
  shape.below = (shape.has_rules_aside ? 0 : tallest(rules_, shape.width(), shape.small_size, kAnyLines)) +
                tallest(references_, side, shape.small_size, kMostNoteLines);
  return shape;
}

PanelShape PanelSetter::shape_within(double width, double height) const {
  const PanelShape plain = largest(width, height, false);
  const PanelShape wide = largest(width, height, true);
  // Rules beside the board leave it more height. Without that gain, it looks better centred.
  return wide.side > 1.05 * plain.side ? wide : plain;
}

PanelShape PanelSetter::largest(double width, double height, bool wants_aside) const {
  constexpr double kLeastStep = 0.5;
  // A narrower board may wrap its texts to more lines, so close in from above.
  for (double side = std::min(width, height); side > kSide;) {
    const PanelShape shape = shape_for(side, wants_aside);
    const double excess = std::max(shape.width() - width, shape.height() - height);
    if (excess <= 0) return shape;
    side -= std::max(excess / 2, kLeastStep);
  }
  return {};
}

void PanelSetter::place(const Panel& panel, const PanelShape& shape, double left, double top,
                        Page& page) const {
  const auto write = [&](const std::string& words, Box box, double size, Weight weight, Align align) {
    if (!words.empty()) page.texts.push_back({words, box, size, weight, align});
  };
  const Box board = {left, top + shape.above, shape.side, shape.side};
  page.boards.push_back(placed(panel.board, board, least_text_));

  const double note = height_of(panel.note, shape.width(), shape.name_size, kMostNoteLines);
  const double name_height = kNameHeight * shape.name_size;
  Box name = {left, board.top - note - name_height, shape.side, name_height};
  if (!panel.grade.empty()) {
    const double wanted = typesetter_.extent_of({panel.name, name, shape.name_size, Weight::bold}).width;
    name.width = panel.name.empty() ? 0 : std::min(wanted + shape.name_size / 2, 0.6 * shape.side);
  }
  write(panel.name, name, shape.name_size, Weight::bold, Align::left);
  write(panel.grade, {name.right(), name.top, shape.side - name.width, name.height}, shape.name_size,
        Weight::regular, panel.name.empty() ? Align::left : Align::right);
  write(panel.note, {left, board.top - note, shape.width(), note - kTextGap * shape.name_size},
        shape.name_size, Weight::regular, Align::left);

  double bottom = board.bottom();
  const auto write_below = [&](const std::string& words, double width, int most_lines, Align align) {
    const double gap = kTextGap * shape.small_size;
    const double height = height_of(words, width, shape.small_size, most_lines);
    write(words, {left, bottom + gap, width, height - gap}, shape.small_size, Weight::regular, align);
    bottom += height;
  };
  const double side = shape.aside;
  const Box previous = {left + shape.width() - side, board.bottom() - side, side, side};
  if (shape.has_rules_aside) {
    const double height =
        height_of(panel.rules, side, shape.small_size, kAnyLines) - kTextGap * shape.small_size;
    write(panel.rules, {previous.left, board.top, side, height}, shape.small_size, Weight::regular,
          Align::left);
  } else {
    write_below(panel.rules, shape.width(), kAnyLines, Align::left);
  }
  write_below(panel.reference, shape.side, kMostNoteLines, Align::right);

  if (!panel.previous) return;
  const double label = kNameHeight * shape.small_size;
  page.boards.push_back(placed(*panel.previous, previous, least_text_));
  write(panel.previous_name, {previous.left, previous.top - label, side, label}, shape.small_size,
        Weight::bold, Align::left);
}

}  // namespace windoku::print
