// What a front end needs of `export` beside its batch, which gives one file a puzzle.
#pragma once

#include "windoku/service/settings.hpp"

namespace windoku::service {

inline constexpr Flag kRulesOnlyFlag = {"rules-only", "", "read no puzzle, and write the rules alone"};

/// The file of --rules-only. As the batch's, it is named "puzzle.cnf" or "puzzle.lp".
File export_rules(const Options& options, const Settings& settings);

/// Whether a file that starts like this is one that `export` wrote.
bool is_exported(std::string_view start);

}  // namespace windoku::service
