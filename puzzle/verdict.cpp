#include "windoku/puzzle/verdict.hpp"

#include <array>

namespace windoku {

std::string_view name_of(Status status) {
  constexpr std::array<std::string_view, 4> kNames = {"unique", "multiple", "none", "unknown"};
  return kNames.at(static_cast<std::size_t>(status));
}

Status Count::status() const {
  if (solutions > 1) return Status::multiple;
  if (!is_exact) return Status::unknown;
  return solutions == 1 ? Status::unique : Status::none;
}

}  // namespace windoku
