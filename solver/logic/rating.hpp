// How hard a puzzle is for a person.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "windoku/puzzle/cutoff.hpp"
#include "windoku/puzzle/rules.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

enum class Difficulty {
  easy,     ///< Rated up to 1.5.
  medium,   ///< Below 2.6.
  hard,     ///< Below 5.0.
  expert,   ///< Below 7.5.
  extreme,  ///< From 7.5.
};
inline constexpr std::array kDifficulties = {Difficulty::easy, Difficulty::medium, Difficulty::hard,
                                             Difficulty::expert, Difficulty::extreme};

/// The enumerator's name, such as "easy".
std::string_view name_of(Difficulty difficulty);

/// The hardest step on a path that always takes the easiest step there is, on Sukaku Explainer's scale.
struct Rating {
  int tenths = 0;              ///< 42 for a rating of 4.2; 0 for a full grid.
  std::string_view technique;  ///< Such as "XY-wing"; empty for a full grid. The text is never freed.

  [[nodiscard]] Difficulty difficulty() const;
  /// With one decimal: "4.2".
  [[nodiscard]] std::string to_string() const;

  bool operator==(const Rating&) const = default;
};

struct Assessment {
  /// `unknown` if the cutoff came before the rating was finished.
  Status status = Status::unknown;
  /// Set if and only if the status is `unique`.
  std::optional<Rating> rating;
};

/// Proves that the puzzle has one solution, then rates it. To rate it for a player who does not know the
/// hidden windows, pass `rules.without_hidden_windows()`. Safe to call from several threads at once.
Assessment rate(const Rules& rules, const Grid& puzzle, const Cutoff& cutoff = {});

}  // namespace windoku
