// What f-puzzles' JSON and SudokuPad's have in common: each is a table of keys that fill in one draft.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "windoku/formats/read/beside/gate.hpp"

namespace windoku {

/// Whatever fills it in throws std::invalid_argument with a problem, or the JSON library's type errors.
struct LinkDraft {
  using Tree = nlohmann::json;

  struct Key {
    std::string_view name;
    /// None for a key that states no rule.
    void (*read)(LinkDraft& draft, const std::string& key, const Tree& value) = nullptr;
  };

  /// Reads the object's keys in the order of the table, and refuses any other by its name.
  static Record read(const Tree& object, std::span<const Key> keys, Gate& gate);

  /// A title, the rules in words, the solution, a rule's flag or the like.
  static void read_metadata(LinkDraft& draft, const std::string& key, const Tree& value);
  /// False unless the cage is only a carrier of metadata, as in "title: Friday".
  bool take_metadata_cage(const Tree& cage);
  /// A cage with no sum around a window is that window.
  void add_figure(const Figure& figure);

  Record record{.puzzle = Grid()};
  RulesBuilder rules;
  std::set<Figure> figures;  ///< Those in `rules`, which a drawing may repeat.
  std::optional<Regions> regions;
  CellSet coloured;          ///< Harmless where it only shows the extra houses.
  bool has_entries = false;  ///< Some cell has a digit, given or not.
  std::set<std::string> unknown;
  std::string solution;
  std::vector<std::pair<std::string, std::string>> texts;  ///< With their labels, for the gate.
};

CellSet set_of_cells(std::span<const Cell> cells);

/// Neither false nor empty.
bool is_set(const nlohmann::json& value);
bool has_set(const nlohmann::json& object, const char* key);

/// A string or a number as text, and a list of them as lines.
std::string text_of_value(const nlohmann::json& value);

/// `offset` is added to the value first.
Digit digit_of_value(const nlohmann::json& value, Cell cell, int offset = 0);

/// The entry of one cell, in nine rows of nine.
const nlohmann::json& entry_of_cell(const nlohmann::json& rows, Cell cell);

}  // namespace windoku
