// Figures as people type them: "Little Killer: R1C3, R2C2, R3C1 = 15".
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace windoku {

struct FigureKind;

struct TypedFigure {
  std::string spelling;  ///< As `parse_rules` takes it, or refuses it.
  std::size_t size;      ///< Of its text.
};

/// The figure of this kind whose cells and value open the text, which follows its colon. It takes all that
/// may be a part of it, since what is left can pass for a note. `ends` are the signs that end a name.
std::optional<TypedFigure> typed_figure(const FigureKind& kind, std::string_view text, std::string_view ends);

}  // namespace windoku
