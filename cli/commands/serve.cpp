#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "windoku/cli/commands.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/interrupt.hpp"
#include "windoku/cli/io/output.hpp"
#include "windoku/cli/plugin.hpp"
#include "windoku/web/http/server.hpp"

namespace windoku::cli {
namespace {

// A browser keeps a player's work under the port, so the usual one is always the same.
constexpr Flag kPortFlag = {"port", "N", "listen on this port of 127.0.0.1, or with 0 on any free one",
                            "8181"};

// Otherwise glibc keeps freed tables in a heap for each thread, which under load takes four times the memory.
void keep_heaps_small() {
#ifdef M_ARENA_MAX
  mallopt(M_MMAP_THRESHOLD, 256 << 10);
  mallopt(M_ARENA_MAX, 4);
#endif
}

ExitCode run_serve(const Arguments& arguments) {
  keep_heaps_small();
  const auto port = *arguments.integer(kPortFlag, 0, std::numeric_limits<std::uint16_t>::max());
  const auto serve = load_plugin<decltype(web::windoku_serve)>(WINDOKU_HTTP_PLUGIN, "windoku_serve");
  serve(served_commands(), static_cast<std::uint16_t>(port), run_cutoff().stop,
        [](const std::string& address) {
          write_whole(std::nullopt, "Windoku is at " + address + '\n');
          console::inform("Open that address in a browser. Ctrl-C stops the server.");
        });
  return ExitCode::done;
}

}  // namespace

RunnableCommand serve_command() {
  return {{.name = "serve",
           .summary = "play, solve and set puzzles in a browser",
           .example = "windoku serve --port 8000",
           .flags = {kPortFlag}},
          run_serve};
}

}  // namespace windoku::cli
