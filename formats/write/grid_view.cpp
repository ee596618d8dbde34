#include "windoku/formats/write/grid_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace windoku {
namespace {

constexpr int kBoxSide = 3;

// Select Graphic Rendition codes. Windows set both colours, so as to suit light and dark terminals.
constexpr std::string_view kPlain = "0";
constexpr std::string_view kWindow = "0;30;48;5;252";
constexpr std::string_view kClue = ";1";
constexpr std::string_view kFilled = ";38;5;32";
constexpr std::string_view kOpen = ";38;5;166";

struct Entry {
  std::string text;
  std::string_view style;
};

Entry entry_of(const Report& report, Cell cell) {
  const bool shows_work = report.candidates || report.solution;
  if (const auto clue = (*report.puzzle)[cell])
    return {shows_work ? fmt::format("[{}]", clue->symbol()) : std::string{clue->symbol()}, kClue};
  if (!shows_work) return {".", ""};

  const auto filled = (report.candidates ? report.candidates->grid() : *report.solution)[cell];
  if (!filled) {
    std::string digits;
    for (const Digit digit : report.candidates->digits(cell)) digits += digit.symbol();
    return {fmt::format("({})", digits), kOpen};
  }
  const auto second = report.second_solution ? (*report.second_solution)[cell] : filled;
  if (second != filled) return {{filled->symbol(), '/', second->symbol()}, kOpen};
  // With no clue in brackets beside them, bare digits would pass for clues.
  if (*report.puzzle == Grid()) return {{'(', filled->symbol(), ')'}, kFilled};
  return {{filled->symbol()}, kFilled};
}

class View {
 public:
  View(const Report& report, const Rules& rules, bool colour, std::string& text)
      : rules_(rules), windows_(rules.cells_in(HouseKind::window)), colour_(colour), text_(text) {
    for (const Cell cell : kCells) {
      entries_[cell.index()] = entry_of(report, cell);
      width_ = std::max(width_, entries_[cell.index()].text.size());
    }
  }

  void draw() {
    draw_rule("┌", "┬", "┐");
    for (int row = 0; row < kSide; ++row) {
      if (row > 0 && row % kBoxSide == 0) draw_rule("├", "┼", "┤");
      draw_row(row);
    }
    draw_rule("└", "┴", "┘");
  }

 private:
  void draw_rule(std::string_view left, std::string_view middle, std::string_view right) {
    text_ += fmt::format("{0}{3:─<{4}}{1}{3:─<{4}}{1}{3:─<{4}}{2}\n", left, middle, right, "",
                         kBoxSide * (width_ + 1) + 1);
  }

  void draw_row(int row) {
    for (int column = 0; column < kSide; ++column) {
      const Cell cell(row, column);
      const bool opens_box = column % kBoxSide == 0;
      if (opens_box) put("│", false);
      const bool shaded = windows_.contains(cell);
      const bool gap_shaded = shaded || (!opens_box && windows_.contains(Cell(row, column - 1)));
      const std::string_view diagonal = diagonal_mark(cell);
      if (diagonal.empty()) {
        pad(1, gap_shaded);
      } else {
        put(diagonal, gap_shaded);
      }
      const Entry& entry = entries_[cell.index()];
      const std::size_t spare = width_ - entry.text.size();
      pad(spare / 2, shaded);
      put(entry.text, shaded, entry.style);
      pad(spare - spare / 2 + (column % kBoxSide == kBoxSide - 1 ? 1 : 0), shaded);
    }
    put("│\n", false);
  }

  [[nodiscard]] std::string_view diagonal_mark(Cell cell) const {
    constexpr std::array<std::string_view, 4> kMarks = {"", "╲", "╱", "╳"};
    int numbers = 0;
    for (const House& house : rules_.houses()) {
      if (house.kind == HouseKind::diagonal && house.cells.contains(cell)) numbers += house.number;
    }
    return kMarks.at(numbers);
  }

  void pad(std::size_t size, bool shaded) {
    for (; size > 0; --size) put(shaded && !colour_ ? "░" : " ", shaded);
  }

  void put(std::string_view piece, bool shaded, std::string_view style = "") {
    if (colour_) {
      std::string codes = fmt::format("{}{}", shaded ? kWindow : kPlain, style);
      if (codes != codes_) text_ += fmt::format("\x1b[{}m", codes);
      codes_ = std::move(codes);
    }
    text_ += piece;
  }

  const Rules& rules_;
  CellSet windows_;
  bool colour_;
  std::string& text_;
  std::array<Entry, kCellCount> entries_;
  std::size_t width_ = 3;
  std::string codes_{kPlain};
};

}  // namespace

void append_grid_view(const Report& report, const Rules& rules, bool colour, std::string& text) {
  View(report, rules, colour, text).draw();
}

}  // namespace windoku
