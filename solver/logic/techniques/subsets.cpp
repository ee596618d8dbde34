// Naked subsets (n cells of a house with n digits) and hidden ones (n digits with n places in a house).
#include "windoku/solver/logic/technique.hpp"
#include "windoku/solver/logic/techniques/pigeonholes.hpp"

namespace windoku::logic {
namespace {

constexpr std::array kNaked = {Technique::naked_pair, Technique::naked_triple, Technique::naked_quad};
constexpr std::array kHidden = {Technique::hidden_pair, Technique::hidden_triple, Technique::hidden_quad};
constexpr std::array kDirect = {Technique::direct_hidden_pair, Technique::direct_hidden_triple};

int blank_count(const Position& position, const House& house) {
  return (position.blank_cells() & house.cells).size();
}

Pigeonholes<DigitSet, CellSet> digits_of(const Position& position, const House& house, int size) {
  Pigeonholes<DigitSet, CellSet> digits(size);
  for (const Digit digit : kDigits) digits.add({digit}, position.places(digit, house));
  return digits;
}

}  // namespace

std::optional<Step> find_naked_subset(const Position& position, int size, const Changes& changes) {
  // With fewer, the other cells are a smaller hidden subset, or a single.
  const int fewest_blanks = position.map().allowed().is_all() ? 2 * size : size + 2;
  for (const House* house : position.map().houses()) {
    if (!house->cells.meets(changes.cells)) continue;
    if (blank_count(position, *house) < fewest_blanks) continue;
    Pigeonholes<CellSet, DigitSet> blanks(size);
    for (const Cell cell : position.blank_cells() & house->cells) blanks.add({cell}, position.digits(cell));
    auto step = blanks.find([&](CellSet cells, DigitSet digits) -> std::optional<Step> {
      const CandidateSet struck = position.locked_out(cells, digits);
      if (struck.empty()) return std::nullopt;
      return Step{.technique = kNaked.at(size - 2),
                  .struck = struck,
                  .houses = {house},
                  .cells = cells,
                  .digits = digits,
                  .premises = {cells, DigitSet::all()}};
    });
    if (step) return step;
  }
  return std::nullopt;
}

std::optional<Step> find_hidden_subset(const Position& position, int size, const Changes& changes) {
  // With fewer, the other cells are an easier naked subset, or a single.
  const int fewest_blanks = position.map().allowed().is_all() ? 2 * size + 1 : size + 2;
  for (const House* house : position.map().houses()) {
    if (!house->cells.meets(changes.cells)) continue;
    if (blank_count(position, *house) < fewest_blanks) continue;
    auto step =
        digits_of(position, *house, size).find([&](DigitSet digits, CellSet cells) -> std::optional<Step> {
          const CandidateSet struck = position.candidates(cells, ~digits);
          if (struck.empty()) return std::nullopt;
          return Step{.technique = kHidden.at(size - 2),
                      .struck = struck,
                      .houses = {house},
                      .cells = cells,
                      .digits = digits,
                      .premises = {house->cells, digits}};
        });
    if (step) return step;
  }
  return std::nullopt;
}

std::optional<Step> find_direct_hidden_subset(const Position& position, int size, const Changes& changes) {
  for (const House* house : position.map().houses()) {
    if (!house->cells.meets(changes.cells)) continue;
    auto step =
        digits_of(position, *house, size).find([&](DigitSet digits, CellSet cells) -> std::optional<Step> {
          for (const Digit digit : ~digits) {
            const CellSet left = position.places(digit, *house) - cells;
            if (!left.is_single()) continue;
            return Step{.technique = kDirect.at(size - 2),
                        .placed = Placement{left.first(), digit},
                        .houses = {house},
                        .cells = cells,
                        .digits = digits,
                        .premises = {house->cells, digits | DigitSet{digit}}};
          }
          return std::nullopt;
        });
    if (step) return step;
  }
  return std::nullopt;
}

}  // namespace windoku::logic
