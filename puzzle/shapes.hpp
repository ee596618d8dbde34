// Where each kind of house lies.
#pragma once

#include <span>

#include "windoku/puzzle/rules.hpp"

namespace windoku {

/// Every house or pair of the kind, by number. None for regions and extra houses, which users draw.
std::span<const House> shapes_of(HouseKind kind);

}  // namespace windoku
