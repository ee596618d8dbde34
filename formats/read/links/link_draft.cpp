#include "windoku/formats/read/links/link_draft.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "windoku/formats/fpuzzles_figures.hpp"
#include "windoku/formats/fpuzzles_keys.hpp"
#include "windoku/formats/markers.hpp"
#include "windoku/formats/read/beside/rule_words.hpp"
#include "windoku/formats/read/links/link_input.hpp"
#include "windoku/formats/read/records.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/puzzle/shapes.hpp"

namespace windoku {
namespace {

void finish_draft(LinkDraft& draft, Gate& gate) {
  if (!draft.regions) throw std::invalid_argument("the link's grid has no boxes or regions");
  const Rules rules = draft.rules.set_regions(*draft.regions).build();
  for (const House& house : rules.houses()) {
    const bool is_unmarked = house.kind == HouseKind::row || house.kind == HouseKind::column ||
                             house.is_box_or_region() || house.kind == HouseKind::hidden_window;
    if (!is_unmarked) draft.coloured -= house.cells;
  }
  if (!draft.coloured.empty()) draft.unknown.insert("coloured cells");
  if (const std::optional<std::string> unclear = unclear_in_link(rules)) draft.unknown.insert(*unclear);
  if (!draft.unknown.empty())
    throw std::invalid_argument(unmodelled(fmt::to_string(fmt::join(draft.unknown, ", "))));
  // Figures need no clues, so beside them such digits are a player's.
  if (draft.has_entries && *draft.record.puzzle == Grid() && draft.record.struck.empty() &&
      draft.figures.empty())
    throw std::invalid_argument("none of the grid's digits is marked as given");
  draft.record.rules = rules;
  for (const auto& [label, text] : draft.texts) gate.pass(draft.record, label, text);
  const std::optional<Grid> solution = record_of_cells(draft.solution).puzzle;
  // Its setter then meant something else by a figure, though no words say so.
  if (!draft.record.rules_text && solution && !rules.broken_figures(*solution).empty())
    draft.record.rules_text = RulesText();
  if (draft.record.rules_text) draft.record.rules_text->solution = solution;
}

}  // namespace

Record LinkDraft::read(const Tree& object, std::span<const Key> keys, Gate& gate) {
  LinkDraft draft;
  try {
    if (!object.is_object()) throw std::invalid_argument(std::string(kDamagedLink));
    for (const Key& key : keys) {
      const auto found = object.find(key.name);
      if (key.read != nullptr && found != object.end() && is_set(*found))
        key.read(draft, found.key(), *found);
    }
    for (const auto& entry : object.items()) {
      if (is_set(entry.value()) && std::ranges::count(keys, entry.key(), &Key::name) == 0)
        draft.unknown.insert(entry.key());
    }
    finish_draft(draft, gate);
  } catch (const std::invalid_argument& error) {
    make_unreadable(draft.record, error.what());
  } catch (const Tree::exception&) {
    make_unreadable(draft.record, kDamagedLink);
  }
  return std::move(draft.record);
}

void LinkDraft::read_metadata(LinkDraft& draft, const std::string& key, const Tree& value) {
  const std::string text = text_of_value(value);
  if (!is_set(value) || text == "false" || key == "author" || key == "source" || key.starts_with("msg"))
    return;
  if (const auto flag = std::ranges::find(kRuleFlags, key, &RuleFlag::key); flag != kRuleFlags.end()) {
    draft.rules.add(flag->name);
  } else if (key == "title") {
    extend_note(draft.record.note, text);
  } else if (key == "solution") {
    draft.solution = replaced(replaced(text, "\n", ""), ",", "");
  } else if (key == kRulesKey || key == "ruleset") {
    draft.texts.emplace_back(kRulesTextLabel, text);
  } else if (key == "norowcol" || key.starts_with("bgimage") || key.starts_with("fog")) {
    draft.unknown.insert(key);
  } else {
    draft.texts.emplace_back(key, text);
  }
}

bool LinkDraft::take_metadata_cage(const Tree& cage) {
  const std::string text = cage.contains("value") ? text_of_value(cage["value"]) : "";
  const std::size_t colon = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  const bool is_labelled = colon > 0 && colon < text.size() && text[colon] == ':';
  if (is_labelled)
    read_metadata(*this, text.substr(0, colon), trimmed(std::string_view(text).substr(colon + 1)));
  return is_labelled || !has_set(cage, "cells");
}

void LinkDraft::add_figure(const Figure& figure) {
  const CellSet cells = set_of_cells(figure.cells());
  if (figure.kind_name() == "killer" && !figure.value() &&
      std::ranges::count(shapes_of(HouseKind::window), cells, &House::cells) > 0) {
    rules.add_house(cells);
  } else {
    rules.add_figure(figure);
    figures.insert(figure);
  }
}

CellSet set_of_cells(std::span<const Cell> cells) {
  CellSet set;
  for (const Cell cell : cells) set.insert(cell);
  return set;
}

bool is_set(const nlohmann::json& value) {
  if (value.is_string()) return !value.get_ref<const std::string&>().empty();
  return value.is_boolean() ? value.get<bool>() : !value.empty();
}

// Neither this nor the next copies a value or descends into it, as it could be nested deeper than the stack.
bool has_set(const nlohmann::json& object, const char* key) {
  return object.contains(key) && is_set(object[key]);
}

std::string text_of_value(const nlohmann::json& value) {
  std::string text;
  for (const nlohmann::json& item : value) {
    if (!text.empty()) text += '\n';
    text += item.is_string() ? item.get<std::string>() : "";
    if (!item.is_string()) text += item.is_primitive() ? item.dump() : "...";
  }
  return text;
}

Digit digit_of_value(const nlohmann::json& value, Cell cell, int offset) {
  const std::string text = value.is_number() ? value.dump() : value.get<std::string>();
  const int number = text.size() == 1 ? text.front() - '0' + offset : 0;
  if (number < 1 || number > kSide)
    throw std::invalid_argument(fmt::format("{} has a digit or a region out of range", cell.name()));
  return Digit(number);
}

const nlohmann::json& entry_of_cell(const nlohmann::json& rows, Cell cell) {
  if (rows.size() != kSide || rows.at(cell.row()).size() != kSide)
    throw std::invalid_argument("the link's grid is not 9 by 9");
  const nlohmann::json& entry = rows.at(cell.row()).at(cell.column());
  if (!entry.is_object()) throw std::invalid_argument(std::string(kDamagedLink));
  return entry;
}

}  // namespace windoku
