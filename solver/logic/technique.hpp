// The techniques by name.
#pragma once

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
  naked_quad,
  jellyfish,
  hidden_quad,
  three_strong_links,
  wxyz_wing,
  vwxyz_wing,
  uvwxyz_wing,
  cycle,
  chain,
  nishio,
  cell_forcing_chain,
  house_forcing_chain,
  dynamic_chain,
  pattern_chain,
  nested_chain,
};
inline constexpr int kTechniqueCount = static_cast<int>(Technique::nested_chain) + 1;

/// "hidden single", "XY-wing".
std::string_view name_of(Technique technique);

/// What to look for, in a sentence that names no cell or digit.
std::string_view idea_of(Technique technique);

/// The rating, in tenths, of the technique's easiest form.
int base_tenths(Technique technique);

/// What a chain adds to its base, in tenths, for the number of statements in it.
int length_tenths(int length);

}  // namespace windoku::logic
