// What one request may ask of the server. docs/api.md lists them.
#pragma once

#include <chrono>
#include <cstddef>

namespace windoku::web {

inline constexpr std::size_t kMostRequestMegabytes = 1;
inline constexpr std::size_t kMostAnswerMegabytes = 32;
inline constexpr std::size_t kMostPuzzles = 1000;
inline constexpr std::chrono::seconds kUsualTime(60);
inline constexpr std::chrono::seconds kLongestTime(600);
inline constexpr std::size_t kMostAtOnce = 32;

}  // namespace windoku::web
