// The rules that come with a puzzle: by name, or as a map whose cells carry the label of their house.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "windoku/formats/reader.hpp"

namespace windoku {

/// Parses each spelling once, however many lines of a file repeat it.
class RuleNames {
 public:
  /// Adds the rules to the record's, or makes it unreadable.
  void add_to(Record& record, std::string_view names);

 private:
  std::map<std::string, Rules, std::less<>> parsed_;
};

/// Adds them to those that the record has, or makes it unreadable.
void add_rules(Record& record, const Rules& rules);
void add_regions(Record& record, const Regions& regions);

/// Whether equal digits lie together in patches, as they do in no puzzle.
bool is_map(const Grid& grid);

/// The map in 81 symbols, whatever its labels. Nothing if they are no map.
std::optional<Grid> map_of(std::string_view symbols);

/// A map of all cells replaces the boxes, and one with blanks adds houses. Requires `is_map(map)`.
void add_map(Record& record, const Grid& map);

/// Whether a key, a column's name or an address tells of a rule that would be lost with it.
bool tells_of_rule(std::string_view name);

/// The problem of a record with such rules.
std::string unmodelled(std::string_view names);

}  // namespace windoku
