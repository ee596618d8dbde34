// The progress line of a long run.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>

#include "windoku/cli/options/arguments.hpp"

namespace windoku::cli {

/// While it lives, and from its first second on, shows the puzzles done and their rate on a terminal.
class StatusLine {
 public:
  /// `remark` is for a search, which may go long with no result. It is called from another thread, for words
  /// to end the line with; with no terminal, that line is then logged now and again.
  explicit StatusLine(const Arguments& arguments, std::function<std::string()> remark = nullptr);

  void add(std::uint64_t puzzles) { done_ += puzzles; }

 private:
  void show_until(const std::stop_token& stop);

  std::atomic<std::uint64_t> done_ = 0;
  bool suggest_hybrid_;
  std::function<std::string()> remark_;
  std::jthread ticker_;
};

}  // namespace windoku::cli
