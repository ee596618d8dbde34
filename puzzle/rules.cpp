#include "windoku/puzzle/rules.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/puzzle/rules_builder.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {

namespace {

// A figure that only its houses make impossible is no typing error, but a puzzle with no solution.
std::vector<Diagram> diagrams_of(const FigureContext& context, const Peers& peers) {
  std::vector<Diagram> diagrams;
  for (const Figure& figure : context.figures) {
    for (const Machine& machine : figure.kind().machines(figure, context)) {
      if (!diagrams.emplace_back(machine, peers).can_be_filled()) diagrams.back() = {machine, {}};
      if (!diagrams.back().can_be_filled())
        throw std::invalid_argument("no digits can fill " + figure.name());
      diagrams.back().figure = &figure - context.figures.data();
    }
  }
  return diagrams;
}

}  // namespace

std::string_view name_of(Variant variant) {
  constexpr std::array<std::string_view, 5> kNames = {"windoku", "classic", "x", "windoku-x", "composed"};
  return kNames.at(static_cast<std::size_t>(variant));
}

std::string_view name_of(HouseKind kind) { return describe(kind).name; }

bool House::is_pair() const { return describe(kind).is_pair; }

std::string House::name() const {
  const std::string kind_name(name_of(kind));
  if (is_pair()) return "the " + kind_name + ' ' + cells.first().name() + '-' + (*++cells.begin()).name();
  return shapes_of(kind).size() == 1 ? "the " + kind_name : kind_name + ' ' + std::to_string(number);
}

// Made once, since every record that names no rules asks for them.
// These four are never freed, so that the copies made for each puzzle need no count that threads share.
Rules::Rules(Variant variant) {
  static const auto& made = *new std::array{parse_rules("windoku"), parse_rules("classic"), parse_rules("x"),
                                            parse_rules("windoku-x")};
  if (variant == Variant::composed) throw std::invalid_argument("composed rules come from a RulesBuilder");
  content_ = {std::shared_ptr<void>(), made.at(static_cast<std::size_t>(variant)).content_.get()};
}

Rules::Rules(Content content) {
  std::ranges::sort(content.houses, {},
                    [](const House& house) { return std::pair(house.kind, house.number); });
  for (const Variant variant : kVariants) {
    if (name_of(variant) == content.name) content.variant = variant;
  }
  for (const std::vector<House>* list : {&content.houses, &content.pairs}) {
    for (const House& house : *list) {
      for (const Cell cell : house.cells) content.peers[cell.index()] |= house.cells - CellSet{cell};
    }
  }
  if (!content.diagrams) {
    content.diagrams = std::make_shared<const std::vector<Diagram>>(
        diagrams_of({content.figures, content.houses}, content.peers));
  }
  content_ = std::make_shared<const Content>(std::move(content));
}

Rules Rules::without_hidden_windows() const {
  if (!has(HouseKind::hidden_window)) return *this;
  Content visible = *content_;
  std::erase_if(visible.houses, [](const House& house) { return house.kind == HouseKind::hidden_window; });
  visible.peers = {};
  return Rules(std::move(visible));
}

Rules Rules::with_hidden_windows() const {
  if (std::ranges::count(houses(), HouseKind::window, &House::kind) <
      std::ssize(shapes_of(HouseKind::window)))
    return *this;
  Content all = *content_;
  for (const House& window : shapes_of(HouseKind::hidden_window)) {
    if (std::ranges::count(houses(), window.cells, &House::cells) == 0) all.houses.push_back(window);
  }
  return all.houses.size() == houses().size() ? *this : Rules(std::move(all));
}

Rules Rules::without_figures() const {
  if (figures().empty()) return *this;
  return Rules({content_->plain_name, content_->plain_name, content_->houses, content_->pairs});
}

std::string Rules::short_name() const {
  if (figures().size() <= 1) return name();
  return content_->plain_name + " with " + std::to_string(figures().size()) + " figures";
}

CellSet Rules::cells_in(HouseKind kind) const {
  CellSet cells;
  for (const House& house : describe(kind).is_pair ? pairs() : houses()) {
    if (house.kind == kind) cells |= house.cells;
  }
  return cells;
}

std::vector<Clash> Rules::clashes(const Grid& grid) const {
  std::array<CellSet, kSide> places;
  for (const auto [cell, digit] : grid.clues()) places[digit.index()].insert(cell);
  std::vector<Clash> clashes;
  for (const std::span<const House> list : {houses(), pairs()}) {
    for (const House& house : list) {
      for (const Digit digit : kDigits) {
        const CellSet cells = places[digit.index()] & house.cells;
        if (!cells.empty() && !cells.is_single()) clashes.push_back({house, digit, cells});
      }
    }
  }
  return clashes;
}

std::vector<Figure> Rules::broken_figures(const Grid& grid) const {
  std::vector<Figure> broken;
  for (const Diagram& diagram : diagrams()) {
    const Figure& figure = figures()[diagram.figure];
    if ((broken.empty() || broken.back() != figure) && !diagram.admits(grid)) broken.push_back(figure);
  }
  return broken;
}

bool Rules::is_solution(const Grid& grid) const {
  return grid.is_full() && clashes(grid).empty() && broken_figures(grid).empty();
}

bool Rules::operator==(const Rules& other) const {
  return content_ == other.content_ || (name() == other.name() && houses().size() == other.houses().size());
}

}  // namespace windoku
