#include "windoku/formats/read/wide_rows.hpp"

#include <algorithm>
#include <set>

#include "windoku/formats/csv.hpp"
#include "windoku/formats/read/beside/grids.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/read/row.hpp"
#include "windoku/formats/text.hpp"

namespace windoku {

std::vector<std::string> WideRows::fields_of(const Sketch& sketch) {
  for (const char separator : kSeparators) {
    if (std::ranges::count(sketch.symbols(), separator) >= kCellCount / 2)
      return split_csv(sketch.line(), separator).value_or(std::vector<std::string>());
  }
  return {};
}

bool WideRows::take_header(std::span<const std::string> fields) {
  const auto has_number = [](std::string_view name) {
    return name.size() < kSide && name.find_first_of("0123456789") != std::string_view::npos;
  };
  const std::size_t first = std::ranges::find_if(fields, has_number) - fields.begin();
  if (first + kCellCount > fields.size()) return false;
  const std::span names = fields.subspan(first, kCellCount);
  if (!std::ranges::all_of(names, has_number) ||
      std::set<std::string_view>(names.begin(), names.end()).size() < kCellCount)
    return false;
  header_.clear();
  for (const std::string& name : fields) header_.push_back(lower_case(trimmed(name)));
  first_cell_ = first;
  return true;
}

std::optional<Record> WideRows::read(std::span<const std::string> fields, Gate& gate) {
  std::string cells;
  for (const std::string& field : fields) cells += cell_of_field(Sketch(field).symbols());
  std::size_t first = cells.find_first_not_of(kNoCell);
  if (first == std::string::npos) return std::nullopt;
  std::size_t end = cells.find_last_not_of(kNoCell) + 1;
  const bool has_header = fields.size() == header_.size();
  if (has_header) {
    first = first_cell_;
    end = first + kCellCount;
  } else if (first == 0 && end == kCellCount + 1 && fields.front() == std::to_string(rows_ + 1) &&
             cells.find(kEmptyField) != kCellCount) {  // or it has only a comma too many
    ++first;
  }
  cells = cells.substr(first, end - first);
  const bool has_blank = trimmed(cells).find(kEmptyField) != std::string::npos;
  if (cells.find(kNoCell) != std::string::npos || trimmed_end(cells).size() <= kSide ||
      (cells.size() != kCellCount && !has_blank))
    return std::nullopt;
  ++rows_;
  Record record = record_of_cells(cells);
  for (std::size_t index = 0; index < fields.size(); ++index) {
    if (index >= first && index < end) continue;
    extend_note(record.note, has_header ? gate.pass(record, header_[index], fields[index]) : fields[index]);
  }
  gate.pass_fields_of_note(record);
  read_grids_in_note(record);
  return record;
}

}  // namespace windoku
