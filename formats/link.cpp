#include "windoku/formats/link.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "windoku/formats/lz_string.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/formats/write/report_json.hpp"

namespace windoku {
namespace {

constexpr std::string_view kFpuzzles = "f-puzzles.com/?load=";
constexpr std::string_view kSudokupad = "sudokupad.app/?puzzleid=fpuzzles";

// All that a URL must escape of Base64.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kEscapes = {
    {{"+", "%2B"}, {"/", "%2F"}, {"=", "%3D"}}};

Json rows_of(const Grid& puzzle) {
  Json rows;
  for (const Cell cell : kCells) {
    Json entry = Json::object();
    if (const auto clue = puzzle[cell]) entry = {{"value", *clue}, {"given", true}};
    rows[cell.row()].push_back(entry);
  }
  return rows;
}

Json region_of(const House& house) {
  Json region;
  for (const Cell cell : house.cells)
    region["cells"].push_back(fmt::format("R{}C{}", cell.row() + 1, cell.column() + 1));
  return region;
}

std::string payload_of(const Grid& puzzle, const Rules& rules, std::string_view title) {
  Json fields = {{"size", kSide}};
  if (!title.empty()) fields["title"] = title;
  fields["grid"] = rows_of(puzzle);
  Json regions;
  for (const House& house : rules.houses()) {
    if (house.kind == HouseKind::window) regions.push_back(region_of(house));
    if (house.kind == HouseKind::diagonal)
      fields[house.cells.contains(Cell(0)) ? "diagonal-" : "diagonal+"] = true;
  }
  if (!regions.empty()) fields["extraregion"] = regions;
  return lz_compress(ascii_json_text(fields));
}

std::string json_of(std::string_view escaped, std::size_t limit) {
  std::string payload(escaped);
  for (const auto& [plain, escape] : kEscapes) payload = replaced(payload, escape, plain);
  std::string json;
  for (const char16_t unit : lz_decompress(payload, limit).value_or(u""))
    json += unit < 0x80 ? std::string{static_cast<char>(unit)} : fmt::format("\\u{:04x}", int{unit});
  return json;
}

}  // namespace

std::string fpuzzles_link(const Grid& puzzle, const Rules& rules, std::string_view title) {
  return fmt::format("https://www.{}{}", kFpuzzles, payload_of(puzzle, rules, title));
}

std::string sudokupad_link(const Grid& puzzle, const Rules& rules, std::string_view title) {
  std::string payload = payload_of(puzzle, rules, title);
  for (const auto& [plain, escape] : kEscapes) payload = replaced(payload, plain, escape);
  return fmt::format("https://{}{}", kSudokupad, payload);
}

std::optional<std::string> unpack_link(std::string_view line, std::size_t limit) {
  if (!line.starts_with("http")) return std::nullopt;
  for (const std::string_view site : {kFpuzzles, kSudokupad}) {
    const std::size_t start = line.find(site);
    if (start < line.find_first_of(kSpaces)) return json_of(line.substr(start + site.size()), limit);
  }
  return std::nullopt;
}

}  // namespace windoku
