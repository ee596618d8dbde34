// The techniques by name.
#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace windoku::logic {

enum class Technique {
  last_cell,
  hidden_single,
  direct_pointing,
  direct_claiming,
  direct_hidden_pair,
  naked_single,
  direct_hidden_triple,
  pointing,
  claiming,
  intersection,
  naked_pair,
  x_wing,
  hidden_pair,
  naked_triple,
  swordfish,
  hidden_triple,
  two_strong_links,
  xy_wing,
  xyz_wing,
  unique_rectangle,
  unique_loop,
  naked_quad,
  jellyfish,
  hidden_quad,
  three_strong_links,
  wxyz_wing,
  bivalue_universal_grave,
  vwxyz_wing,
  cycle,
  uvwxyz_wing,
  chain,
  nishio,
  cell_forcing_chain,
  house_forcing_chain,
  dynamic_chain,
  pattern_chain,
  nested_chain,
};
inline constexpr int kTechniqueCount = static_cast<int>(Technique::nested_chain) + 1;

/// Roughly from the easiest to the hardest.
inline constexpr std::array<Technique, kTechniqueCount> kTechniques = [] {
  std::array<Technique, kTechniqueCount> all{};
  for (int index = 0; index < kTechniqueCount; ++index) all[index] = static_cast<Technique>(index);
  return all;
}();

/// "hidden single", "XY-wing".
std::string_view name_of(Technique technique);

/// The reverse, whatever the letter case, spaces and hyphens.
std::optional<Technique> technique_named(std::string_view name);

/// The rating, in tenths, of the technique's easiest form.
int base_tenths(Technique technique);

/// No step of the technique is rated higher. Chains have no bound, and give the largest int.
int top_tenths(Technique technique);

/// What a chain adds to its base, in tenths, for the number of statements in it.
int length_tenths(int length);

}  // namespace windoku::logic
