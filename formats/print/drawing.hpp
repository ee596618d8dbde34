// The one drawing routine behind PDF, SVG and PNG.
#pragma once

#include "windoku/formats/print/page.hpp"
#include "windoku/formats/print/typesetter.hpp"
#include "windoku/puzzle/rules.hpp"

namespace windoku::print {

/// Requires a canvas whose unit is the point. Throws as Typesetter::show does.
void draw(cairo_t* canvas, Typesetter& typesetter, const Rules& rules, const Page& page);

}  // namespace windoku::print
