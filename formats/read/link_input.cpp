#include "windoku/formats/read/link_input.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>

#include "windoku/formats/fpuzzles_keys.hpp"
#include "windoku/formats/lz_string.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/read/stated_rules.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace {

constexpr std::string_view kLinkEnds = " \t\"'`<>()[],;|";
constexpr std::string_view kDamaged = "the link is damaged or cut short";
// What `{"` packs to.
constexpr std::string_view kPayloadStart = "N4I";

std::optional<std::string_view> payload_in(std::string_view link) {
  constexpr auto kMarkers = std::to_array<std::string_view>({"load=", "fpuzzles", "fpuz"});
  for (std::size_t at = 0; at < link.size();
       at = std::min(link.find_first_of("/?&=#", at), link.size()) + 1) {
    const std::string_view rest = link.substr(at);
    const auto* const marker =
        std::ranges::find_if(kMarkers, [&](std::string_view text) { return rest.starts_with(text); });
    if (marker == kMarkers.end()) continue;
    if (const std::string_view payload = rest.substr(marker->size()); payload.starts_with(kPayloadStart))
      return payload;
  }
  return link.starts_with(kPayloadStart) && link.size() > kCellCount ? std::optional(link) : std::nullopt;
}

// "https://...", or "host.name/path".
bool is_address(std::string_view word) {
  const std::size_t slash = word.find('/');
  if (slash == std::string_view::npos || slash + 1 == word.size()) return false;
  if (word.find("://") != std::string_view::npos) return true;
  const std::string host = lower_case(word.substr(0, slash));
  const std::size_t dot = host.find_last_not_of("abcdefghijklmnopqrstuvwxyz");
  return dot != std::string::npos && dot > 0 && host[dot] == '.' && dot + 2 < host.size() &&
         host.find_first_not_of("x.", dot) != std::string::npos;  // x can be a blank
}

// A browser leaves a space for '+', and lz-string's form for addresses has '-' for '/'.
std::string base64_of(std::string_view payload) {
  std::string digits;
  for (std::size_t at = 0; at < payload.size(); ++at) {
    auto symbol = static_cast<unsigned char>(payload[at]);
    if (symbol == '%' && at + 2 < payload.size()) {
      std::from_chars(&payload[at + 1], &payload[at + 2] + 1, symbol, 16);
      at += 2;
    }
    digits += symbol == ' ' ? '+' : static_cast<char>(symbol == '-' ? '/' : symbol);
  }
  return digits;
}

// Gathers the parts of a puzzle. Throws std::invalid_argument, or the JSON library's type errors.
class Fpuzzles {
 public:
  using Tree = nlohmann::json;

  Record read(const Tree& object) {
    const Tree& rows = object.at("grid");
    if (rows.size() != kSide ||
        std::ranges::any_of(rows, [](const Tree& row) { return row.size() != kSide; }))
      throw std::invalid_argument("the link's grid is not 9 by 9");
    for (const Cell cell : kCells) read_cell(cell, rows.at(cell.row()).at(cell.column()));
    for (const auto& entry : object.items()) read_key(entry.key(), entry.value());

    const Rules rules = builder_.set_regions(parse_regions(labels_)).build();
    // Sites disagree on what "the same place" in a region is.
    if (rules.has(HouseKind::region) && has_set(object, kDisjointKey))
      unknown_.insert(fmt::format("{} in a jigsaw", kDisjointKey));
    // Colour is harmless where it only shows the extra houses.
    for (const House& house : rules.houses()) {
      if (house.kind > HouseKind::box && house.kind != HouseKind::region &&
          house.kind != HouseKind::hidden_window)
        coloured_ -= house.cells;
    }
    if (!coloured_.empty()) unknown_.insert("coloured cells");
    if (!unknown_.empty()) throw std::invalid_argument(unmodelled(fmt::to_string(fmt::join(unknown_, ", "))));
    if (has_entries_ && *record_.puzzle == Grid() && record_.struck.empty())
      throw std::invalid_argument("none of the grid's digits is marked as given");
    record_.rules = rules;
    return record_;
  }

 private:
  static bool is_set(const Tree& value) {
    if (value.is_string()) return !value.get_ref<const std::string&>().empty();
    return value.is_boolean() ? value.get<bool>() : !value.empty();
  }

  // With no copy of the value, which could be nested deeper than the stack allows.
  static bool has_set(const Tree& object, const char* key) {
    return object.contains(key) && is_set(object[key]);
  }

