#include "windoku/formats/write/report_json.hpp"

#include <nlohmann/json.hpp>

#include "windoku/formats/text.hpp"

namespace windoku {
namespace {

using Json = nlohmann::ordered_json;

struct Converter {
  Json operator()(const auto& scalar) const { return scalar; }
  Json operator()(const Value::List& items) const {
    Json list = Json::array();
    for (const Value& item : items) list.push_back(std::visit(*this, item.content));
    return list;
  }
  Json operator()(const Value::Object& fields) const {
    Json object = Json::object();
    for (const Field& field : fields) object[std::string(field.key)] = std::visit(*this, field.value.content);
    return object;
  }
};

std::string dump(const Value& value, bool ascii_only) {
  return std::visit(Converter(), value.content).dump(-1, ' ', ascii_only, Json::error_handler_t::replace);
}

}  // namespace

Value::Object fields_of(const Report& report) {
  Value::Object fields;
  const auto add_text = [&](std::string_view key, std::string_view text) {
    fields.push_back({key, {std::string(text)}});
  };
  if (report.puzzle) add_text("puzzle", report.puzzle->to_string());
  if (!report.puzzle) add_text("status", "invalid");
  if (report.status) add_text("status", name_of(*report.status));
  if (report.solution) add_text("solution", report.solution->to_string());
  if (report.second_solution) add_text("second_solution", report.second_solution->to_string());
  fields.insert(fields.end(), report.fields.begin(), report.fields.end());
  if (!report.note.empty()) add_text("note", report.note);
  return fields;
}

std::string to_json(const Value& value) {
  const std::string text = dump(value, false);
  std::string printable;
  append_printable(text, printable);
  // JSON lets the control characters from U+007F to U+009F stand as they are, and a terminal obeys some.
  return printable == text ? text : to_ascii_json(value);
}

std::string to_ascii_json(const Value& value) { return dump(value, true); }

}  // namespace windoku
