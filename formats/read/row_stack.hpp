// Gathers rows into grids.
#pragma once

#include <string>
#include <vector>

#include "windoku/formats/read/row.hpp"
#include "windoku/formats/reader.hpp"

namespace windoku {

/// A grid is handed out at its ninth row, unless there is doubt that those nine belong together: a gap in an
/// odd place, or a row that may be only padding. It then waits for what follows, so that a missing row is
/// reported and not made up from the next grid.
class RowStack {
 public:
  struct Entry {
    Row row;
    std::size_t line;
    std::string title;
    bool follows_gap = false;
  };

  void add(Entry entry, std::vector<Record>& records);
  /// A blank line or a comment.
  void add_gap(std::vector<Record>& records);
  /// Other text, which a grid may have between its bands only.
  void add_text(std::vector<Record>& records);
  [[nodiscard]] bool is_open() const { return !entries_.empty(); }
  void close(std::vector<Record>& records) {
    while (!entries_.empty()) settle(records);
  }

 private:
  void settle(std::vector<Record>& records);

  std::vector<Entry> entries_;
  bool in_gap_ = false;
};

}  // namespace windoku
