#include "windoku/solver/logic/technique.hpp"

#include <array>

namespace windoku::logic {
namespace {

struct Entry {
  int tenths;
  std::string_view name;
  std::string_view idea;
};

// In the order of the enumeration.
constexpr std::array<Entry, kTechniqueCount> kEntries = {{
    {10, "last cell", "Only one cell of the house is blank."},
    {12, "hidden single", "One digit has only one place left in the house."},
    {17, "direct pointing",
     "A digit's places in a box all lie in one other house, which leaves it one place in another box."},
    {19, "direct claiming",
     "A digit's places in one house all lie in a second, which leaves it one place in a third."},
    {20, "direct hidden pair",
     "Two digits fill two cells of the house, which leaves a third digit one place."},
    {23, "naked single", "The cell has only one digit left."},
    {25, "direct hidden triple",
     "Three digits fill three cells of the house, which leaves a fourth digit one place."},
    {26, "pointing", "A digit's places in the box lie in one line, so the rest of that line loses it."},
    {28, "claiming", "A digit's places in the line lie in one box, so the rest of that box loses it."},
    {29, "intersection", "A cell that sees all the places of a digit in the house cannot hold it."},
    {30, "naked pair", "Two cells of the house have only two digits between them."},
    {32, "X-wing", "A digit's places in two lines lie in two lines that cross them."},
    {34, "hidden pair", "Two digits have only two places in the house between them."},
    {36, "naked triple", "Three cells of the house have only three digits between them."},
    {38, "swordfish", "A digit's places in three lines lie in three lines that cross them."},
    {40, "hidden triple", "Three digits have only three places in the house between them."},
    {40, "two strong links",
     "A digit has two ways to go in each of two houses, and one way rules out another."},
    {42, "XY-wing", "Whichever of its two digits a cell takes, one of two cells that see it takes a third."},
    {44, "XYZ-wing", "Three cells have three digits between them, and one of those must appear."},
    {45, "unique rectangle", "Four cells must not be left with two digits that could change places."},
    {50, "naked quad", "Four cells of the house have only four digits between them."},
    {52, "jellyfish", "A digit's places in four lines lie in four lines that cross them."},
    {54, "hidden quad", "Four digits have only four places in the house between them."},
    {54, "three strong links",
     "A digit has two ways to go in each of three houses, and the ways form a chain."},
    {55, "WXYZ-wing", "Four cells have four digits between them, and one of those must appear."},
    {62, "VWXYZ-wing", "Five cells have five digits between them, and one of those must appear."},
    {66, "UVWXYZ-wing", "Six cells have six digits between them, and one of those must appear."},
    {65, "cycle", "A chain of consequences comes back to its start, so each of its links has one true end."},
    {66, "chain", "If one candidate is false, a chain of consequences makes another true."},
    {75, "Nishio", "One choice for a digit leaves no way to place the rest of that digit."},
    {80, "cell forcing chain", "Every digit of the cell leads to the same result."},
    {80, "house forcing chain", "Every place of a digit in the house leads to the same result."},
    {85, "dynamic chain", "Singles that follow from a supposition contradict it, or agree in every case."},
    {90, "pattern chain", "Singles and simple patterns that follow from a supposition contradict it."},
    {95, "nested chain", "A supposition is refuted with the help of further suppositions inside it."},
}};

const Entry& entry_of(Technique technique) { return kEntries.at(static_cast<std::size_t>(technique)); }

}  // namespace

std::string_view name_of(Technique technique) { return entry_of(technique).name; }
std::string_view idea_of(Technique technique) { return entry_of(technique).idea; }
int base_tenths(Technique technique) { return entry_of(technique).tenths; }

// A tenth for each of 4, 6, 8, 12, 16, 24, 32, ... that the statements between the two ends outnumber.
int length_tenths(int length) {
  int tenths = 0;
  while (length - 2 > (tenths % 2 == 0 ? 4 : 6) << (tenths / 2)) ++tenths;
  return tenths;
}

}  // namespace windoku::logic
