// The page and the API over HTTP, for this machine alone. This is the one entry of the plug-in windoku_http.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include "windoku/service/command.hpp"

namespace windoku::web {

/// Listens on 127.0.0.1, tells `on_ready` its address, and serves until `stop`, which also ends the work in
/// hand. Port 0 is any free one. Throws std::runtime_error if it cannot listen.
extern "C" void windoku_serve(std::span<const service::Command> commands, std::uint16_t port,
                              const std::stop_token& stop,
                              const std::function<void(const std::string&)>& on_ready);

}  // namespace windoku::web
