// The rules as data, so that a front end can draw and check a board without knowing any variant.
#pragma once

#include "windoku/formats/write/report.hpp"
#include "windoku/service/commands.hpp"

namespace windoku::service {

/// Their name, their words, their houses and their pairs. docs/api.md has the keys.
Json geometry_of(const Rules& rules);

/// Answers with `geometry_of` the rules named. It is for the API, and so is not among `all_commands`.
Command rules_command();

}  // namespace windoku::service
