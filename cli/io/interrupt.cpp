#include "windoku/cli/io/interrupt.hpp"

#include <poll.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace windoku::cli {
namespace {

std::atomic<bool> interrupted = false;
std::stop_source run_stop;
Cutoff cutoff_of_run{.stop = run_stop.get_token()};

}  // namespace

void watch_for_interrupts() {
  // A closed pipe and a file that may grow no longer then show as writes that fail.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGXCPU}) sigaddset(&signals, signal);
  struct sigaction hang_up {};
  sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler != SIG_IGN) sigaddset(&signals, SIGHUP);  // nohup ignores it
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  // A thread, since a signal handler may not touch a stop source.
  std::thread([signals, stop = run_stop]() mutable {
    int signal = 0;
    sigwait(&signals, &signal);
    interrupted = true;
    stop.request_stop();
    // timeout(1) sends its signal twice, which is not a user losing patience.
    const auto patience_ends = std::chrono::steady_clock::now() + std::chrono::seconds(1);
    while (std::chrono::steady_clock::now() < patience_ends || signal == SIGHUP || signal == SIGXCPU)
      sigwait(&signals, &signal);
    std::_Exit(static_cast<int>(ExitCode::interrupted));
  }).detach();
}

void set_deadline(Cutoff::Clock::time_point deadline) { cutoff_of_run.deadline = deadline; }

const Cutoff& run_cutoff() { return cutoff_of_run; }

void stop_run() { run_stop.request_stop(); }

bool was_interrupted() { return interrupted; }

bool wait_for(int descriptor, short events) {
  constexpr int kPollMilliseconds = 50;
  pollfd waiting{descriptor, events, 0};
  while (poll(&waiting, 1, kPollMilliseconds) == 0) {
    if (run_cutoff().reached()) return false;
  }
  return true;
}

}  // namespace windoku::cli
