// The one way in for all that stands beside a puzzle: a line's fields, the lines above it, columns, keys, an
// address's parameters and a link's metadata. A layout only cuts that into labels and texts.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "windoku/formats/reader.hpp"

namespace windoku {

class Gate {
 public:
  /// Applies the text to the record, makes that unreadable, or lists the rules that it mentions. Returns what
  /// is left of it as a note. The label is in lower case.
  std::string pass(Record& record, std::string_view label, std::string_view text);

  /// Passes each field such as `rules=...` that the record's note holds, and cuts out those that are read.
  void pass_fields_of_note(Record& record);

  /// The ":714 814" that opens what follows a line's cells, or nothing. Some files put a count or an id
  /// there, so once a line has had a number that is no strike, a lone ":714" is none either.
  std::string_view strikes_in(std::string_view after_cells);

 private:
  void apply(Record& record, std::string_view names);

  std::map<std::string, Rules, std::less<>> parsed_;  // since a file repeats few spellings many times
  bool has_seen_number_ = false;
};

/// The problem of a record with rules that we cannot read.
std::string unmodelled(std::string_view names);

}  // namespace windoku
