// The service's commands as requests and replies, with no HTTP and no file.
#pragma once

#include <atomic>
#include <memory>
#include <stop_token>

#include "windoku/web/reply.hpp"

namespace windoku::web {

/// Written by the thread at work, and read by any.
struct Progress {
  std::atomic<std::size_t> finished = 0;  ///< Puzzles.
  std::atomic<int> nearest_clues = 0;     ///< Of the one being generated, or 0.
};

/// Any number of threads may use one at once.
class Api {
 public:
  Api();
  Api(const Api&) = delete;
  Api& operator=(const Api&) = delete;
  ~Api();

  /// The commands, their flags and the limits.
  [[nodiscard]] Reply catalogue() const;

  /// Never throws for a fault of the request. A stop ends the work soon.
  Reply answer(std::string_view command, std::string_view body, const std::stop_token& stop,
               Progress& progress);

 private:
  class Toolboxes;
  std::unique_ptr<Toolboxes> toolboxes_;
};

}  // namespace windoku::web
