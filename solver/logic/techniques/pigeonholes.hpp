// The count behind subsets and fish: n things with only n options between them use those options up.
#pragma once

#include <array>
#include <optional>

#include "windoku/solver/logic/technique.hpp"

namespace windoku::logic {

/// Searches up to nine things, each with a set of options, for `size` that have `size` options in all.
template <typename Things, typename Options>
class Pigeonholes {
 public:
  explicit Pigeonholes(int size) : size_(size) {}

  /// A thing with one option is a single, and is left out.
  void add(Things thing, Options options) {
    // With no branch, since none here would be predicted.
    things_[count_] = thing;
    options_[count_] = options;
    count_ += static_cast<unsigned>(options.size() - 2) <= static_cast<unsigned>(size_ - 2) ? 1 : 0;
  }

  /// The first step that `use(things, options)` makes of such a group.
  template <typename Use>
  [[nodiscard]] std::optional<Step> find(const Use& use) const {
    return extend(0, size_, {}, {}, use);
  }

 private:
  template <typename Use>
  [[nodiscard]] std::optional<Step> extend(int next, int missing, Things things, Options options,
                                           const Use& use) const {
    if (missing == 0) return use(things, options);
    for (; next + missing <= count_; ++next) {
      const Options wider = options | options_[next];
      if (wider.size() > size_) continue;
      if (auto step = extend(next + 1, missing - 1, things | things_[next], wider, use)) return step;
    }
    return std::nullopt;
  }

  int size_;
  int count_ = 0;
  std::array<Things, kSide> things_;
  std::array<Options, kSide> options_;
};

}  // namespace windoku::logic
