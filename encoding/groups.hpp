// The rules as groups of variables: the one model behind the CNF and the linear program.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// At most one member holds.
struct Group {
  std::string name;  ///< "cell_4_7", or "window_2_digit_5".
  bool needs_one;    ///< And at least one.
  std::vector<Placement> members;
};

struct Family {
  std::string name;  ///< "cell", or the kind of house.
  std::vector<Group> groups;
};

/// The cell family, then one family for each kind of house or pair in the rules. Figures are no groups.
std::vector<Family> families_of(const Rules& rules);

/// "x_4_7_5" for a 5 in r4c7.
std::string variable_name(Placement placement);

/// Returns `blocked`, or throws std::invalid_argument if it has a blank: ruling out part of a grid would rule
/// out other solutions with it.
const Grid& require_full(const Grid& blocked);

}  // namespace windoku
