#include "windoku/formats/csv.hpp"

#include <csv.h>

#include <memory>
#include <new>

namespace windoku {

std::optional<std::vector<std::string>> split_csv(std::string_view record, char separator) {
  struct Found {
    std::vector<std::string> fields;
    bool is_complete = false;
  } found;
  const auto on_field = [](void* bytes, std::size_t size, void* context) {
    static_cast<Found*>(context)->fields.emplace_back(std::string_view(static_cast<char*>(bytes), size));
  };
  const auto on_end = [](int /*terminator*/, void* context) {
    static_cast<Found*>(context)->is_complete = true;
  };

  // Outside its strict mode, libcsv fails only for want of memory.
  csv_parser parser{};
  if (csv_init(&parser, CSV_REPALL_NL) != 0) throw std::bad_alloc();
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, separator);
  csv_set_blk_size(&parser, record.size() + 1);
  for (const std::string_view bytes : {record, std::string_view("\n")}) {
    if (csv_parse(&parser, bytes.data(), bytes.size(), on_field, on_end, &found) != bytes.size())
      throw std::bad_alloc();
  }
  if (!found.is_complete) return std::nullopt;
  return std::move(found.fields);
}

void append_csv_field(std::string_view field, std::string& out) {
  // Spreadsheets split at semicolons and tabs too, and so could find a formula after one.
  if (field.find_first_of(",;\t\"") == std::string_view::npos) {
    out += field;
    return;
  }
  const std::size_t start = out.size();
  const std::size_t room = 2 * field.size() + 2;  // for quotes around it, and each character doubled
  out.resize(start + room);
  out.resize(start + csv_write(&out[start], room, field.data(), field.size()));
}

}  // namespace windoku
