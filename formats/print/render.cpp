#include "windoku/formats/print/render.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include <cmath>
#include <memory>
#include <new>

#include "windoku/formats/print/drawing.hpp"
#include "windoku/formats/print/png_file.hpp"
#include "windoku/formats/print/wording.hpp"

namespace windoku::print {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Canvas = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

Surface own(cairo_surface_t* surface) { return {surface, &cairo_surface_destroy}; }
Canvas canvas_on(const Surface& surface) { return {cairo_create(surface.get()), &cairo_destroy}; }

// Cairo calls this from C, which no exception may cross.
cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

void require_success(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) {
    throw std::runtime_error(fmt::format("cannot draw the page: {}", cairo_status_to_string(status)));
  }
}

void finish(const Canvas& canvas) {
  require_success(cairo_status(canvas.get()));
  cairo_surface_t* surface = cairo_get_target(canvas.get());
  cairo_surface_finish(surface);
  require_success(cairo_surface_status(surface));
}

// A picture may be shown on a dark ground, where black lines would vanish.
void paint_white(const Canvas& canvas) {
  cairo_set_source_rgb(canvas.get(), 1, 1, 1);
  cairo_paint(canvas.get());
}

void add_metadata(const Surface& pdf, const Book& book) {
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_TITLE, valid_utf8(long_title(book)).c_str());
  if (!book.author.empty())
    cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_AUTHOR, valid_utf8(book.author).c_str());
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_SUBJECT, description(book).c_str());
  cairo_pdf_surface_set_metadata(pdf.get(), CAIRO_PDF_METADATA_CREATOR, "windoku");
}

void add_bookmarks(const Surface& pdf, std::span<const Page> pages) {
  int section = CAIRO_PDF_OUTLINE_ROOT;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    const std::string target = fmt::format("page={} pos=[0 0]", index + 1);
    for (const Bookmark& bookmark : pages[index].bookmarks) {
      const int id =
          cairo_pdf_surface_add_outline(pdf.get(), bookmark.is_nested ? section : CAIRO_PDF_OUTLINE_ROOT,
                                        valid_utf8(bookmark.title).c_str(), target.c_str(), {});
      if (!bookmark.is_nested) section = id;
    }
  }
}

int pixels(double points) { return static_cast<int>(std::lround(points / kInch * kPngPixelsPerInch)); }

}  // namespace

std::optional<std::string> render_pdf(const Book& book, std::span<const Page> pages, Typesetter& typesetter,
                                      const Cutoff& cutoff) {
  assert(!pages.empty());
  std::string bytes;
  const Paper paper = pages.front().paper;
  const Surface surface = own(cairo_pdf_surface_create_for_stream(append, &bytes, paper.width, paper.height));
  const Canvas canvas = canvas_on(surface);
  for (const Page& page : pages) {
    if (cutoff.reached()) return std::nullopt;
    draw(canvas.get(), typesetter, page);
    cairo_show_page(canvas.get());
  }
  add_metadata(surface, book);
  add_bookmarks(surface, pages);
  finish(canvas);
  return bytes;
}

std::string render_svg(const Page& page, Typesetter& typesetter) {
  std::string bytes;
  const Surface surface =
      own(cairo_svg_surface_create_for_stream(append, &bytes, page.paper.width, page.paper.height));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  const Canvas canvas = canvas_on(surface);
  paint_white(canvas);
  draw(canvas.get(), typesetter, page);
  finish(canvas);
  return bytes;
}

std::string render_png(const Page& page, Typesetter& typesetter) {
  const Surface surface = own(
      cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(page.paper.width), pixels(page.paper.height)));
  const Canvas canvas = canvas_on(surface);
  cairo_scale(canvas.get(), kPngPixelsPerInch / kInch, kPngPixelsPerInch / kInch);
  paint_white(canvas);
  draw(canvas.get(), typesetter, page);
  require_success(cairo_status(canvas.get()));
  return png_file(surface.get(), kPngPixelsPerInch);
}

}  // namespace windoku::print
