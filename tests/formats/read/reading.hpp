// Texts to read, and what was read as text.
#pragma once

#include <fmt/format.h>

#include <fstream>
#include <sstream>

#include "windoku/formats/lz_string.hpp"
#include "windoku/formats/reader.hpp"
#include "windoku/formats/text.hpp"
#include "windoku/tests/support/samples.hpp"

namespace windoku::test::reading {

/// Its fifth row and its first and last columns are empty.
inline const std::string& puzzle = puzzle_text;
inline const std::string& solution = solution_text;

/// Each record as "line: problem", or as its cells or marks, then any "<rules>", "<map labels>" and note.
inline std::vector<std::string> described(const std::vector<Record>& records) {
  std::vector<std::string> texts;
  for (const Record& record : records) {
    if (!record.puzzle) {
      texts.push_back(fmt::format("{}: {}", record.line, record.problem));
      continue;
    }
    std::string& text = texts.emplace_back(Puzzle(*record.puzzle, record.struck).to_string());
    if (record.rules) text += " <" + record.rules->name() + '>';
    if (record.regions) text += " <map " + RulesBuilder().set_regions(*record.regions).build().name() + '>';
    extend_note(text, record.note);
  }
  return texts;
}

inline std::vector<std::string> read(std::string_view text) {
  return described(read_puzzles(text, Reading::rules_and_marks));
}

/// Fills each '@' of the pattern with the next cell.
inline std::string filled(std::string_view pattern, std::string_view blank = ".",
                          std::string_view cells = puzzle) {
  std::string text;
  for (const char symbol : pattern) {
    if (symbol != '@') {
      text += symbol;
      continue;
    }
    text += cells.front() == '.' ? blank : cells.substr(0, 1);
    cells.remove_prefix(1);
  }
  return text;
}

inline std::string times(int count, const std::string& text) {
  std::string all;
  for (int index = 0; index < count; ++index) all += text;
  return all;
}

inline std::string banded(const std::string& row, const std::string& rule) {
  return times(2, times(3, row) + rule) + times(3, row);
}

inline std::string data_file(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(source_path("tests/data/" + name), std::ios::binary).rdbuf();
  return text.str();
}

/// The puzzle as f-puzzles' JSON, with more keys, and with these keys in its first cell.
inline std::string fpuzzles_json(const std::string& keys = "", const std::string& first_cell = "") {
  std::string rows;
  for (const Cell cell : kCells) {
    const char clue = puzzle[cell.index()];
    const std::string entry = clue == '.' ? "" : fmt::format(R"("value":{},"given":true)", clue);
    rows += fmt::format("{}{{{}}}{}", cell.column() == 0 ? "[" : "", cell == Cell(0) ? first_cell : entry,
                        cell.column() == kSide - 1 ? "]," : ",");
  }
  return fmt::format(R"({{"size":9,"grid":[{}]{}{}}})", trimmed(rows, ","), keys.empty() ? "" : ",", keys);
}

inline std::string link_with(const std::string& keys = "", const std::string& first_cell = "") {
  return "https://f-puzzles.com/?load=" + lz_compress(fpuzzles_json(keys, first_cell));
}

inline const std::string packed_row = "@@@@@@@@@\n";
inline const std::string sheet_row = "@,@,@,@,@,@,@,@,@\n";
inline const std::string empty_row = ",,,,,,,,\n";
inline const std::string grid = filled(times(9, packed_row));
inline const std::string sheet = filled(times(9, sheet_row), "");

}  // namespace windoku::test::reading
