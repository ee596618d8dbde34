// Messages on standard error. Any thread may call these.
#pragma once

#include <mutex>
#include <string_view>

namespace windoku::cli::console {

enum class Verbosity { quiet, normal, verbose };

void set_verbosity(Verbosity verbosity);

/// Always shown.
void error(std::string_view message);
/// Hidden by -q, unless it doubts a puzzle's rules: nothing else would show that a verdict may be wrong.
void inform(std::string_view message);
/// Shown by -v.
void detail(std::string_view message);

/// Whether there is no -q.
bool is_informing();
/// Whether there is a terminal to show progress on, and no -q.
bool is_interactive();
/// The progress line would erase what a person types, so it stays away meanwhile.
void set_typing(bool typing);
/// Replaces the progress line. Requires `is_interactive()`.
void show_status(std::string_view status);
/// Erases the progress line, and keeps it away while the lock is held.
std::unique_lock<std::mutex> erase_status();

}  // namespace windoku::cli::console
