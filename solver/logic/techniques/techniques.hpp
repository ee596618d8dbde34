// The search for each technique. Each returns the easiest step of its kind, and may presume that the
// techniques above it have nothing left to give.
#pragma once

#include <optional>

#include "windoku/puzzle/cutoff.hpp"
#include "windoku/solver/logic/position.hpp"
#include "windoku/solver/logic/step.hpp"

namespace windoku::logic {

/// Where candidates have gone since a search last found nothing. One that reads only one digit or one house
/// at a time need not look elsewhere.
struct Changes {
  DigitSet digits = DigitSet::all();
  CellSet cells = CellSet::all();
};

std::optional<Step> find_last_cell(const Position& position);
std::optional<Step> find_hidden_single(const Position& position);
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
std::optional<Step> find_wing(const Position& position, int size);

/// These two are sound only if the puzzle has one solution. A rectangle is the shortest loop.
std::optional<Step> find_unique_loop(const Position& position);
std::optional<Step> find_bivalue_grave(const Position& position);
/// Whether every house has two corners of some rectangle, or none.
bool has_room_for_a_rectangle(const HouseMap& map);

/// Only those that are rated below every open chain.
std::optional<Step> find_short_cycle(const Position& position, const Changes& changes = {});
/// Open, or a cycle.
std::optional<Step> find_chain(const Position& position, const Changes& changes = {});
std::optional<Step> find_nishio(const Position& position, const Changes& changes = {});
std::optional<Step> find_forcing_chain(const Position& position);
std::optional<Step> find_dynamic_chain(const Position& position);

/// These two give up at the cutoff. Short of it, the last finds a step in every puzzle with one solution.
std::optional<Step> find_pattern_chain(const Position& position, const Cutoff& cutoff);
std::optional<Step> find_nested_chain(const Position& position, const Cutoff& cutoff);

}  // namespace windoku::logic
