// How f-puzzles spells the rules that we model, for reading and for writing.
#pragma once

#include <array>
#include <string_view>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

inline constexpr const char* kDisjointKey = "disjointgroups";
inline constexpr const char* kExtraHousesKey = "extraregion";
inline constexpr const char* kGivenMarksKey = "givenPencilMarks";
/// A player's marks. SudokuPad shows these, and not the given ones.
inline constexpr const char* kShownMarksKey = "centerPencilMarks";
/// Drawings. Those that letter the cells of extra houses say so by their source.
inline constexpr const char* kDrawnCagesKey = "cage";
inline constexpr const char* kDrawingSourceKey = "fromConstraint";
inline constexpr const char* kHouseLetterSource = "Extra Region";
/// By the diagonal's number.
inline constexpr std::array<std::string_view, 2> kDiagonalKeys = {"diagonal-", "diagonal+"};

/// A key that is `true` where the rule holds.
struct RuleFlag {
  std::string_view key;
  std::string_view name;
  HouseKind kind;
};

inline constexpr std::array kRuleFlags = {RuleFlag{kDisjointKey, "disjoint", HouseKind::disjoint_group},
                                          RuleFlag{"antiknight", "anti-knight", HouseKind::knight_move},
                                          RuleFlag{"antiking", "anti-king", HouseKind::king_move}};

}  // namespace windoku
