// Reports as text.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

struct Report;

/// Those after `json` hold the puzzle and at most its note.
enum class Format { line, grid, csv, json, sdm, sdk, sudokupad, fpuzzles };
inline constexpr std::array kFormats = {Format::line, Format::grid, Format::csv,       Format::json,
                                        Format::sdm,  Format::sdk,  Format::sudokupad, Format::fpuzzles};

std::string_view name_of(Format format);

/// A puzzle in the line format, with no line end.
std::string bare_line(const Grid& puzzle, const Rules& rules);

/// Immutable, so threads can share one.
struct Writer {
  Format format = Format::line;
  /// The keys that CSV shows between `puzzle` and `note`, and after `note` and `rules`.
  std::vector<std::string_view> columns;
  std::vector<std::string_view> later_columns;
  bool colour = false;

  /// What stands once before the first report.
  [[nodiscard]] std::string header() const;

  /// Why the format cannot hold the report's rules or marks, if it cannot.
  [[nodiscard]] std::optional<std::string> obstacle_to(const Report& report) const;
  /// Whether the report would read back as a Windoku, though it is another of the four variants.
  [[nodiscard]] bool leaves_out_rules(const Report& report) const;

  /// Requires that there is no obstacle.
  void append(const Report& report, std::string& text) const;
};

}  // namespace windoku
