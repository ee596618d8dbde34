// The puzzle sets in tests/data, and how GoogleTest shows the project's types.
#pragma once

#include <filesystem>
#include <limits>
#include <ostream>
#include <string>
#include <vector>

#include "windoku/puzzle/grid.hpp"
#include "windoku/puzzle/verdict.hpp"

namespace windoku {

inline void PrintTo(const Grid& grid, std::ostream* out) { *out << grid.to_string(); }
inline void PrintTo(Cell cell, std::ostream* out) { *out << cell.name(); }
inline void PrintTo(Placement placement, std::ostream* out) { *out << placement.name(); }
inline void PrintTo(Status status, std::ostream* out) { *out << name_of(status); }

namespace test {

/// A minimal Windoku that singles cannot finish, and its solution.
inline const std::string puzzle_text =
    "......9...7.8..3....6.1........4..............2..5......49..8.........3.....68...";
inline const std::string solution_text =
    "482573961571896342396412587653249718947681253128357694714935826865724139239168475";

inline const std::string empty_text(kCellCount, '.');

struct Sample {
  Grid puzzle;
  std::vector<std::string> fields;  ///< What follows the puzzle on its line.
};

std::filesystem::path source_path(const std::string& relative);

/// The first `most` lines of tests/data/NAME. Throws if there is none.
std::vector<Sample> samples(const std::string& name,
                            std::size_t most = std::numeric_limits<std::size_t>::max());

std::vector<std::string> split(const std::string& text, char separator);

}  // namespace test
}  // namespace windoku
