// The rules as data, so that a front end can draw and check a board without knowing any variant.
#pragma once

#include "windoku/formats/write/report.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku::service {

/// Their name, their words, their houses, pairs and figures. docs/api.md has the keys.
Json geometry_of(const Rules& rules);

}  // namespace windoku::service
