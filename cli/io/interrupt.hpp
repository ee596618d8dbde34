// Signals and the time limit as one cutoff, so that a run can keep what it has finished.
#pragma once

#include <cstdint>
#include <string_view>

#include "windoku/cli/vocabulary.hpp"

namespace windoku::cli {

/// Call before any other thread starts. The first SIGINT, SIGTERM, SIGHUP or SIGXCPU asks the run to stop; a
/// SIGINT or SIGTERM that comes a second or more later ends it on the spot.
void watch_for_interrupts();

/// Call before the work starts.
void set_deadline(Cutoff::Clock::time_point deadline);

const Cutoff& run_cutoff();

/// Stops all work, as an interrupt does, when nothing more can be written.
void stop_run();

bool was_interrupted();

/// Thrown where the cutoff ends a wait for a file. The run then ends with ExitCode::unfinished.
struct CutOffWaiting {
  std::string path;
};

/// Waits until poll(2) reports one of `events`, or a fault. False if the cutoff came first.
bool wait_for(int descriptor, short events);

}  // namespace windoku::cli
