// Ctrl-C as a stop token, so that a run can keep what it has finished.
#pragma once

#include <stop_token>

namespace windoku::cli {

/// Call before any other thread starts. The first SIGINT or SIGTERM asks the run to stop; one that comes a
/// second or more later ends it on the spot.
void watch_for_interrupts();
bool was_interrupted();

std::stop_token run_stop_token();
/// Stops all work, as an interrupt does, when nothing more can be written.
void stop_run();

}  // namespace windoku::cli
