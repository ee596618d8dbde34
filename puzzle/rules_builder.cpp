#include "windoku/puzzle/rules_builder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>

#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace {

constexpr std::string_view kHousePrefix = "house:";
constexpr std::string_view kJigsawPrefix = "jigsaw:";

struct NamedHouses {
  std::string_view name;
  std::vector<House> houses;
};

std::vector<House> all_of(std::initializer_list<HouseKind> kinds) {
  std::vector<House> houses;
  for (const HouseKind kind : kinds) std::ranges::copy(shapes_of(kind), std::back_inserter(houses));
  return houses;
}

// A name is given to rules only if it tells of a house that no earlier name has.
const std::vector<NamedHouses>& named_houses() {
  using enum HouseKind;
  static const std::vector<NamedHouses> table = [] {
    std::vector<NamedHouses> named = {{"windoku-x", all_of({window, diagonal})}};
    for (const KindOfHouse& each : kinds_of_house()) {
      if (!each.rule.empty() && !each.is_pair) named.push_back({each.rule, all_of({each.kind})});
      if (each.kind == diagonal)
        named.push_back(
            {"percent", {shapes_of(window).front(), shapes_of(window).back(), shapes_of(diagonal).back()}});
    }
    return named;
  }();
  return table;
}

std::string names_of_rules() {
  std::string names = "classic";
  for (const NamedHouses& each : named_houses()) (names += ", ") += each.name;
  for (const KindOfHouse& each : kinds_of_house()) {
    if (each.is_pair) (names += ", ") += each.rule;
  }
  return names;
}

std::string names_of_figures() {
  std::vector<std::string_view> names;
  std::ranges::transform(figure_kinds(), std::back_inserter(names), &FigureKind::name);
  return fmt::to_string(fmt::join(names, ", "));
}

std::string joined(const std::vector<std::string>& names) {
  return names.empty() ? "classic" : fmt::to_string(fmt::join(names, "+"));
}

bool reads_earlier(CellSet one, CellSet other) { return std::ranges::lexicographical_compare(one, other); }

CellSet parse_cells(std::string_view text) {
  const std::optional<std::vector<Cell>> list = parse_cell_list(text);
  if (!list)
    throw std::invalid_argument(fmt::format("a house lists its cells as in r1c1r1c5, not '{}'", text));
  CellSet cells;
  for (const Cell cell : *list) {
    if (cells.contains(cell)) throw std::invalid_argument(fmt::format("a house names {} twice", cell.name()));
    cells.insert(cell);
  }
  return cells;
}

std::string spelling_of(CellSet house) {
  std::string text(kHousePrefix);
  for (const Cell cell : house) text += cell.name();
  return text;
}

std::string spelling_of(std::span<const House> regions) {
  std::string labels(kCellCount, ' ');
  for (const House& region : regions) {
    for (const Cell cell : region.cells) labels[cell.index()] = Digit(region.number).symbol();
  }
  return std::string(kJigsawPrefix) + labels;
}

// Moves the houses that make up a named set from `unnamed` to `houses`, and returns the names.
std::vector<std::string> take_named(std::vector<CellSet>& unnamed, std::vector<House>& houses) {
  const std::vector<CellSet> wanted = unnamed;
  std::vector<std::string> names;
  for (const NamedHouses& named : named_houses()) {
    const auto is_wanted = [&](const House& house) { return std::ranges::count(wanted, house.cells) != 0; };
    if (!std::ranges::all_of(named.houses, is_wanted)) continue;
    const std::size_t before = houses.size();
    for (const House& house : named.houses) {
      if (std::erase(unnamed, house.cells) != 0) houses.push_back(house);
    }
    if (houses.size() > before) names.emplace_back(named.name);
  }
  return names;
}

// A window or a diagonal on its own is still drawn and told as one.
House house_of(CellSet cells, std::span<const House> earlier) {
  for (const House& house : all_of({HouseKind::window, HouseKind::diagonal})) {
    if (house.cells == cells) return house;
  }
  return {HouseKind::extra, static_cast<int>(std::ranges::count(earlier, HouseKind::extra, &House::kind)) + 1,
          cells};
}

}  // namespace

RulesBuilder::RulesBuilder(const Rules& rules) : figures_(rules.figures().begin(), rules.figures().end()) {
  add(rules.without_figures().name());
}

RulesBuilder& RulesBuilder::add(std::string_view names) {
  for (std::size_t start = 0, end = 0; start <= names.size(); start = end + 1) {
    end = std::min(names.find('+', start), names.size());
    add_one(names.substr(start, end - start));
  }
  return *this;
}

