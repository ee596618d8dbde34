#include "windoku/formats/write/grid_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "windoku/formats/rules_in_words.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/figures/kind.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace {

// Select Graphic Rendition codes. A ground sets both colours, so as to suit light and dark terminals.
constexpr std::string_view kPlain = "0";
constexpr std::string_view kWindow = "0;30;48;5;252";
constexpr auto kHouseGrounds = std::to_array<std::string_view>(
    {"0;30;48;5;229", "0;30;48;5;194", "0;30;48;5;224", "0;30;48;5;189", "0;30;48;5;195", "0;30;48;5;223"});
constexpr std::string_view kClue = ";1";
constexpr std::string_view kFilled = ";38;5;32";
constexpr std::string_view kOpen = ";38;5;166";
constexpr std::string_view kMarked = ";1;7";

constexpr auto kHouseTags = std::to_array<std::string_view>(
    {"ᵃ", "ᵇ", "ᶜ", "ᵈ", "ᵉ", "ᶠ", "ᵍ", "ʰ", "ⁱ", "ʲ", "ᵏ", "ˡ", "ᵐ", "ⁿ", "ᵒ", "ᵖ", "ʳ", "ˢ", "ᵗ", "ᵘ"});

struct Showing {
  std::string text;
  std::string_view style;
  std::string tags = {};
  std::string_view ground = kPlain;
};

