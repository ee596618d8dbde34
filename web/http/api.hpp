// The service's commands as requests and replies, within the server's limits.
#pragma once

#include <memory>
#include <stop_token>

#include "windoku/service/command.hpp"
#include "windoku/web/http/reply.hpp"

namespace windoku::web {

/// Any number of threads may use one at once.
class Api {
 public:
  explicit Api(std::span<const service::Command> commands);
  Api(const Api&) = delete;
  Api& operator=(const Api&) = delete;
  ~Api();

  /// The commands, their flags and the limits.
  [[nodiscard]] Reply catalogue() const;

  /// Never throws for a fault of the request. A stop ends the work soon.
  Reply answer(std::string_view name, std::string_view body, const std::stop_token& stop,
               service::Progress& progress);

 private:
  class Toolboxes;
  std::span<const service::Command> commands_;
  std::unique_ptr<Toolboxes> toolboxes_;
};

}  // namespace windoku::web
