#include "windoku/service/reports/figure_report.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "windoku/formats/figure_drawing.hpp"

namespace windoku::service {
namespace {

constexpr auto kInkNames = std::to_array<std::string_view>({"black", "grey", "green", "purple", "blue"});
constexpr auto kToneNames = std::to_array<std::string_view>({"none", "paper", "pale", "full"});
constexpr auto kExtentNames =
    std::to_array<std::string_view>({"whole_grid", "area", "cell", "line", "pill_and_line", "either_way",
                                     "neighbours", "corner", "diagonal", "row_or_column"});

// Finer than any screen shows.
double shortened(double length) { return std::round(length * 1e4) / 1e4; }

Json point_json(Point point) { return {shortened(point.x), shortened(point.y)}; }

Json shapes_json(const std::vector<Shape>& shapes) {
  Json list = Json::array();
  for (const Shape& shape : shapes) {
    Json& json = list.emplace_back();
    for (const Point point : shape.points) json["points"].push_back(point_json(point));
    if (shape.radius > 0) json["radius"] = shortened(shape.radius);
    if (shape.fill != Tone::none) json["fill"] = kToneNames.at(static_cast<std::size_t>(shape.fill));
    if (shape.line == Tone::none) continue;
    json["line"] = kToneNames.at(static_cast<std::size_t>(shape.line));
    json["width"] = shape.width;
    if (shape.gap > 0) json["dashes"] = point_json({shape.dash, shape.gap});
  }
  return list;
}

Json drawing_json(const FigureDrawing& drawing) {
  Json json = {{"ink", kInkNames.at(static_cast<std::size_t>(drawing.ink))},
               {"under", shapes_json(drawing.under)},
               {"over", shapes_json(drawing.over)},
               {"labels", Json::array()}};
  for (const auto& [text, centre, size, is_reversed] : drawing.labels) {
    json["labels"].push_back({{"text", text}, {"centre", point_json(centre)}, {"size", size}});
    if (is_reversed) json["labels"].back()["reversed"] = true;
  }
  if (drawing.headed_cell) json["headed_cell"] = drawing.headed_cell->name();
  return json;
}

Json margins_json(std::span<const FigureDrawing> drawings) {
  const Margins margins = margins_of(drawings);
  return point_json({margins.before, margins.after});
}

// Without its cells, so that figures which say the same can share it.
Json layers_json(const Diagram& diagram) {
  Json layers = Json::array();
  for (const Diagram::Layer& layer : diagram.layers) {
    Json& edges = layers.emplace_back(Json::array());
    for (const auto& [from, to, digits] : layer.edges) edges.insert(edges.end(), {from, to, digits.bits()});
  }
  return layers;
}

Json kind_json(const FigureKind& kind) {
  const std::vector<FigureDrawing> sample = drawings_of(std::array{sample_of(kind)});
  Json json = {{"name", kind.name},
               {"noun", kind.noun},
               {"rule", kind.rule},
               {"extent", kExtentNames.at(static_cast<std::size_t>(kind.extent))},
               {"fewest_cells", kind.fewest_cells},
               {"most_cells", kind.most_cells},
               {"sample", drawing_json(sample.front())}};
  const ValueRule& rule = kind.value;
  if (rule.most < rule.least) return json;
  json["value"] = {{"least", rule.least},
                   {"most", rule.most},
                   {"step", rule.step},
                   {"needed", rule.is_needed},
                   {"lists_digits", rule.lists_digits}};
  if (rule.usual) json["value"]["usual"] = *rule.usual;
  return json;
}

}  // namespace

void add_figures(const Rules& rules, Json& record) {
  const std::vector<FigureDrawing> drawings = drawings_of(rules.figures());
  Json figures = Json::array();
  Json kinds = Json::array();
  for (const Figure& figure : rules.figures()) {
    if (kinds.empty() || kinds.back()["name"] != figure.kind_name())
      kinds.push_back(kind_json(figure.kind()));
    Json cells = Json::array();
    for (const Cell cell : figure.cells()) cells.push_back(cell.name());
    figures.push_back({{"spelling", figure.spelling()},
                       {"name", figure.name()},
                       {"kind", figure.kind_name()},
                       {"cells", cells},
                       {"drawing", drawing_json(drawings[figures.size()])},
                       {"checks", Json::array()}});
  }
  Json diagrams = Json::array();
  for (const Diagram& diagram : rules.diagrams()) {
    Json layers = layers_json(diagram);
    const auto place =
        static_cast<std::size_t>(std::find(diagrams.begin(), diagrams.end(), layers) - diagrams.begin());
    if (place == diagrams.size()) diagrams.push_back(std::move(layers));
    Json cells = Json::array();
    for (const Diagram::Layer& layer : diagram.layers) cells.push_back(layer.cell.name());
    figures[diagram.figure]["checks"].push_back({{"cells", cells}, {"diagram", place}});
  }
  record["figures"] = std::move(figures);
  record["diagrams"] = std::move(diagrams);
  record["kinds"] = std::move(kinds);
  record["margins"] = margins_json(drawings);
}

Json figure_kinds_json() {
  Json kinds = Json::array();
  for (const FigureKind& kind : figure_kinds()) kinds.push_back(kind_json(kind));
  return kinds;
}

}  // namespace windoku::service
