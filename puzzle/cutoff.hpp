// How a caller ends a long call early.
#pragma once

#include <chrono>
#include <functional>
#include <stop_token>

namespace windoku {

/// A call that takes a Cutoff returns soon after the deadline passes or a stop is requested, and its result
/// says that it is unfinished. The default never cuts off.
struct Cutoff {
  using Clock = std::chrono::steady_clock;

  Clock::time_point deadline = Clock::time_point::max();
  std::stop_token stop;
  /// If set, the working thread calls it whenever it looks at the cutoff, which may be every microsecond. A
  /// caller with no second thread can show progress, or request the stop, from there.
  const std::function<void()>* heartbeat = nullptr;

  /// This cutoff, but no later than `time` from now.
  [[nodiscard]] Cutoff within(Clock::duration time) const {
    const Clock::time_point now = Clock::now();
    return {time < deadline - now ? now + time : deadline, stop, heartbeat};
  }

  [[nodiscard]] bool reached() const {
    if (heartbeat != nullptr) (*heartbeat)();
    return stop.stop_requested() || (deadline != Clock::time_point::max() && Clock::now() >= deadline);
  }
};

}  // namespace windoku
