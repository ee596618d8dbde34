// Paper sizes, by name or by measure.
#pragma once

#include <string_view>

#include "windoku/formats/print/limits.hpp"

namespace windoku::print {

/// The size of a trimmed page, in points.
struct Paper {
  double width;
  double height;
};

inline constexpr double kMillimetre = kInch / 25.4;
inline constexpr Paper kA4 = {210 * kMillimetre, 297 * kMillimetre};

/// Reads "a4", "a5", "letter", or width by height in one of in, cm and mm: "6x9in", "148 x 210 mm".
/// Throws Unprintable on anything else, and on a side below 3 or above 20 inches.
Paper parse_paper(std::string_view text);

}  // namespace windoku::print