void RulesBuilder::add_one(std::string_view name) {
  const auto named =
      std::ranges::find(named_houses(), name == "center-dot" ? "centre-dot" : name, &NamedHouses::name);
  const auto moves = std::ranges::find(kinds_of_house(), name, &KindOfHouse::rule);
  if (named != named_houses().end()) {
    for (const House& house : named->houses) add_house(house.cells);
  } else if (name.starts_with(kHousePrefix)) {
    add_house(parse_cells(name.substr(kHousePrefix.size())));
  } else if (name.starts_with(kJigsawPrefix)) {
    const std::vector<House> earlier = regions_;
    set_regions(parse_regions(name.substr(kJigsawPrefix.size())));
    if (!earlier.empty() && earlier != regions_) throw std::invalid_argument("the rules name two jigsaws");
  } else if (moves != kinds_of_house().end() && moves->is_pair) {
    pairs_.insert(moves->kind);
  } else if (const std::optional<Figure> figure = parse_figure(name)) {
    add_figure(*figure);
  } else if (name != "classic") {
    throw std::invalid_argument(
        fmt::format("a rule is one of {}, house:r1c1r1c5..., jigsaw:LABELS and the figures {}, not '{}'",
                    names_of_rules(), names_of_figures(), name));
  }
}

RulesBuilder& RulesBuilder::add_house(CellSet cells) {
  if (cells.size() != kSide)
    throw std::invalid_argument(fmt::format("a house has nine cells, not {}", cells.size()));
  if (std::ranges::count(houses_, cells) == 0) houses_.push_back(cells);
  return *this;
}

RulesBuilder& RulesBuilder::add_figure(const Figure& figure) {
  if (figures_.size() == kMostFigures && !figures_.contains(figure))
    throw std::invalid_argument(
        fmt::format("the rules have over {} cages, lines, dots and clues", kMostFigures));
  figures_.insert(figure);
  return *this;
}

RulesBuilder& RulesBuilder::set_regions(const Regions& regions) {
  CellSet covered;
  for (const CellSet region : regions) {
    if (region.size() != kSide || region.meets(covered))
      throw std::invalid_argument("a jigsaw has nine regions of nine cells, which do not overlap");
    covered |= region;
  }
  Regions sorted = regions;
  std::ranges::sort(sorted, reads_earlier);
  regions_.clear();
  if (std::ranges::equal(sorted, shapes_of(HouseKind::box), {}, {}, &House::cells)) return *this;
  for (const CellSet region : sorted)
    regions_.push_back({HouseKind::region, static_cast<int>(regions_.size()) + 1, region});
  return *this;
}

Rules RulesBuilder::build() const {
  std::vector<House> houses = all_of({HouseKind::row, HouseKind::column});
  std::ranges::copy(regions_.empty() ? shapes_of(HouseKind::box) : regions_, std::back_inserter(houses));

  std::vector<CellSet> unnamed = houses_;
  std::vector<std::string> names = take_named(unnamed, houses);
  std::ranges::sort(unnamed, reads_earlier);
  for (const CellSet cells : unnamed) {
    if (std::ranges::count(houses, cells, &House::cells) != 0) continue;
    houses.push_back(house_of(cells, houses));
    names.push_back(spelling_of(cells));
  }

  Rules::Content content{.houses = std::move(houses), .figures = {figures_.begin(), figures_.end()}};
  for (const HouseKind kind : pairs_) {
    names.emplace_back(describe(kind).rule);
    std::ranges::copy(shapes_of(kind), std::back_inserter(content.pairs));
  }
  if (!regions_.empty()) names.push_back(spelling_of(regions_));
  content.plain_name = joined(names);
  for (const Figure& figure : figures_) names.push_back(figure.spelling());
  content.name = joined(names);
  return Rules(std::move(content)).with_hidden_windows();
}

Rules parse_rules(std::string_view names) { return RulesBuilder().add(names).build(); }

Regions parse_regions(std::string_view labels) {
  if (labels.size() != kCellCount)
    throw std::invalid_argument(fmt::format("a jigsaw has 81 labels, not {}", labels.size()));
  std::map<char, CellSet> by_label;
  for (const Cell cell : kCells) by_label[labels[cell.index()]].insert(cell);
  Regions regions;
  std::size_t count = 0;
  for (const auto& [label, cells] : by_label) {
    if (cells.size() != kSide) {
      throw std::invalid_argument(
          fmt::format("the jigsaw's region at {} has {} cells, not 9", cells.first().name(), cells.size()));
    }
    regions.at(count++) = cells;
  }
  return regions;
}

}  // namespace windoku