  static bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
  }

  static Digit digit_of(const Tree& value, int offset, Cell cell) {
    const std::string text = value.is_number() ? value.dump() : value.get<std::string>();
    const int number = text.size() == 1 ? text.front() - '0' + offset : 0;
    if (number < 1 || number > kSide)
      throw std::invalid_argument(fmt::format("{} has a digit or a region out of range", cell.name()));
    return Digit(number);
  }

  void read_cell(Cell cell, const Tree& entry) {
    if (!entry.is_object()) throw std::invalid_argument(std::string(kDamaged));
    const bool is_given = has_set(entry, "given") && entry.contains("value");
    labels_ += Digit(cell.row() / 3 * 3 + cell.column() / 3 + 1).symbol();
    for (const auto& item : entry.items()) {
      const std::string& key = item.key();
      const Tree& value = item.value();
      if (key == "region") {
        if (value.is_null()) throw std::invalid_argument(cell.name() + " lies in no region");
        labels_.back() = digit_of(value, 1, cell).symbol();
      } else if (!is_set(value) || is_among(key, {"given", "centerPencilMarks", "cornerPencilMarks",
                                                  "highlight", "highlightArray"})) {
        continue;
      } else if (key == "value") {
        if (is_given) record_.puzzle->place(cell, digit_of(value, 0, cell));
        has_entries_ |= value != 0;
      } else if (key == kGivenMarksKey) {
        DigitSet allowed;
        for (const Tree& mark : value) allowed.insert(digit_of(mark, 0, cell));
        if (!is_given) limit_cell(record_, cell, allowed);
      } else if (is_among(key, {"c", "cArray"})) {
        coloured_.insert(cell);
      } else {
        unknown_.insert(key);
      }
    }
  }

  void read_key(const std::string& key, const Tree& value) {
    if (!is_set(value) || is_among(key, {"size", "grid", "title", "author", "ruleset", "solution",
                                         "highlightConflicts", "disabledlogic", "truecandidatesoptions"}))
      return;
    const auto* const flag = std::ranges::find(kRuleFlags, key, &RuleFlag::key);
    const auto* const diagonal = std::ranges::find(kDiagonalKeys, key);
    if (flag != kRuleFlags.end()) {
      builder_.add(flag->name);
    } else if (diagonal != kDiagonalKeys.end()) {
      builder_.add_house(shapes_of(HouseKind::diagonal)[diagonal - kDiagonalKeys.begin()].cells);
    } else if (key == kExtraHousesKey) {
      for (const Tree& house : value) add_house(house.at("cells"));
    } else {
      unknown_.insert(key);
    }
  }

  void add_house(const Tree& cells) {
    std::string name = "house:";
    for (const Tree& cell : cells) name += cell.get<std::string>();
    builder_.add(replaced(name, "+", " "));  // so that a cell's name cannot add a rule
  }

  Record record_{.puzzle = Grid()};
  RulesBuilder builder_;
  std::string labels_;
  CellSet coloured_;
  bool has_entries_ = false;
  std::set<std::string> unknown_;
};

}  // namespace

std::optional<std::string_view> find_link(std::string_view line) {
  if (line.find('/') == std::string_view::npos && line.find(kPayloadStart) == std::string_view::npos)
    return std::nullopt;
  const std::size_t tag = trimmed(line).starts_with('<') ? line.find('<') + 1 : std::string_view::npos;
  for (std::size_t start = 0, end = 0; start < line.size(); start = end + 1) {
    end = std::min(line.find_first_of(kLinkEnds, start), line.size());
    const std::string_view word = line.substr(start, end - start);
    const bool is_markup = tag < start && !line.substr(0, start).ends_with("href=\"");
    if (payload_in(word) || (!is_markup && is_address(word))) return word;
  }
  return std::nullopt;
}

std::optional<std::string> unpack_link(std::string_view link) {
  const std::optional<std::string_view> payload = payload_in(link);
  if (!payload) return std::nullopt;
  std::string json;
  for (const char16_t unit : lz_decompress(base64_of(*payload), kMostInputBytes).value_or(u""))
    json += unit < 0x80 ? std::string{static_cast<char>(unit)} : fmt::format("\\u{:04x}", int{unit});
  return json;
}

Record read_fpuzzles(const nlohmann::json& object) {
  Record record;
  try {
    record = Fpuzzles().read(object);
  } catch (const std::invalid_argument& error) {
    append_printable(error.what(), record.problem);
  } catch (const nlohmann::json::exception&) {
    record.problem = kDamaged;
  }
  if (object.contains("title") && object["title"].is_string()) record.note = object["title"];
  return record;
}

Record read_fpuzzles_text(std::string_view json) {
  return read_fpuzzles(nlohmann::json::parse(json, nullptr, false));
}

}  // namespace windoku
