#include "windoku/cli/interrupt.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "windoku/cli/console.hpp"
#include "windoku/cli/exit_code.hpp"

namespace windoku::cli {
namespace {

std::atomic<bool> interrupted = false;
std::stop_source run_stop;

}  // namespace

void watch_for_interrupts() {
  std::signal(SIGPIPE, SIG_IGN);  // Output sees a closed pipe as EPIPE
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  // A thread, since a signal handler may not touch a stop source.
  std::thread([signals, stop = run_stop]() mutable {
    int signal = 0;
    sigwait(&signals, &signal);
    interrupted = true;
    stop.request_stop();
    // timeout(1) sends its signal twice, which is not a user losing patience.
    const auto patience_ends = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    while (std::chrono::steady_clock::now() < patience_ends) sigwait(&signals, &signal);
    std::_Exit(static_cast<int>(ExitCode::interrupted));
  }).detach();
}

bool was_interrupted() { return interrupted; }

std::string_view cause_of_cutoff() { return interrupted ? "interrupted" : "the time limit ended the run"; }

void report_cutoff(std::uint64_t finished) {
  console::error(fmt::format("windoku: {} after {} finished", cause_of_cutoff(), finished));
}

std::stop_token run_stop_token() { return run_stop.get_token(); }
void stop_run() { run_stop.request_stop(); }

}  // namespace windoku::cli
