#include "windoku/formats/read/links/figures_input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "windoku/formats/fpuzzles_figures.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/number.hpp"

namespace windoku {
namespace figures_input {
namespace {

using Tree = LinkDraft::Tree;
using Path = std::vector<Cell>;

// Any other member may change the rule.
constexpr auto kMembers = std::to_array<std::string_view>(
    {"cell", "cells", "lines", "direction", "value", "values", "fontC", "outlineC"});
// Their rule is about a line as a whole, so branches may count as one line or as several.
constexpr auto kUnbranched = std::to_array<std::string_view>({"renban", "regionsumline"});

void require(bool holds, std::string_view otherwise) {
  if (!holds) throw std::invalid_argument(std::string(otherwise));
}

Spot spot_named(const Tree& name) {
  const std::string text = lower_case(name.get<std::string>());
  const std::size_t middle = text.find('c');
  require(text.starts_with('r') && middle != std::string::npos, "a cell is not named as R1C1 is");
  const std::optional<int> row = parse_number<int>(text.substr(1, middle - 1));
  const std::optional<int> column = parse_number<int>(text.substr(middle + 1));
  const auto is_near = [](std::optional<int> line) { return line && *line >= 0 && *line <= kSide + 1; };
  require(is_near(row) && is_near(column), "a cell lies outside the grid");
  return {row.value() - 1, column.value() - 1};
}

Cell cell_named(const Tree& name) {
  const Spot spot = spot_named(name);
  require(spot.is_inside(), "a cell lies outside the grid");
  return {spot.row, spot.column};
}

Path path_named(const Tree& names) {
  Path cells;
  for (const Tree& name : names) cells.push_back(cell_named(name));
  return cells;
}

std::optional<int> value_in(const Tree& entry, const FigureKind& kind) {
  const char* key = kind.value.lists_digits ? "values" : "value";
  require(!has_set(entry, kind.value.lists_digits ? "value" : "values"), "its value has the wrong form");
  if (!has_set(entry, key)) {
    require(!kind.value.is_needed, "one has no value");
    return std::nullopt;
  }
  std::string text = text_of_value(entry[key]);
  if (kind.value.lists_digits) {
    std::erase(text, '\n');
    require(text.size() == entry[key].size() && !text.starts_with('0'), "a value is no digit");
  } else if (kind.look.first == FigureLook::Sign::roman_numeral) {
    text = lower_case(text);
    require(text == "x" || text == "v", "a value is neither X nor V");
    return text == "x" ? 10 : 5;
  }
  const std::optional<int> value = parse_number<int>(trimmed(text));
  require(value.has_value(), "a value is no whole number");
  return value;
}

// The sites draw it by its spot and direction, so any list of cells must agree with those.
Path path_from_outside(const Tree& entry) {
  const Spot spot = spot_named(entry.at("cell"));
  const std::string direction = has_set(entry, "direction") ? entry["direction"].get<std::string>() : "";
  for (const Bearing& bearing : kBearings) {
    Path cells = cells_seen_from(spot, bearing);
    if (bearing.name != direction || cells.empty()) continue;
    require(!has_set(entry, "cells") || std::ranges::is_permutation(cells, cells_of_entry(entry)),
            "its cells are not those that it points at");
    return cells;
  }
  throw std::invalid_argument("one does not point into the grid from outside");
}

// Each of an arrow's lines starts in the bulb, and sums on its own.
std::vector<Path> lines_in(const Tree& entry, const FigureKind& kind) {
  require(has_set(entry, "lines"), "one has no line");
  Path bulb = bulb_size(kind) > 0 ? cells_of_entry(entry) : Path();
  std::ranges::sort(bulb);
  std::vector<Path> lines;
  CellSet covered;
  for (const Tree& names : entry["lines"]) {
    Path& line = lines.emplace_back(path_named(names));
    const bool meets_another = std::ranges::any_of(line, [&](Cell cell) { return covered.contains(cell); });
    require(!meets_another || std::ranges::count(kUnbranched, kind.link_key) == 0, "a line branches");
    covered |= set_of_cells(line);
    if (bulb.empty()) continue;
    require(!line.empty() && std::ranges::count(bulb, line.front()) > 0, "a line starts outside its bulb");
    line.insert(line.erase(line.begin()), bulb.begin(), bulb.end());
  }
  return lines;
}

std::vector<Path> paths_in(const Tree& entry, const FigureKind& kind) {
  if (is_line(kind)) return lines_in(entry, kind);
  if (kind.extent == Extent::cell) return {Path{cell_named(entry.at("cell"))}};
  if (kind.extent == Extent::diagonal || kind.extent == Extent::row_or_column)
    return {path_from_outside(entry)};
  return {cells_of_entry(entry)};
}

// Kinds that share a key differ in their bulbs.
const FigureKind& kind_of_entry(const std::string& key, const Tree& entry) {
  const auto kind = std::ranges::find_if(figure_kinds(), [&](const FigureKind& each) {
    return each.link_key == key && (bulb_size(each) == 0 || bulb_size(each) == std::ssize(entry.at("cells")));
  });
  require(kind != figure_kinds().end(), "a bulb has neither one cell nor two");
  return *kind;
}

void read_entry(LinkDraft& draft, const std::string& key, const Tree& entry) {
  require(entry.is_object(), "it is no list of figures");
  for (const auto& item : entry.items()) {
    if (is_set(item.value()) && std::ranges::count(kMembers, item.key()) == 0)
      draft.unknown.insert(fmt::format("{} with {}", key, item.key()));
  }
  const FigureKind& kind = kind_of_entry(key, entry);
  if (kind.extent == Extent::area && !has_set(entry, "cells") && draft.take_metadata_cage(entry)) return;
  const std::optional<int> value = value_in(entry, kind);
  for (const Path& cells : paths_in(entry, kind)) draft.add_figure({kind.name, cells, value});
}

void read_entries(LinkDraft& draft, const std::string& key, const Tree& entries) {
  try {
    for (const Tree& entry : entries) read_entry(draft, key, entry);
  } catch (const std::invalid_argument& error) {
    draft.unknown.insert(fmt::format("{} ({})", key, error.what()));
  }
}

// `true`, or a list of names.
void read_grid_rules(LinkDraft& draft, const std::string& key, const Tree& members) {
  for (const Tree& member : members) {
    const std::string wanted = member == true ? key : key + ':' + text_of_value(member);
    const auto kind = std::ranges::find(figure_kinds(), wanted, &FigureKind::link_key);
    if (kind == figure_kinds().end()) {
      draft.unknown.insert(wanted);
    } else {
      draft.add_figure({kind->name, {}});
    }
  }
}

// Whether some line that needs a drawing `fits` these cells, taken from either end.
bool repeats_line(const LinkDraft& draft, const Tree& names, const auto& fits) {
  if (!std::ranges::all_of(names, [](const Tree& name) { return spot_named(name).is_inside(); }))
    return false;
  const Path cells = path_named(names);
  const Path reversed(cells.rbegin(), cells.rend());
  return std::ranges::any_of(draft.figures, [&](const Figure& figure) {
    return needs_drawing(figure.kind()) && (fits(figure, cells) || fits(figure, reversed));
  });
}

// Its marks of origin differ from tool to tool, so only its cells tell. One that repeats nothing, or lies on
// a line that shows anyway, may be a rule that is only drawn.
void read_drawn_lines(LinkDraft& draft, const std::string& key, const Tree& drawings) {
  const auto is_whole = [](const Figure& figure, const Path& cells) { return figure.cells() == cells; };
  const auto is_repeat = [&](const Tree& names) { return repeats_line(draft, names, is_whole); };
  for (const Tree& drawing : drawings) {
    if (!has_set(drawing, "lines") || !std::ranges::all_of(drawing["lines"], is_repeat))
      draft.unknown.insert(key);
  }
}

// We write a line's value between its first two cells.
void read_drawn_texts(LinkDraft& draft, const std::string& key, const Tree& texts) {
  for (const Tree& text : texts) {
    const auto is_value = [&](const Figure& figure, const Path& cells) {
      return figure.value() && text_of_value(text["value"]) == std::to_string(*figure.value()) &&
             std::ranges::equal(cells, std::span(figure.cells()).first(2));
    };
    if (!has_set(text, "cells") || !has_set(text, "value") || !repeats_line(draft, text["cells"], is_value))
      draft.unknown.insert(key);
  }
}

}  // namespace
}  // namespace figures_input

std::vector<LinkDraft::Key> figure_keys() {
  using namespace figures_input;
  std::vector<LinkDraft::Key> keys;
  for (const FigureKind& kind : figure_kinds()) {
    const std::string_view name = link_key_of(kind).name;
    if (std::ranges::count(keys, name, &LinkDraft::Key::name) == 0)
      keys.push_back({name, kind.extent == Extent::whole_grid ? read_grid_rules : read_entries});
  }
  keys.insert(keys.end(), {{kDrawnLinesKey, read_drawn_lines}, {kDrawnTextsKey, read_drawn_texts}});
  return keys;
}

std::vector<Cell> cells_of_entry(const nlohmann::json& entry) {
  return figures_input::path_named(entry.at("cells"));
}

bool take_cell_figure(LinkDraft& draft, Cell cell, const nlohmann::json& name) {
  const auto kind = std::ranges::find(figure_kinds(), lower_case(text_of_value(name)), &FigureKind::link_key);
  if (kind == figure_kinds().end() || kind->extent != Extent::cell) return false;
  draft.add_figure({kind->name, {cell}});
  return true;
}

}  // namespace windoku
