// What print-on-demand services ask of a page. All lengths in this folder are points, 72 to the inch.
#pragma once

#include <stdexcept>

namespace windoku::print {

inline constexpr double kInch = 72;

inline constexpr double kThinnestLine = 0.75;
inline constexpr double kSmallestText = 7;
/// The smallest text of a book that is sold as large print.
inline constexpr double kLargePrint = 16;
/// As a share of full black.
inline constexpr double kLightestGrey = 0.10;

/// A request that cannot be printed well. `what()` is the reason, worded for the user.
class Unprintable : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace windoku::print