// Every character of the view takes one column.
std::size_t width_of(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::string listed(std::string_view open, DigitSet digits, char close) {
  std::string text(open);
  for (const Digit digit : digits) text += digit.symbol();
  return text + close;
}

// What the command or the player has found in a cell with no clue.
Showing finding_of(const Report& report, Cell cell) {
  const Grid& grid = report.paper        ? report.paper->clues
                     : report.candidates ? report.candidates->grid()
                                         : *report.solution;
  const std::optional<Digit> filled = grid[cell];
  if (!filled && report.paper && report.paper->allowed(cell) == DigitSet::all()) return {".", ""};
  if (!filled)
    return {listed("(", report.paper ? report.paper->allowed(cell) : report.candidates->digits(cell), ')'),
            kOpen};
  const auto second = report.second_solution ? (*report.second_solution)[cell] : filled;
  if (second != filled) return {{filled->symbol(), '/', second->symbol()}, kOpen};
  // With no clue in brackets beside them, bare digits would pass for clues.
  if (*report.puzzle == Grid()) return {listed("(", {*filled}, ')'), kFilled};
  return {{filled->symbol()}, kFilled};
}

Showing entry_of(const Report& report, Cell cell) {
  const bool shows_work = report.paper || report.candidates || report.solution;
  const std::optional<Digit> clue = (*report.puzzle)[cell];
  const DigitSet allowed = Puzzle(*report.puzzle, report.struck).allowed(cell);
  if (clue && allowed.empty()) return {"{}", kOpen};
  if (clue) return {shows_work ? listed("[", allowed, ']') : std::string{clue->symbol()}, kClue};
  const std::string marks = allowed == DigitSet::all() ? "" : listed("{", allowed, '}');
  if (!shows_work) return {marks.empty() ? "." : marks, ""};
  Showing entry = finding_of(report, cell);
  // A player's marks take their place. Beside a finding they are spelt the shorter way.
  if (!report.paper && !marks.empty())
    entry.text += allowed.size() > kSide / 2 + 1 ? listed("{≠", ~allowed, '}') : marks;
  return entry;
}

class View {
 public:
  View(const Report& report, bool colour, std::string& text)
      : rules_(report.rules), is_labelled_(report.paper.has_value()), colour_(colour), text_(text) {
    for (const Cell cell : kCells) entries_[cell.index()] = entry_of(report, cell);
    for (const Cell cell : report.marked)
      entries_[cell.index()] = {"»" + entries_[cell.index()].text + "«", kMarked};
    for (const House& house : rules_.houses()) show(house);
    for (const Figure& figure : rules_.figures()) list(figure);
    for (const Showing& entry : entries_)
      width_ = std::max(width_, width_of(entry.text) + 2 * width_of(entry.tags));
    for (const Cell cell : kCells) {
      has_wall_[cell.column()] |= is_wall(cell.row(), cell.column());
      has_floor_[cell.row()] |= is_floor(cell.row(), cell.column());
    }
    has_wall_.back() = true;
  }

  void draw() {
    if (is_labelled_) draw_column_labels();
    for (int row = 0; row < kSide; ++row) {
      if (has_floor_[row]) draw_rule(row);
      draw_row(row);
    }
    draw_rule(kSide);
    if (rules_.variant() == Variant::composed) text_ += rules_in_words(rules_) + '\n' + legend_;
  }

 private:
  void show(const House& house) {
    const Look look = look_of(house);
    const std::string_view tag = kHouseTags[tagged_ % kHouseTags.size()];
    for (const Cell cell : house.cells) {
      Showing& entry = entries_[cell.index()];
      if (house.is_box_or_region()) regions_[cell.index()] = house.number;
      if (look == Look::line) diagonals_[cell.index()] += house.number;
      if (look == Look::shade) entry.ground = kWindow;
      if (look != Look::badge) continue;
      entry.tags += tag;
      if (entry.ground == kPlain) entry.ground = kHouseGrounds[tagged_ % kHouseGrounds.size()];
    }
    if (look != Look::badge) return;
    legend_ += fmt::format("{} marks {}.\n", tag, house.name());
    ++tagged_;
  }

  void list(const Figure& figure) {
    if (figure.cells().empty()) return;
    legend_ += capitalised(figure.name());
    // The name of a shorter one holds its cells.
    if (figure.cells().size() > (figure.kind().extent == Extent::area ? 1 : 2)) {
      legend_ += " has";
      for (const Cell cell : figure.cells()) (legend_ += ' ') += cell.name();
    }
    legend_ += ".\n";
  }

  // These take a place that may lie outside the grid.
  static bool is_inside(int row, int column) {
    return row >= 0 && row < kSide && column >= 0 && column < kSide;
  }
  [[nodiscard]] int region_at(int row, int column) const {
    return is_inside(row, column) ? regions_[Cell(row, column).index()] : 0;
  }
  [[nodiscard]] bool is_window(int row, int column) const {
    return is_inside(row, column) && entries_[Cell(row, column).index()].ground == kWindow;
  }
  // Whether a border runs left of the place, and above it.
  [[nodiscard]] bool is_wall(int row, int column) const {
    return region_at(row, column) != region_at(row, column - 1);
  }
  [[nodiscard]] bool is_floor(int row, int column) const {
    return region_at(row, column) != region_at(row - 1, column);
  }

  static std::string_view window_if(bool is_shaded) { return is_shaded ? kWindow : kPlain; }

  void draw_column_labels() {
    std::string line = "   ";
    for (int column = 0; column < kSide; ++column) {
      if (has_wall_[column]) line += column > 0 ? "  " : " ";
      line += fmt::format(" {:^{}}", fmt::format("c{}", column + 1), width_);
    }
    text_ += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }

  // The line above a row. Each junction has an arm for each border that meets there.
  void draw_rule(int row) {
    constexpr auto kJunctions = std::to_array<std::string_view>(
        {"", "", "", "│", "", "┘", "┐", "┤", "", "└", "┌", "├", "─", "┴", "┬", "┼"});
    if (is_labelled_) put("   ");
    for (int column = 0; column <= kSide; ++column) {
      const bool is_shaded = is_window(row - 1, column) && is_window(row, column);
      if (has_wall_[column]) {
        const int arms = int{is_wall(row - 1, column)} + 2 * int{is_wall(row, column)} +
                         4 * int{is_floor(row, column - 1)} + 8 * int{is_floor(row, column)};
        put_or_pad(kJunctions.at(arms), window_if(arms == 0 && is_shaded && is_window(row, column - 1)));
      }
      if (column == kSide) break;
      const bool is_border = is_floor(row, column);
      for (std::size_t left = width_ + (has_wall_[column + 1] ? 2 : 1); left > 0; --left)
        put_or_pad(is_border ? "─" : "", window_if(is_shaded && !is_border));
    }
    put("\n");
  }

  void draw_row(int row) {
    constexpr std::array<std::string_view, 4> kDiagonalMarks = {"", "╲", "╱", "╳"};
    if (is_labelled_) put(fmt::format("r{} ", row + 1));
    for (int column = 0; column < kSide; ++column) {
      const int index = Cell(row, column).index();
      const Showing& entry = entries_[index];
      const bool follows_window = is_window(row, column - 1);
      if (is_wall(row, column)) {
        put("│");
      } else if (has_wall_[column]) {
        pad(1, window_if(follows_window && is_window(row, column)));
      }
      const bool opens_cell = has_wall_[column];
      put_or_pad(kDiagonalMarks.at(diagonals_[index]),
                 opens_cell ? entry.ground : window_if(follows_window || is_window(row, column)));
      const std::size_t spare = width_ - width_of(entry.text);
      pad(spare / 2, entry.ground);
      put(entry.text, entry.ground, entry.style);
      if (!entry.tags.empty()) put(entry.tags, entry.ground);
      pad(spare - spare / 2 - width_of(entry.tags) + (has_wall_[column + 1] ? 1 : 0), entry.ground);
    }
    put("│\n");
  }

  void pad(std::size_t size, std::string_view ground) {
    for (; size > 0; --size) put(ground == kWindow && !colour_ ? "░" : " ", ground);
  }

  void put_or_pad(std::string_view piece, std::string_view ground) {
    if (piece.empty()) return pad(1, ground);
    put(piece, ground);
  }

  void put(std::string_view piece, std::string_view ground = kPlain, std::string_view style = "") {
    if (colour_) {
      std::string codes = fmt::format("{}{}", ground, style);
      if (codes != codes_) text_ += fmt::format("\x1b[{}m", codes);
      codes_ = std::move(codes);
    }
    text_ += piece;
  }

  const Rules& rules_;
  bool is_labelled_;
  bool colour_;
  std::string& text_;
  std::array<Showing, kCellCount> entries_;
  std::array<int, kCellCount> regions_{};
  std::array<int, kCellCount> diagonals_{};  // the sum of their numbers
  // Room for a border is left only before the columns and rows that have one somewhere.
  std::array<bool, kSide + 1> has_wall_{};
  std::array<bool, kSide> has_floor_{};
  std::size_t width_ = 3;
  std::size_t tagged_ = 0;
  std::string legend_;
  std::string codes_{kPlain};
};

}  // namespace

void append_grid_view(const Report& report, bool colour, std::string& text) {
  View(report, colour, text).draw();
}

}  // namespace windoku
