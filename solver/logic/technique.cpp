#include "windoku/solver/logic/technique.hpp"

#include <algorithm>
#include <cctype>
#include <limits>
#include <string>

namespace windoku::logic {
namespace {

struct Entry {
  int tenths;
  std::string_view name;
  int top_tenths = tenths;
};

// In the order of the enumeration.
constexpr std::array<Entry, kTechniqueCount> kEntries = {{
    {10, "last cell"},
    {12, "hidden single", 15},
    {17, "direct pointing"},
    {19, "direct claiming"},
    {20, "direct hidden pair"},
    {23, "naked single"},
    {25, "direct hidden triple"},
    {26, "pointing"},
    {28, "claiming"},
    {29, "intersection"},
    {30, "naked pair"},
    {32, "X-wing"},
    {34, "hidden pair"},
    {36, "naked triple"},
    {38, "swordfish"},
    {40, "hidden triple"},
    {40, "two strong links", 43},
    {42, "XY-wing"},
    {44, "XYZ-wing"},
    {45, "unique rectangle", 48},
    {46, "unique loop", 53},
    {50, "naked quad"},
    {52, "jellyfish"},
    {54, "hidden quad"},
    {54, "three strong links", 57},
    {55, "WXYZ-wing", 56},
    {56, "bivalue universal grave", 60},
    {62, "VWXYZ-wing", 64},
    {65, "cycle"},
    {66, "UVWXYZ-wing"},
    {66, "chain"},
    {75, "Nishio"},
    {80, "cell forcing chain"},
    {80, "house forcing chain"},
    {85, "dynamic chain"},
    {90, "pattern chain"},
    {95, "nested chain"},
}};

const Entry& entry_of(Technique technique) { return kEntries.at(static_cast<std::size_t>(technique)); }

std::string folded(std::string_view name) {
  std::string letters;
  for (const unsigned char symbol : name) {
    if (symbol != ' ' && symbol != '-' && symbol != '_') letters += static_cast<char>(std::tolower(symbol));
  }
  return letters;
}

}  // namespace

std::string_view name_of(Technique technique) { return entry_of(technique).name; }

std::optional<Technique> technique_named(std::string_view name) {
  const auto* const found =
      std::ranges::find(kTechniques, folded(name), [](Technique each) { return folded(name_of(each)); });
  return found == kTechniques.end() ? std::nullopt : std::optional(*found);
}

int base_tenths(Technique technique) { return entry_of(technique).tenths; }

int top_tenths(Technique technique) {
  return technique == Technique::cycle || technique >= Technique::chain ? std::numeric_limits<int>::max()
                                                                        : entry_of(technique).top_tenths;
}

// A tenth for each of 4, 6, 8, 12, 16, 24, 32, ... that the statements between the two ends outnumber.
int length_tenths(int length) {
  int tenths = 0;
  while (length - 2 > (tenths % 2 == 0 ? 4 : 6) << (tenths / 2)) ++tenths;
  return tenths;
}

}  // namespace windoku::logic
