// Random draws that are the same on every machine, which the standard distributions and std::shuffle are not.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace windoku {

/// Steele, Lea and Flood's SplitMix64.
class Random {
 public:
  /// Streams of one seed are unrelated, so that puzzle i needs no draw from puzzle i - 1.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed + kStep) + stream)) {}

  std::uint64_t next() { return mix(state_ += kStep); }

  /// One of 0 to bound - 1. The bias, under bound / 2^64, cannot be seen.
  int below(std::size_t bound) { return static_cast<int>((__uint128_t{next()} * bound) >> 64); }

  template <typename Range>
  void shuffle(Range& items) {
    for (std::size_t left = std::size(items); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

  /// Requires an item.
  template <typename Range>
  auto pick(const Range& items) {
    return *std::ranges::next(std::begin(items), below(std::size(items)));
  }

  /// Scatters the bits, one to one.
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15;

  std::uint64_t state_;
};

}  // namespace windoku
