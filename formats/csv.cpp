// Written here since libcsv, the one small library for it, is missing from conda-forge and from Emscripten.
#include "windoku/formats/csv.hpp"

#include <algorithm>

#include "windoku/formats/text.hpp"

namespace windoku {

std::optional<std::vector<std::string>> split_csv(std::string_view record, char separator) {
  const std::string_view spaces = separator == '\t' ? " " : kSpaces;
  const auto after_spaces = [&](std::size_t at) {
    return std::min(record.find_first_not_of(spaces, at), record.size());
  };
  std::vector<std::string> fields;
  if (after_spaces(0) == record.size()) return fields;
  for (std::size_t start = 0, end = 0; start <= record.size(); start = end + 1) {
    start = after_spaces(start);
    if (!record.substr(start).starts_with('"')) {
      end = std::min(record.find(separator, start), record.size());
      fields.emplace_back(trimmed_end(record.substr(start, end - start)));
      continue;
    }
    // A quote that is neither doubled nor the field's last character is taken as text.
    std::size_t quote = start;
    do {
      quote = record.find('"', quote + 1);
      while (quote < record.size() && record.substr(quote).starts_with("\"\""))
        quote = record.find('"', quote + 2);
      if (quote == std::string_view::npos) return std::nullopt;
      end = after_spaces(quote + 1);
    } while (end < record.size() && record[end] != separator);
    fields.push_back(replaced(record.substr(start + 1, quote - start - 1), "\"\"", "\""));
  }
  return fields;
}

void append_csv_field(std::string_view field, std::string& out) {
  // Spreadsheets split at semicolons and tabs too, and so could find a formula after one.
  if (field.find_first_of(",;\t\"") == std::string_view::npos) {
    out += field;
  } else {
    ((out += '"') += replaced(field, "\"", "\"\"")) += '"';
  }
}

}  // namespace windoku
