// The one drawing routine behind PDF, SVG and PNG.
#pragma once

#include <cairo.h>

#include "windoku/formats/print/page.hpp"
#include "windoku/formats/print/typesetter.hpp"

namespace windoku::print {

/// Requires a canvas whose unit is the point. Throws as Typesetter::show and marking_of do.
void draw(cairo_t* canvas, Typesetter& typesetter, const Page& page);

}  // namespace windoku::print
