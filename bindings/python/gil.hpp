// Python's lock during one run: other threads go on while we work, and what Python raises stops the work.
#pragma once

#include <pybind11/pybind11.h>

#include <exception>
#include <functional>
#include <thread>

#include "windoku/puzzle/cutoff.hpp"

namespace windoku::python {

class Gil {
 public:
  [[nodiscard]] Cutoff cutoff() const { return {.stop = stop_.get_token(), .heartbeat = &heartbeat_}; }

  /// Throws the first exception of the work, or of Python in the meantime.
  void release_during(const std::function<void()>& work) {
    last_look_ = Cutoff::Clock::now();
    thread_ = PyEval_SaveThread();
    try {
      work();
    } catch (...) {
      if (!raised_) raised_ = std::current_exception();
    }
    take_and([] {});
    if (raised_) std::rethrow_exception(raised_);
  }

  /// From within such work. False if Python has raised.
  bool hold_during(const std::function<void()>& work) {
    if (raised_) return false;
    take_and(work);
    thread_ = PyEval_SaveThread();
    return !raised_;
  }

 private:
  void take_and(const std::function<void()>& work) {
    try {
      PyEval_RestoreThread(thread_);
      work();
    } catch (const std::exception&) {
      raised_ = std::current_exception();
      stop_.request_stop();
    } catch (...) {
      // Python is exiting, and ends a daemon thread by unwinding it, which under pybind11's guards would
      // abort the process. From 3.14 on, Python itself lets the thread hang.
      while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
  }

  void look_for_signals() {
    // Seldom, since a busy Python thread makes this one wait 5 ms for the lock.
    constexpr std::chrono::milliseconds kInterval(100);
    if (Cutoff::Clock::now() - last_look_ < kInterval) return;
    hold_during([] {
      if (PyErr_CheckSignals() != 0) throw pybind11::error_already_set();
    });
    last_look_ = Cutoff::Clock::now();
  }

  PyThreadState* thread_ = nullptr;
  std::stop_source stop_;
  std::function<void()> heartbeat_ = [this] { look_for_signals(); };
  Cutoff::Clock::time_point last_look_;
  std::exception_ptr raised_;
};

}  // namespace windoku::python
