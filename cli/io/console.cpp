#include "windoku/cli/io/console.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <algorithm>
#include <string>

namespace windoku::cli::console {
namespace {

std::mutex terminal;
bool status_is_shown = false;
bool is_typing = false;

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    spdlog::logger made("windoku", std::make_shared<spdlog::sinks::stderr_sink_st>());
    made.set_pattern("%v");
    return made;
  }();
  return instance;
}

void log(spdlog::level::level_enum level, std::string_view message) {
  if (!logger().should_log(level)) return;
  // Messages quote file names and flags, which must not steer the terminal.
  std::string text(message);
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, '?');
  const auto lock = erase_status();
  logger().log(level, spdlog::string_view_t(text));
}

}  // namespace

void set_verbosity(Verbosity verbosity) {
  if (verbosity == Verbosity::quiet) logger().set_level(spdlog::level::err);
  if (verbosity == Verbosity::verbose) logger().set_level(spdlog::level::debug);
}

void error(std::string_view message) { log(spdlog::level::err, message); }
void inform(std::string_view message) { log(spdlog::level::info, message); }
void detail(std::string_view message) { log(spdlog::level::debug, message); }

bool is_interactive() { return logger().should_log(spdlog::level::info) && isatty(STDERR_FILENO) != 0; }

void set_typing(bool typing) {
  const auto lock = erase_status();
  is_typing = typing;
}

void show_status(std::string_view status) {
  const auto lock = erase_status();
  if (is_typing) return;
  std::fwrite(status.data(), 1, status.size(), stderr);  // which does not throw once the terminal has gone
  status_is_shown = true;
}

std::unique_lock<std::mutex> erase_status() {
  std::unique_lock lock(terminal);
  if (std::exchange(status_is_shown, false)) std::fputs("\r\x1b[K", stderr);
  return lock;
}

}  // namespace windoku::cli::console
