// A book as one web page that needs no server.
#pragma once

#include "windoku/formats/print/book.hpp"
#include "windoku/puzzle/cutoff.hpp"

namespace windoku::web {

/// Nothing if the cutoff came first.
std::optional<std::string> offline_page(const print::Book& book, const Cutoff& cutoff);

}  // namespace windoku::web
