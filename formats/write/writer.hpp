// Reports as text.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "windoku/formats/write/report.hpp"

namespace windoku {

/// Those after `json` hold the puzzle and at most its note.
enum class Format { line, grid, csv, json, sdm, sdk, sudokupad, fpuzzles };
inline constexpr std::array kFormats = {Format::line, Format::grid, Format::csv,       Format::json,
                                        Format::sdm,  Format::sdk,  Format::sudokupad, Format::fpuzzles};

std::string_view name_of(Format format);

/// Immutable, so threads can share one.
struct Writer {
  Format format = Format::line;
  Rules rules{Variant::windoku};
  /// The keys that CSV shows between `puzzle` and `note`.
  std::vector<std::string_view> columns;
  bool colour = false;

  /// What stands once before the first report.
  [[nodiscard]] std::string header() const;
  void append(const Report& report, std::string& text) const;
};

}  // namespace windoku
