#include "windoku/formats/write/link_figures.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "windoku/formats/fpuzzles_figures.hpp"
#include "windoku/formats/fpuzzles_keys.hpp"

namespace windoku {
namespace {

// An arrow's line starts in a cell of its bulb: the nearer one, of two.
Json line_entry(const Figure& figure) {
  const std::span<const Cell> bulb = std::span(figure.cells()).first(bulb_size(figure.kind()));
  std::vector<Cell> line(figure.cells().begin() + std::ssize(bulb), figure.cells().end());
  Json entry;
  if (!bulb.empty()) {
    const auto distance = [next = line.front()](Cell cell) {
      return std::abs(cell.row() - next.row()) + std::abs(cell.column() - next.column());
    };
    line.insert(line.begin(), std::ranges::min(bulb, {}, distance));
    entry["cells"] = link_names(bulb);
  }
  entry["lines"].push_back(link_names(line));
  return entry;
}

Json outside_entry(const Figure& figure) {
  const Cell first = figure.cells().front();
  for (const Bearing& bearing : kBearings) {
    const Spot spot{first.row() - bearing.down, first.column() - bearing.across};
    if (cells_seen_from(spot, bearing) != figure.cells()) continue;
    if (bearing.name.empty()) return {{"cell", spot.name()}};
    return {{"cell", spot.name()}, {"cells", link_names(figure.cells())}, {"direction", bearing.name}};
  }
  return {};
}

Json entry_of_figure(const Figure& figure) {
  const Extent extent = figure.kind().extent;
  if (is_line(figure.kind())) return line_entry(figure);
  if (extent == Extent::diagonal || extent == Extent::row_or_column) return outside_entry(figure);
  if (extent == Extent::cell) return {{"cell", link_names(figure.cells()).front()}};
  return {{"cells", link_names(figure.cells())}};
}

void add_figure_value(const FigureKind& kind, int value, Json& entry) {
  if (kind.value.lists_digits) {
    for (const char digit : std::to_string(value)) entry["values"].push_back(digit - '0');
  } else if (kind.look.first == FigureLook::Sign::roman_numeral) {
    entry["value"] = value == 10 ? "X" : "V";
  } else {
    entry["value"] = std::to_string(value);
  }
}

// The colours that players of these sites are used to.
std::string_view link_colour(FigureLook::Ink ink) {
  switch (ink) {
    case FigureLook::Ink::green:
      return "#67F067";
    case FigureLook::Ink::purple:
      return "#F067F0";
    case FigureLook::Ink::blue:
      return "#2ECBFF";
    case FigureLook::Ink::grey:
      return "#B0B0B0";
    case FigureLook::Ink::black:
      break;
  }
  return "#000000";
}

// Tools that know the kind draw it anew, and drop the drawings that name a source.
void add_line_drawing(const Figure& figure, Json& fields) {
  const FigureKind& kind = figure.kind();
  fields[kDrawnLinesKey].push_back({{"lines", Json::array({link_names(figure.cells())})},
                                    {"outlineC", link_colour(kind.look.ink)},
                                    {"width", 0.25},
                                    {kDrawingSourceKey, kind.noun}});
  if (!figure.value()) return;
  fields[kDrawnTextsKey].push_back({{"cells", link_names(std::span(figure.cells()).first(2))},
                                    {"value", std::to_string(*figure.value())},
                                    {"fontC", "#000000"},
                                    {"size", 0.4},
                                    {kDrawingSourceKey, kind.noun}});
}

}  // namespace

Json link_names(std::span<const Cell> cells) {
  Json names;
  for (const Cell cell : cells) names.push_back(Spot{cell.row(), cell.column()}.name());
  return names;
}

void add_link_figure(const Figure& figure, Json& fields) {
  const FigureKind& kind = figure.kind();
  const LinkKey key = link_key_of(kind);
  if (!key.member.empty()) {
    fields[key.name].push_back(key.member);
  } else if (kind.extent == Extent::whole_grid) {
    fields[key.name] = true;
  } else {
    Json entry = entry_of_figure(figure);
    if (figure.value()) add_figure_value(kind, *figure.value(), entry);
    fields[key.name].push_back(entry);
    if (needs_drawing(kind)) add_line_drawing(figure, fields);
  }
}

}  // namespace windoku
