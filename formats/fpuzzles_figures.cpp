#include "windoku/formats/fpuzzles_figures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace windoku {

std::string Spot::name() const { return fmt::format("R{}C{}", row + 1, column + 1); }

std::vector<Cell> cells_seen_from(Spot spot, const Bearing& bearing) {
  std::vector<Cell> cells;
  if (spot.is_inside()) return cells;
  while ((spot = {spot.row + bearing.down, spot.column + bearing.across}).is_inside())
    cells.emplace_back(spot.row, spot.column);
  return cells;
}

LinkKey link_key_of(const FigureKind& kind) {
  const std::size_t colon = kind.link_key.find(':');
  if (colon == std::string_view::npos) return {kind.link_key, ""};
  return {kind.link_key.substr(0, colon), kind.link_key.substr(colon + 1)};
}

bool is_line(const FigureKind& kind) {
  return kind.extent == Extent::line || kind.extent == Extent::pill_and_line ||
         kind.extent == Extent::either_way;
}

int bulb_size(const FigureKind& kind) {
  if (kind.extent == Extent::pill_and_line) return 2;
  return kind.extent == Extent::line && kind.look.last == FigureLook::Sign::arrowhead ? 1 : 0;
}

bool needs_drawing(const FigureKind& kind) {
  constexpr auto kBuiltIn =
      std::to_array<std::string_view>({"arrow", "betweenline", "palindrome", "thermometer"});
  return is_line(kind) && std::ranges::count(kBuiltIn, kind.link_key) == 0;
}

std::optional<std::string> unclear_in_link(const Rules& rules) {
  const bool bars_ratios = std::ranges::count(rules.figures(), "negative-ratio", &Figure::kind_name) > 0;
  for (const Figure& figure : rules.figures()) {
    const std::vector<Cell>& cells = figure.cells();
    // Solvers then bar every ratio that some dot shows.
    if (bars_ratios && figure.kind_name() == "black-dot" && figure.value())
      return "negative-ratio beside " + figure.name();
    // A drawn ring does not show where its stretches start.
    if (figure.kind_name() == "region-sum" && cells.front() == cells.back())
      return figure.name() + ", which is a ring";
    const auto line = cells.begin() + bulb_size(figure.kind());
    if (std::find_first_of(line, cells.end(), cells.begin(), line) != cells.end())
      return figure.name() + ", which runs through its own bulb";
  }
  return std::nullopt;
}

}  // namespace windoku
