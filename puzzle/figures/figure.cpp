#include "windoku/puzzle/figure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/puzzle/number.hpp"

namespace windoku {
namespace {

struct Offset {
  int down;
  int across;

  bool operator==(const Offset&) const = default;
};

Offset offset_between(Cell from, Cell to) { return {to.row() - from.row(), to.column() - from.column()}; }

bool leaves_grid(Cell cell, int down, int across) {
  const int row = cell.row() + down;
  const int column = cell.column() + across;
  return row < 0 || row >= kSide || column < 0 || column >= kSide;
}

template <typename Test>
bool every_step(const std::vector<Cell>& cells, const Test& fits) {
  return std::ranges::adjacent_find(
             cells, [&](Cell from, Cell to) { return !fits(offset_between(from, to)); }) == cells.end();
}

bool touch(Offset by) { return std::max(std::abs(by.down), std::abs(by.across)) == 1; }

bool is_pill_and_line(const std::vector<Cell>& cells) {
  const Offset pill = offset_between(cells[0], cells[1]);
  return (pill == Offset{0, 1} || pill == Offset{1, 0}) &&
         every_step({cells.begin() + 2, cells.end()}, touch) &&
         (touch(offset_between(cells[0], cells[2])) || touch(offset_between(cells[1], cells[2])));
}

bool is_straight(const std::vector<Cell>& cells, Offset way) {
  return every_step(cells, [&](Offset offset) { return offset == way; }) &&
         leaves_grid(cells.front(), -way.down, -way.across) &&
         leaves_grid(cells.back(), way.down, way.across);
}

bool is_diagonal(const std::vector<Cell>& cells) {
  return std::ranges::any_of(std::array<Offset, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}},
                             [&](Offset way) { return is_straight(cells, way); });
}

// What the cells should be, if they are not that. Those whose order means nothing have been sorted.
std::string_view misfit_of(Extent extent, const std::vector<Cell>& cells) {
  const auto unless = [](bool fits, std::string_view wanted) { return fits ? "" : wanted; };
  switch (extent) {
    case Extent::whole_grid:
    case Extent::cell:
      return "";
    case Extent::area:
      return unless(std::ranges::adjacent_find(cells) == cells.end(), "each of its cells once");
    case Extent::line:
    case Extent::either_way:
      return unless(every_step(cells, touch), "cells that each touch the one before");
    case Extent::pill_and_line:
      return unless(is_pill_and_line(cells), "two neighbours in reading order, then a line from beside them");
    case Extent::neighbours:
      return unless(every_step(cells, [](Offset by) { return std::abs(by.down) + std::abs(by.across) == 1; }),
                    "two cells with an edge between them");
    case Extent::corner:
      return unless(offset_between(cells[0], cells[1]) == Offset{0, 1} &&
                        offset_between(cells[0], cells[2]) == Offset{1, 0} &&
                        offset_between(cells[0], cells[3]) == Offset{1, 1},
                    "the four cells around a corner");
    case Extent::diagonal:
      return unless(is_diagonal(cells), "a diagonal from edge to edge");
    case Extent::row_or_column:
      return unless(is_straight(cells, {0, 1}) || is_straight(cells, {1, 0}), "a whole row or column");
  }
  return "";
}

void put_in_order(Extent extent, std::vector<Cell>& cells) {
  if (extent == Extent::either_way) {
    cells = std::min(cells, std::vector(cells.rbegin(), cells.rend()));
  } else if (extent != Extent::line && extent != Extent::pill_and_line && extent != Extent::diagonal) {
    std::ranges::sort(cells);
  }
}

std::string misfit_of(const FigureKind& kind, const std::vector<Cell>& cells, std::optional<int> value) {
  const auto count = std::ssize(cells);
  if (kind.extent == Extent::whole_grid) return count == 0 && !value ? "" : "no cells and no value";
  if (count < kind.fewest_cells || count > kind.most_cells) {
    return kind.fewest_cells == kind.most_cells
               ? fmt::format("{} cell{}", kind.most_cells, kind.most_cells == 1 ? "" : "s")
               : fmt::format("from {} to {} cells", kind.fewest_cells, kind.most_cells);
  }
  if (const std::string_view misfit = misfit_of(kind.extent, cells); !misfit.empty())
    return std::string(misfit);
  const ValueRule& rule = kind.value;
  const bool has_zero = value && rule.lists_digits && std::to_string(*value).find('0') != std::string::npos;
  if (value ? *value >= rule.least && *value <= rule.most && *value % rule.step == 0 && !has_zero
            : !rule.is_needed)
    return "";
  if (rule.most < rule.least) return "no value";
  if (rule.lists_digits) return fmt::format("= and up to {} of the digits 1 to 9", kind.most_cells);
  return fmt::format("= and a {} from {} to {}",
                     rule.step == 1 ? "number" : fmt::format("multiple of {}", rule.step), rule.least,
                     rule.most);
}

