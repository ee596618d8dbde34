#include "windoku/formats/writer.hpp"

#include <stdexcept>

#include "windoku/formats/report_json.hpp"

namespace windoku {
namespace {

void append_line(const Report& report, std::string& text) {
  const std::optional<Grid>& first = report.solution_leads ? report.solution : report.puzzle;
  text += first ? first->to_string() : "?";
  if (!report.line_fields.empty()) (text += '\t') += report.line_fields;
  if (!report.note.empty()) (text += '\t') += report.note;
  text += '\n';
}

}  // namespace

std::string_view name_of(Format format) {
  constexpr std::array<std::string_view, 4> kNames = {"line", "grid", "csv", "json"};
  return kNames.at(static_cast<std::size_t>(format));
}

std::string Writer::header() const {
  if (format == Format::line || format == Format::json) return "";
  throw std::invalid_argument("only the line and json formats can be written");
}

void Writer::append(const Report& report, std::string& text) const {
  if (format == Format::json) {
    (text += to_json({fields_of(report)})) += '\n';
  } else {
    append_line(report, text);
  }
}

}  // namespace windoku
