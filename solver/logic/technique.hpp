// The techniques, with the parts that the table in technique.cpp joins.
#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "windoku/puzzle/cutoff.hpp"
#include "windoku/solver/logic/position.hpp"
#include "windoku/solver/logic/step.hpp"
#include "windoku/solver/logic/techniques/figures.hpp"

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
  figure_single,  ///< From here on, they need figures.
  figure_fillings,
  figure_pointing,
  figure_claiming,
  rule_of_45,
  search,
  count,  ///< Of those above.
};

/// By the rating of their easiest forms.
// NOLINTNEXTLINE(readability-identifier-naming): it is a constant
extern const std::array<Technique, static_cast<std::size_t>(Technique::count)> kTechniques;

inline constexpr int kNoCeiling = std::numeric_limits<int>::max();
/// The rating of a digit that was found by search, which only figures call for. Their deductions are below
/// it.
inline constexpr int kSearchTenths = 130;

/// "hidden single", "XY-wing".
std::string_view name_of(Technique technique);

/// The reverse, whatever the letter case, spaces and hyphens.
std::optional<Technique> technique_named(std::string_view name);
/// Throws std::invalid_argument, listing the names, if it is no technique's.
Technique technique_called(std::string_view name);

/// Whether only rules with figures have it.
bool needs_figures(Technique technique);

/// No step of the technique is rated higher. Chains give kNoCeiling.
int top_tenths(Technique technique);

/// What a chain adds to its base, in tenths, for the number of statements in it.
int length_tenths(int length);

/// What the step's technique looks for, in a sentence that names no cell or digit.
std::string idea_of(const Step& step);

/// Why the step holds, short of its result; for a chain, what follows its links. `marks` are the candidates
/// before it.
std::string reason_of(const Step& step, const Position& marks);

/// Where candidates have gone since a search last found nothing. A pattern that it finds now
/// must involve those, so it need not look elsewhere.
struct Changes {
  DigitSet digits = DigitSet::all();
  CellSet cells = CellSet::all();
};

struct Rung {
  using Finder = std::optional<Step> (*)(const Position&, const Changes&, const Cutoff&, FigureNotes&,
                                         int tenths);

  int tenths;  ///< Of the easiest step that it can find. Its hardest may be rated above the next rung's
               ///< easiest.
  Finder find;
  /// The first and the last that it finds. A finder of several asks the map which are allowed.
  Technique first;
  Technique last;

  [[nodiscard]] bool serves(const HouseMap& map) const;
};

/// The searches, from the lowest rung up.
std::span<const Rung> ladder(bool with_figures);

// The finders, in techniques/. Each returns the easiest step of its kind. It may presume that no single is
// open and, if all techniques are allowed, that the lower rungs have nothing left to give.

std::optional<Step> find_last_cell(const Position& position);
std::optional<Step> find_hidden_single(const Position& position, const Changes& changes = {});
std::optional<Step> find_naked_single(const Position& position);

std::optional<Step> find_direct_intersection(const Position& position, const Changes& changes = {});
std::optional<Step> find_intersection(const Position& position, const Changes& changes = {});

/// Sizes run from 2 to 4, or to 3 for the direct form.
std::optional<Step> find_direct_hidden_subset(const Position& position, int size,
                                              const Changes& changes = {});
std::optional<Step> find_naked_subset(const Position& position, int size, const Changes& changes = {});
std::optional<Step> find_hidden_subset(const Position& position, int size, const Changes& changes = {});
std::optional<Step> find_fish(const Position& position, int size, const Changes& changes = {});

/// Two or three links.
std::optional<Step> find_strong_links(const Position& position, int count, const Changes& changes = {});

/// Three to six cells.
std::optional<Step> find_wing(const Position& position, int size, const Changes& changes = {});

/// These two are sound only if the puzzle has one solution. A rectangle is the shortest loop.
std::optional<Step> find_unique_loop(const Position& position, const Cutoff& cutoff = {});
std::optional<Step> find_bivalue_grave(const Position& position);
/// Whether every house has two corners of some rectangle, or none.
bool has_room_for_a_rectangle(const HouseMap& map);

/// Only those that are rated below every open chain.
std::optional<Step> find_short_cycle(const Position& position, const Changes& changes = {});
/// Open, or a cycle.
std::optional<Step> find_chain(const Position& position, const Changes& changes = {});
std::optional<Step> find_nishio(const Position& position, const Changes& changes = {});
std::optional<Step> find_forcing_chain(const Position& position);

/// These three give up at the cutoff. Short of it, the last finds a step in every puzzle with one solution
/// and no figures.
std::optional<Step> find_dynamic_chain(const Position& position, const Cutoff& cutoff);
std::optional<Step> find_pattern_chain(const Position& position, const Cutoff& cutoff);
std::optional<Step> find_nested_chain(const Position& position, const Cutoff& cutoff);

/// FigureNotes finds the other steps that rest on a tie.
std::optional<Step> find_figure_claiming(const Position& position, const Changes& changes = {});

/// Nothing at the cutoff, or unless there is exactly one solution.
std::optional<Step> find_by_search(const Position& position, FigureNotes& notes, const Cutoff& cutoff);

// The words for `reason_of`, in explain/.

std::string tell_last_cell(const Step& step, const Position& marks);
std::string tell_hidden_single(const Step& step, const Position& marks);
std::string tell_naked_single(const Step& step, const Position& marks);
std::string tell_intersection(const Step& step, const Position& marks);
std::string tell_naked_subset(const Step& step, const Position& marks);
std::string tell_hidden_subset(const Step& step, const Position& marks);
std::string tell_fish(const Step& step, const Position& marks);
std::string tell_strong_links(const Step& step, const Position& marks);
std::string tell_wing(const Step& step, const Position& marks);
std::string tell_uniqueness(const Step& step, const Position& marks);
std::string tell_chain(const Step& step, const Position& marks);
std::string tell_figure(const Step& step, const Position& marks);
std::string tell_figure_claiming(const Step& step, const Position& marks);
std::string tell_rule_of_45(const Step& step, const Position& marks);
std::string tell_search(const Step& step, const Position& marks);

}  // namespace windoku::logic