// Rules may be a thousand characters long, and a message is one line.
std::invalid_argument malformed(std::string_view spelling, std::string_view kind, std::string_view wanted) {
  constexpr std::size_t kMostQuoted = 60;
  return std::invalid_argument(fmt::format("{} takes {}, not '{}{}'", kind, wanted,
                                           spelling.substr(0, kMostQuoted),
                                           spelling.size() > kMostQuoted ? "..." : ""));
}

}  // namespace

std::span<const FigureKind> figure_kinds() {
  static const std::vector<FigureKind> kinds = [] {
    std::vector<FigureKind> all;
    for (const auto& some : {cage_kinds(), line_kinds(), dot_kinds(), clue_kinds()})
      all.insert(all.end(), some.begin(), some.end());
    return all;
  }();
  return kinds;
}

const FigureKind* figure_kind_named(std::string_view name) {
  const auto found = std::ranges::find(figure_kinds(), name, &FigureKind::name);
  return found == figure_kinds().end() ? nullptr : &*found;
}

int value_of(const Figure& figure) {
  return figure.value() ? *figure.value() : figure.kind().value.usual.value();
}

Figure::Figure(std::string_view kind, std::vector<Cell> cells, std::optional<int> value)
    : kind_(figure_kind_named(kind)), cells_(std::move(cells)), value_(value) {
  if (kind_ == nullptr) throw std::invalid_argument(fmt::format("there is no kind of figure '{}'", kind));
  put_in_order(kind_->extent, cells_);
  if (const std::string wanted = misfit_of(*kind_, cells_, value); !wanted.empty())
    throw malformed(spelling(), kind, wanted);
  if (value == kind_->value.usual) value_.reset();
  if (value && kind_->value.lists_digits) {
    std::string digits = std::to_string(*value);
    std::ranges::sort(digits);
    value_ = parse_number<int>(digits);
  }
}

std::string_view Figure::kind_name() const { return kind_->name; }

std::string Figure::spelling() const {
  std::string text(kind_->name);
  if (!cells_.empty()) text += ':';
  for (const Cell cell : cells_) text += cell.name();
  return value_ ? fmt::format("{}={}", text, *value_) : text;
}

std::string Figure::name() const {
  std::string text = fmt::format("the {}", kind_->noun);
  if (value_) text += fmt::format(" of {}", *value_);
  if (cells_.empty()) return text;
  const std::string first = cells_.front().name();
  const std::string last = cells_.back().name();
  if (kind_->extent == Extent::area || cells_.size() == 1) return fmt::format("{} at {}", text, first);
  const bool lies_between = kind_->extent == Extent::neighbours || kind_->extent == Extent::corner;
  return lies_between ? fmt::format("{} between {} and {}", text, first, last)
                      : fmt::format("{} from {} to {}", text, first, last);
}

std::optional<std::vector<Cell>> parse_cell_list(std::string_view text) {
  const auto line_at = [&](std::size_t at, char letter) -> std::optional<int> {
    const bool fits =
        at + 1 < text.size() && (text[at] | ' ') == letter && text[at + 1] >= '1' && text[at + 1] <= '9';
    return fits ? std::optional(text[at + 1] - '1') : std::nullopt;
  };
  std::vector<Cell> cells;
  if (text.size() == 2) {
    std::ranges::copy_if(kCells, std::back_inserter(cells), [&](Cell cell) {
      return cell.row() == line_at(0, 'r') || cell.column() == line_at(0, 'c');
    });
    return cells.empty() ? std::nullopt : std::optional(cells);
  }
  for (std::size_t at = 0; at < text.size(); at += 4) {
    const std::optional<int> row = line_at(at, 'r');
    const std::optional<int> column = line_at(at + 2, 'c');
    if (!row || !column) return std::nullopt;
    cells.emplace_back(*row, *column);
  }
  return cells;
}

std::optional<Figure> parse_figure(std::string_view spelling) {
  const std::size_t equals = std::min(spelling.find('='), spelling.size());
  const std::size_t colon = std::min(spelling.find(':'), equals);
  const std::string_view kind = spelling.substr(0, colon);
  if (figure_kind_named(kind) == nullptr) return std::nullopt;
  const auto cells = parse_cell_list(colon == equals ? "" : spelling.substr(colon + 1, equals - colon - 1));
  if (!cells || (cells->empty() && figure_kind_named(kind)->extent != Extent::whole_grid))
    throw malformed(spelling, kind, fmt::format("its cells, as in {}:r1c1r1c2", kind));
  if (equals == spelling.size()) return Figure(kind, *cells);
  const std::optional<int> value = parse_number<int>(spelling.substr(equals + 1));
  if (!value) throw malformed(spelling, kind, "a whole number after the =");
  return Figure(kind, *cells, value);
}

}  // namespace windoku
