// The keys of SudokuPad's own JSON, in `scl` and `ctc` links. Only givens, regions and cages are data there:
// every other rule is a drawing, and is refused as `lines`, `arrows`, `overlays` or `underlays`.
#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "windoku/formats/read/links/link_draft.hpp"
#include "windoku/formats/read/links/link_input.hpp"
#include "windoku/puzzle/number.hpp"

namespace windoku {
namespace scl {
namespace {

using Tree = LinkDraft::Tree;

// The other short keys lie within drawings.
constexpr auto kShortKeys = std::to_array<std::pair<std::string_view, std::string_view>>({{"a", "arrows"},
                                                                                          {"c", "color"},
                                                                                          {"ca", "cages"},
                                                                                          {"ce", "cells"},
                                                                                          {"cs", "cellSize"},
                                                                                          {"l", "lines"},
                                                                                          {"o", "overlays"},
                                                                                          {"re", "regions"},
                                                                                          {"t", "title"},
                                                                                          {"u", "underlays"},
                                                                                          {"v", "value"},
                                                                                          {"vd", "videos"}});

// Moves the string that opens `text`, in either kind of quotes.
void move_string(std::string_view& text, std::string& json) {
  json += '"';
  std::size_t at = 1;
  for (; at < text.size() && text[at] != text.front(); ++at) {
    const bool is_escaped = text[at] == '\\' && at + 1 < text.size();
    if (is_escaped) ++at;
    if (text[at] == '"' || (is_escaped && text[at] != '\'')) json += '\\';
    json += text[at];
  }
  json += '"';
  text.remove_prefix(std::min(at + 1, text.size()));
}

// A key, a number, `t`, `f` or a colour, none of which has quotes.
std::string long_word(std::string_view word, bool is_key) {
  if (is_key) {
    const auto found = std::ranges::find_if(kShortKeys, [&](const auto& key) { return key.first == word; });
    if (found != kShortKeys.end()) word = found->second;
  } else if (word == "t" || word == "f") {
    return word == "t" ? "true" : "false";
  } else if (Tree::accept(word)) {
    return std::string(word);
  }
  return '"' + std::string(word) + '"';
}

// Undoes the shortening, which also leaves out each empty object of a list: {ce:[[{v:7},,]],id:'a'}
std::string long_json(std::string_view text) {
  std::string json;
  while (!text.empty()) {
    const std::size_t size = std::min(text.find_first_of("{}[],:'\" \t\r\n"), text.size());
    if (size > 0) {
      json += long_word(text.substr(0, size), text.substr(size).starts_with(':'));
      text.remove_prefix(size);
    } else if (text.front() == '\'' || text.front() == '"') {
      move_string(text, json);
    } else {
      json += text.front();
      if (text.starts_with("[,") || text.starts_with(",,") || text.starts_with(",]")) json += "{}";
      text.remove_prefix(1);
    }
  }
  return json;
}

CellSet cells_at(const Tree& places) {
  CellSet cells;
  for (const Tree& place : places) {
    const auto is_inside = [](const Tree& index) { return index.is_number_unsigned() && index < kSide; };
    if (!is_inside(place.at(0)) || !is_inside(place.at(1)))
      throw std::invalid_argument("a region or a cage of the link lies outside its grid");
    cells.insert(Cell(place[0].get<int>(), place[1].get<int>()));
  }
  return cells;
}

// Pencil marks are refused with all other keys, since the link does not say whether they bind.
void read_givens(LinkDraft& draft, const std::string& /*key*/, const Tree& rows) {
  for (const Cell cell : kCells) {
    for (const auto& item : entry_of_cell(rows, cell).items()) {
      if (!is_set(item.value()) || item.key() == "given") continue;
      if (item.key() == "value") {
        draft.record.puzzle->place(cell, digit_of_value(item.value(), cell));
      } else {
        draft.unknown.insert(item.key());
      }
    }
  }
}

void read_regions(LinkDraft& draft, const std::string& /*key*/, const Tree& regions) {
  if (regions.size() != kSide) throw std::invalid_argument("the link's grid does not have nine regions");
  std::ranges::transform(regions, draft.regions.emplace().begin(), cells_at);
}

// One that is hidden, styled, or has a text or a second sum may stand for any rule.
bool is_plain_cage(const Tree& cage, const std::string& value) {
  constexpr auto kPlainKeys =
      std::to_array<std::string_view>({"cells", "value", "unique", "fontC", "outlineC"});
  for (const auto& item : cage.items()) {
    if (!is_set(item.value()) || std::ranges::count(kPlainKeys, item.key()) > 0) continue;
    if (item.key() != "sum" || text_of_value(item.value()) != value) return false;
  }
  return value.empty() || parse_number<int>(value);
}

void read_cages(LinkDraft& draft, const std::string& key, const Tree& cages) {
  for (const Tree& cage : cages) {
    if (draft.take_metadata_cage(cage)) continue;
    const CellSet cells = cells_at(cage["cells"]);
    const std::string value = has_set(cage, "value") ? text_of_value(cage["value"]) : "";
    if (has_set(cage, "unique") && cells.size() == kSide && (value.empty() || value == "45")) {
      draft.rules.add_house(cells);
    } else if (has_set(cage, "unique") && is_plain_cage(cage, value)) {
      draft.add_figure({"killer", {cells.begin(), cells.end()}, parse_number<int>(value)});
    } else {
      draft.unknown.insert(key);
    }
  }
}

void read_all_metadata(LinkDraft& draft, const std::string& /*key*/, const Tree& object) {
  for (const auto& item : object.items()) LinkDraft::read_metadata(draft, item.key(), item.value());
}

constexpr auto kKeys = std::to_array<LinkDraft::Key>({
    {"metadata", read_all_metadata},
    {"metaData", read_all_metadata},
    {"title", LinkDraft::read_metadata},
    {"rules", LinkDraft::read_metadata},
    {"solution", LinkDraft::read_metadata},
    {"cells", read_givens},
    {"regions", read_regions},
    {"cages", read_cages},
    {"id"},
    {"author"},
    {"cellSize"},
    {"settings"},
    {"videos"},
});

}  // namespace
}  // namespace scl

Record read_scl(std::string_view text, Gate& gate) {
  const auto object = nlohmann::json::parse(scl::long_json(text), nullptr, false);
  if (!has_set(object, "cells")) return {.problem = std::string(kDamagedLink)};
  return LinkDraft::read(object, scl::kKeys, gate);
}

}  // namespace windoku
