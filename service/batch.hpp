// The work of every command that reads puzzles and answers each.
#pragma once

#include <functional>

#include "windoku/service/command.hpp"

namespace windoku::service {

class PuzzleTask;

/// What a command does with each puzzle.
struct Batch {
  /// Called from several threads at once, unless `one_thread` is set.
  std::function<void(PuzzleTask&)> answer;
  std::vector<std::string_view> columns;        ///< Of CSV, between the puzzle and the note.
  std::vector<std::string_view> later_columns;  ///< After the note.
  /// If set, a record with pencil marks is refused in the name of this, such as "check".
  std::string_view refuses_marks;
  /// Each answer needs its puzzle's verdict, so many are solved at once where that is quicker.
  bool needs_verdicts = false;
  /// These two are as in Work.
  bool one_thread = false;
  bool drops_repeats = false;
  /// Set if it gives files and no records; then as in Work.
  std::function<bool(std::string_view name, std::string_view line)> could_have_written;
};

/// Unreadable records are reported and written as invalid here; the batch never sees them.
std::unique_ptr<Work> start_batch(const Call& call, Batch batch);

/// For Command::start.
template <Batch (*MakeBatch)(const Options&)>
std::unique_ptr<Work> start(const Call& call) {
  return start_batch(call, MakeBatch(call.options));
}

}  // namespace windoku::service
