// A book as data for a page that has no solver: each puzzle with its solution and its whole path.
#pragma once

#include "windoku/formats/print/book.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::service {

/// Paths are long, and a browser reads the whole collection at once.
inline constexpr std::size_t kMostCollectedPuzzles = 1000;
inline constexpr std::size_t kMostCollectedMegabytes = 100;

/// JSON text, or nothing if the cutoff came first. Throws a Failure past either limit.
std::optional<std::string> collection_of(const print::Book& book, const Cutoff& cutoff);

}  // namespace windoku::service
