#include "windoku/formats/read/beside/figure_words.hpp"

#include <algorithm>

#include "windoku/formats/text.hpp"
#include "windoku/puzzle/figures/kind.hpp"

namespace windoku {

std::optional<TypedFigure> typed_figure(const FigureKind& kind, std::string_view text,
                                        std::string_view ends) {
  const auto after = [&](std::size_t at, std::string_view skipped) {
    return std::min(text.find_first_not_of(skipped, at), text.size());
  };
  const auto has_at = [&](std::size_t at, std::string_view symbols) {
    return at < text.size() && symbols.find(text[at]) != std::string_view::npos;
  };
  constexpr std::string_view kNumerals = "0123456789";
  constexpr std::string_view kBetweenCells = " ,;->()[]";

  std::string spelling = std::string(kind.name) + ':';
  std::size_t end = 0;
  for (std::size_t at = after(0, kBetweenCells); has_at(at, "rRcC") && has_at(at + 1, kNumerals);
       at = after(end, kBetweenCells)) {
    spelling += text.substr(at, 2);
    end = at + 2;
  }
  if (end == 0) return std::nullopt;
  if (const std::size_t sign = after(end, " )]"); has_at(sign, "=")) {
    spelling += '=';
    end = after(sign + 1, " ");
  }
  const std::size_t rest = end;
  end = std::min(text.find_first_of(ends, rest), text.size());
  // In "=3, 8" the 8 may be listed or a note, so it is kept for the parser to refuse.
  if (kind.value.lists_digits && has_at(after(end, " ,"), kNumerals)) end = after(end, " ,") + 1;
  spelling += trimmed_end(text.substr(rest, end - rest), ".");
  return TypedFigure{lower_case(spelling), end};
}

}  // namespace windoku
