// Steps in words.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "windoku/solver/logic/technique.hpp"

namespace windoku::logic {

/// A line that starts with spaces belongs to the last line above it that has fewer.
using Lines = std::vector<std::string>;

/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");
std::string listed(CellSet cells, std::string_view conjunction = "and");
std::string listed(DigitSet digits, std::string_view conjunction = "and");
/// "rows 2 and 5", "row 2 and box 5". Requires a house.
std::string listed(std::span<const House* const> houses);

/// "the cage of 9 at r1c1", "the run r1c1-r1c2-r1c3 in row 1". Not for a sum.
std::string name_of(const Tie& tie);

/// Those that the step uses, in its chains too.
std::vector<const Figure*> figures_of(const Step& step);

/// The step's argument and its result. `marks` are the candidates before the step.
Lines argument_of(const Step& step, const Position& marks);

/// None if the step has houses to look at.
CellSet cells_to_look_at(const Step& step);

/// Those of its pattern, which is hard to find without them. None if that would tell the digit of a cell.
DigitSet digits_to_look_at(const Step& step);

/// "Look at box 5." It gives away no digit.
std::string where_to_look(const Step& step);

}  // namespace windoku::logic
