// The loop of every command that reads puzzles and answers each.
#pragma once

#include <atomic>
#include <functional>

#include "windoku/service/settings.hpp"
#include "windoku/service/toolbox.hpp"

namespace windoku::service {

class PuzzleTask;

/// Records that follow each other in one source.
struct Portion {
  std::string source;  ///< Such as a file's name.
  std::vector<Record> records;

  /// "puzzles.txt:14".
  [[nodiscard]] std::string locate(const Record& record) const;
};

/// What a command does with each puzzle.
struct Batch {
  /// Called from several threads at once, unless `one_thread` is set.
  std::function<void(PuzzleTask&)> answer;
  std::vector<std::string_view> columns;        ///< Of CSV, between the puzzle and the note.
  std::vector<std::string_view> later_columns;  ///< After the note.
  /// If set, a record with pencil marks is refused in the name of this, such as "check".
  std::string_view refuses_marks;
  /// For an answer that must see every puzzle in order, or that may write without bound.
  bool one_thread = false;
  /// It leaves some puzzles out, as the user asked.
  bool drops_repeats = false;
  /// Its results are their `files`, not their `text`.
  bool writes_files = false;
};

/// One run of a batch, which its threads share.
class BatchRun {
 public:
  BatchRun(Batch batch, const Settings& settings);

  [[nodiscard]] const Batch& batch() const { return batch_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Writer& writer() const { return writer_; }

  /// Unreadable records are reported and written as invalid here; the batch never sees them. `flush`, if
  /// given, is handed the results so far whenever their text has grown long.
  Results answer(const Portion& portion, Toolbox& tools,
                 const std::function<void(const Results&)>& flush = nullptr);

 private:
  void warn_of_lost_rules(PuzzleTask& task, const Record& record);

  Batch batch_;
  Settings settings_;
  Writer writer_;
  std::atomic<bool> has_warned_ = false;
};

}  // namespace windoku::service
