#include "windoku/service/results.hpp"

#include <fmt/format.h>

namespace windoku::service {

// A front end may also ask for a stop once the time is up.
std::string_view cause_of(const Cutoff& cutoff) {
  return Cutoff{cutoff.deadline}.reached() ? "the time limit ended the run" : "interrupted";
}

Results cut_off_after(std::uint64_t finished, const Cutoff& cutoff) {
  return {.errors = {fmt::format("windoku: {} after {} finished", cause_of(cutoff), finished)},
          .exit = ExitCode::unfinished};
}

std::string_view sentence_of(std::string_view message) {
  constexpr std::string_view kName = "windoku: ";
  return message.substr(message.starts_with(kName) ? kName.size() : 0);
}

}  // namespace windoku::service
