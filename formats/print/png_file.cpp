#include "windoku/formats/print/png_file.hpp"

#include <png.h>

#include <cmath>
#include <cstdint>
#include <new>
#include <span>
#include <stdexcept>
#include <vector>

namespace windoku::print {
namespace {

// libpng calls this from C, which no exception may cross.
void append_to_png(png_structp png, png_bytep data, std::size_t length) {
  try {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), length);
    return;
  } catch (const std::bad_alloc&) {
  }
  png_error(png, "out of memory");
}

// libpng leaves by longjmp when it fails, so nothing here may have a destructor.
bool write_png(png_structp png, png_infop info, cairo_surface_t* image, png_uint_32 pixels_per_metre,
               std::span<png_byte> row) {
  if (setjmp(png_jmpbuf(png)) != 0) return false;
  const int height = cairo_image_surface_get_height(image);
  png_set_IHDR(png, info, row.size(), height, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_pHYs(png, info, pixels_per_metre, pixels_per_metre, PNG_RESOLUTION_METER);
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);  // most rows of a grid repeat the one above
  png_write_info(png, info);
  for (int y = 0; y < height; ++y) {
    const auto* pixel = reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(image) +
                                                               y * cairo_image_surface_get_stride(image));
    for (png_byte& grey : row) grey = static_cast<png_byte>(*pixel++ >> 8);  // its green
    png_write_row(png, row.data());
  }
  png_write_end(png, info);
  return true;
}

}  // namespace

std::string png_file(cairo_surface_t* image, double pixels_per_inch) {
  constexpr double kMetresPerInch = 0.0254;
  cairo_surface_flush(image);
  std::string bytes;
  std::vector<png_byte> row(cairo_image_surface_get_width(image));
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, &bytes, append_to_png, [](png_structp) {});
  const bool is_whole =
      info != nullptr && write_png(png, info, image, std::lround(pixels_per_inch / kMetresPerInch), row);
  png_destroy_write_struct(&png, &info);
  if (!is_whole) throw std::runtime_error("cannot make the PNG");
  return bytes;
}

}  // namespace windoku::print
