#include "windoku/cli/io/status_line.hpp"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <utility>

#include "windoku/cli/io/console.hpp"

namespace windoku::cli {

StatusLine::StatusLine(const Arguments& arguments, std::function<std::string()> remark)
    : suggest_hybrid_(arguments.accepts(kEngineFlag) && !arguments.has(kEngineFlag)),
      remark_(std::move(remark)) {
  if (console::is_interactive() || remark_)
    ticker_ = std::jthread([this](const std::stop_token& stop) { show_until(stop); });
}

void StatusLine::show_until(const std::stop_token& stop) {
  using std::chrono::steady_clock;
  constexpr double kQuietSeconds = 1;
  constexpr double kLongRunSeconds = 3;
  constexpr std::uint64_t kLongRunPuzzles = 100;  // fewer may be a person typing, or one hard request

  const bool on_terminal = console::is_interactive();
  const std::chrono::milliseconds tick(on_terminal ? 250 : 15'000);
  const steady_clock::time_point start = steady_clock::now();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any wake;
  while (!wake.wait_for(lock, stop, tick, [&] { return stop.stop_requested(); })) {
    const double seconds = std::chrono::duration<double>(steady_clock::now() - start).count();
    const std::uint64_t done = done_;
    if (seconds < kQuietSeconds) continue;
    if (on_terminal && seconds > kLongRunSeconds && done > kLongRunPuzzles &&
        std::exchange(suggest_hybrid_, false)) {
      console::inform("--engine hybrid gives the same results much faster");
    }
    (on_terminal ? console::show_status : console::inform)(
        fmt::format("{} done in {:.0f} s, {:.1f} a second{}", done, seconds,
                    static_cast<double>(done) / seconds, remark_ ? remark_() : ""));
  }
  console::erase_status();
}

}  // namespace windoku::cli
