// What each technique looks for, with no cell or digit named.
#include <algorithm>
#include <array>

#include "windoku/solver/logic/explain/sentences.hpp"

namespace windoku::logic {
namespace {

// In the order of the enumeration.
constexpr auto kIdeas = std::to_array<std::string_view>({
    "Only one cell of the house is blank.",
    "One digit has only one place left in the house.",
    "A digit's places in a box all lie in one other house, which leaves it one place in another box.",
    "A digit's places in one house all lie in a second, which leaves it one place in a third.",
    "Two digits fill two cells of the house, which leaves a third digit one place.",
    "The cell has only one digit left.",
    "Three digits fill three cells of the house, which leaves a fourth digit one place.",
    "A digit's places in the box lie in one line, so the rest of that line loses it.",
    "A digit's places in the line lie in one box, so the rest of that box loses it.",
    "A cell that sees all the places of a digit in the house cannot hold it.",
    "Two cells of the house have only two digits between them.",
    "A digit's places in two lines lie in two lines that cross them.",
    "Two digits have only two places in the house between them.",
    "Three cells of the house have only three digits between them.",
    "A digit's places in three lines lie in three lines that cross them.",
    "Three digits have only three places in the house between them.",
    "A digit has two ways to go in each of two houses, and one way rules out another.",
    "Whichever of its two digits a cell takes, one of two cells that see it takes a third.",
    "Three cells have three digits between them, and one of those must appear.",
    "Four cells must not be left with two digits that could change places.",
    "A loop of cells must not be left with two digits that could change places.",
    "Four cells of the house have only four digits between them.",
    "A digit's places in four lines lie in four lines that cross them.",
    "Four digits have only four places in the house between them.",
    "A digit has two ways to go in each of three houses, and the ways form a chain.",
    "Four cells have four digits between them, and one of those must appear.",
    "The grid must not be left with two digits in every blank cell, and two places for each in every house.",
    "Five cells have five digits between them, and one of those must appear.",
    "A chain of consequences comes back to its start, so each of its links has one true end.",
    "Six cells have six digits between them, and one of those must appear.",
    "If one candidate is false, a chain of consequences makes another true.",
    "One choice for a digit leaves no way to place the rest of that digit.",
    "Every digit of the cell leads to the same result.",
    "Every place of a digit in the house leads to the same result.",
    "Singles that follow from a supposition contradict it, or agree in every case.",
    "Singles and simple patterns that follow from a supposition contradict it.",
    "A supposition is refuted with the help of further suppositions inside it.",
});
static_assert(kIdeas.size() == kTechniqueCount);

}  // namespace

std::string idea_of(const Step& step) {
  std::string idea(kIdeas.at(static_cast<std::size_t>(step.technique)));
  const auto is_region = [](const House* house) { return house->kind == HouseKind::region; };
  const bool is_jigsaw =
      std::ranges::any_of(step.houses, is_region) || std::ranges::any_of(step.covers, is_region);
  constexpr std::string_view kBox = "box";
  for (std::size_t at = 0; is_jigsaw && (at = idea.find(kBox)) != std::string::npos;)
    idea.replace(at, kBox.size(), name_of(HouseKind::region));
  return idea;
}

}  // namespace windoku::logic
