// Ctrl-C as a stop token, so that a run can keep what it has finished.
#pragma once

#include <cstdint>
#include <stop_token>
#include <string_view>

namespace windoku::cli {

/// Call before any other thread starts. The first SIGINT or SIGTERM asks the run to stop; one that comes a
/// second or more later ends it on the spot.
void watch_for_interrupts();
bool was_interrupted();

/// Whether Ctrl-C or the time limit ended the run, in words.
std::string_view cause_of_cutoff();
void report_cutoff(std::uint64_t finished);

std::stop_token run_stop_token();
/// Stops all work, as an interrupt does, when nothing more can be written.
void stop_run();

}  // namespace windoku::cli
