// What a request means for the steps: who must find the puzzle how hard.
#pragma once

#include <vector>

#include "windoku/generator/generator.hpp"
#include "windoku/solver/logic/path.hpp"

namespace windoku {

struct Player {
  logic::HouseMap map;
  Range tenths;                                    ///< Of the hardest step.
  std::optional<logic::Technique> technique = {};  ///< Of that step, and needed early.
};

bool asks_of_steps(const Request& request);

/// The ratings that the difficulty, the rating and the technique all allow. Throws std::invalid_argument if
/// there is none.
Range tenths_of(const Request& request);

/// The rules as the request's own player knows them, and as one does who differs about the hidden windows.
Rules rules_of_player(const Rules& rules, const Request& request);
Rules rules_of_other_player(const Rules& rules, const Request& request);

/// The request's own player comes first. Throws as `tenths_of` does.
std::vector<Player> players_of(const Rules& rules, const Request& request);

/// Throws std::invalid_argument if, under these rules, no step that a player knows is as the request asks.
void refuse_if_steps_cannot_occur(const Rules& rules, const Request& request);

}  // namespace windoku
