#include "windoku/generator/sweep/fillings.hpp"

#include <algorithm>

namespace windoku::sweep {
namespace {

// By cells left, and by digits so far. The next cell repeats one of those, or brings a new one.
constexpr auto kFillings = [] {
  std::array<std::array<std::uint32_t, kSide + 2>, kMostPatternClues + 1> ways{};
  ways[0][kSide - 1] = ways[0][kSide] = 1;
  for (int cells = 1; cells <= kMostPatternClues; ++cells) {
    for (int digits = 0; digits <= std::min(kSide, kMostPatternClues - cells); ++digits)
      ways[cells][digits] = digits * ways[cells - 1][digits] + ways[cells - 1][digits + 1];
  }
  return ways;
}();

// What a twin spells in the first cells of a pattern.
struct Spelling {
  std::uint64_t names = 0;    // four bits for each label: its name from 1, or 0 if it has not appeared
  std::uint32_t filling = 0;  // the first that begins so
  std::uint16_t twin = 0;
  std::uint16_t digits = 0;
};

// Reads one more cell, and keeps the spellings that can still end in a filling. Branches would be
// mispredicted.
std::span<const Spelling> spell_on(std::span<const Spelling> spellings, const std::uint8_t* labels,
                                   std::size_t cells_left, Spelling* longer) {
  const auto& ways = kFillings[cells_left];
  Spelling* end = longer;
  for (const auto [names, filling, twin, digits] : spellings) {
    const unsigned label = labels[twin];
    const unsigned known = names >> 4 * label & 15;
    const auto is_new = static_cast<unsigned>(known == 0);
    const unsigned name = known + is_new * (digits + 1);
    *end = {names | std::uint64_t{name} << 4 * label, filling + (name - 1) * ways[digits], twin,
            static_cast<std::uint16_t>(digits + is_new)};
    end += static_cast<int>(label * ways[digits + is_new] != 0);
  }
  return {longer, end};
}

}  // namespace

std::uint32_t fillings(int cells, int digits) { return kFillings.at(cells).at(digits); }

void TwinColumns::add(const Twin& twin) {
  for (std::vector<std::uint8_t>& column : labels_) column.push_back(0);
  for (const Digit digit : kDigits) {
    for (const Cell cell : twin.places()[digit.index()]) labels_[cell.index()].back() = digit.value();
  }
}

std::vector<std::vector<char>> TwinColumns::fitted(std::span<const Pattern> patterns, std::size_t twins,
                                                   std::span<const CellPermutation> symmetries,
                                                   const Cutoff& cutoff) const {
  const std::size_t clues = patterns.front().cells.size();
  std::vector fits(patterns.size(), std::vector<char>(fillings(static_cast<int>(clues))));
  std::vector room(clues + 1, std::vector<Spelling>(twins));
  for (std::size_t twin = 0; twin < twins; ++twin) room[0][twin].twin = twin;
  std::vector<std::span<const Spelling>> spellings(clues + 1, room[0]);  // by cells read

  for (const CellPermutation& symmetry : symmetries) {
    std::span<const Cell> last;
    for (std::size_t at = 0; at < patterns.size() && !cutoff.reached(); ++at) {
      if (patterns[at].has_free_swap) continue;
      const std::span cells = patterns[at].cells;
      for (std::size_t read = std::ranges::mismatch(cells, last).in1 - cells.begin(); read < clues; ++read) {
        spellings[read + 1] = spell_on(spellings[read], labels_[symmetry[cells[read].index()].index()].data(),
                                       clues - read - 1, room[read + 1].data());
      }
      char* const fit = fits[at].data();
      for (const Spelling& spelling : spellings[clues]) fit[spelling.filling] = 1;
      last = cells;
    }
  }
  return fits;
}

}  // namespace windoku::sweep
