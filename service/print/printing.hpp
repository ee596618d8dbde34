// The work of `print`: read and examine every puzzle, then draw the files one by one.
#pragma once

#include "windoku/service/print/printout.hpp"

namespace windoku::service {

std::unique_ptr<Work> start_printing(const Call& call, WebPageMaker make_web_page);

}  // namespace windoku::service
