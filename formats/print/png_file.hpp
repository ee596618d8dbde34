// Cairo's own PNG writer cannot record a resolution, and is several times slower.
#pragma once

#include <cairo.h>

#include <string>

namespace windoku::print {

/// An RGB24 image as a greyscale PNG. Throws std::runtime_error if libpng fails.
std::string png_file(cairo_surface_t* image, double pixels_per_inch);

}  // namespace windoku::print
