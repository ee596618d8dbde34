#include "windoku/cli/io/console.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>

#include "windoku/formats/doubt.hpp"

namespace windoku::cli::console {
namespace {

std::mutex terminal;
bool status_is_shown = false;
bool is_typing = false;

Verbosity shown = Verbosity::normal;

void log(Verbosity level, std::string_view message) {
  if (level > shown) return;
  // Messages quote file names and flags, which must not steer the terminal.
  std::string text(message);
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, '?');
  const auto lock = erase_status();
  text += '\n';
  std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

void set_verbosity(Verbosity verbosity) { shown = verbosity; }

void error(std::string_view message) { log(Verbosity::quiet, message); }
void inform(std::string_view message) {
  log(tells_of_doubt(message) ? Verbosity::quiet : Verbosity::normal, message);
}
void detail(std::string_view message) { log(Verbosity::verbose, message); }

bool is_informing() { return shown != Verbosity::quiet; }

bool is_interactive() { return is_informing() && isatty(STDERR_FILENO) != 0; }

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
