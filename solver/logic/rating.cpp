#include "windoku/solver/logic/rating.hpp"

#include <algorithm>

#include "windoku/solver/logic/path.hpp"

namespace windoku {

std::string_view name_of(Difficulty difficulty) {
  constexpr std::array<std::string_view, 5> kNames = {"easy", "medium", "hard", "expert", "extreme"};
  return kNames.at(static_cast<std::size_t>(difficulty));
}

Difficulty Rating::difficulty() const {
  return *std::ranges::find_if(kDifficulties,
                               [&](Difficulty each) { return tenths <= logic::ceiling_of(each); });
}

std::string Rating::to_string() const {
  return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
}

}  // namespace windoku
