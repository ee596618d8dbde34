// What a front end needs of `prove` beside its batch, which gives a few files a puzzle.
#pragma once

#include <array>
#include <span>

#include "windoku/service/results.hpp"

namespace windoku::service {

/// The names that those files can have.
inline constexpr auto kProofFiles =
    std::to_array<std::string_view>({"solution.txt", "second-solution.txt", "unique.cnf", "unique.drat",
                                     "unsolvable.cnf", "unsolvable.drat"});

/// What one puzzle's files show and how to check them, once they are in `folder`.
std::string advice_for(std::span<const File> proof, const std::string& folder);

}  // namespace windoku::service
