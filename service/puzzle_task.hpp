// One puzzle of a batch, and the means to answer it.
#pragma once

#include "windoku/formats/write/report.hpp"
#include "windoku/service/batch.hpp"

namespace windoku::service {

class PuzzleTask {
 public:
  struct Context {
    const Settings& settings;
    const Writer& writer;
    const Portion& portion;
    Toolbox& tools;
    Results& results;
    const Flush& flush;
  };

  PuzzleTask(const Context& context, const Record& record);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  /// A player's digits that came with the puzzle.
  [[nodiscard]] const std::vector<Placement>& placed() const { return record_.placed; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Settings& settings() const { return context_.settings; }
  [[nodiscard]] const Cutoff& cutoff() const { return settings().cutoff; }
  [[nodiscard]] Format format() const { return settings().format; }
  [[nodiscard]] Toolbox& tools() const { return context_.tools; }
  /// For the puzzle's rules, on the engine asked for.
  [[nodiscard]] Solver& solver() const { return tools().get<Solver>(rules_, settings().engine); }
  /// What that solver says of the puzzle. It is asked again only if it was cut off.
  const Verdict& verdict() { return verdict(cutoff()); }
  const Verdict& verdict(const Cutoff& sooner) {
    return verdict_.status != Status::unknown ? verdict_ : verdict_ = solver().solve(puzzle_, sooner);
  }
  /// The verdict from a call for many puzzles. Which solutions such a call finds of an ambiguous one depends
  /// on the others, and output must not.
  void offer(const Verdict& found) {
    if (found.status != Status::multiple || format() == Format::line) verdict_ = found;
  }

  /// A report that holds the puzzle, its rules and its note.
  [[nodiscard]] Report report() const;

  /// These two refuse the record if the format cannot hold it.
  void write(const Report& report);
  void write_ranked(const Report& report, std::pair<int, double> rank);
  /// For output that is no report.
  void write_text(std::string_view text) { context_.results.records.text += text; }
  void add_file(File file) { context_.results.files.push_back(std::move(file)); }
  /// For Yield::folder.
  void add_folder(std::vector<File> files);

  /// These three say something after the puzzle's file and line.
  void remark(std::string_view message);
  void fail(ExitCode code, std::string_view message);
  /// Also writes the record as invalid.
  void refuse(const std::string& reason);
  [[nodiscard]] bool is_refused() const { return is_refused_; }

  /// ExitCode::unfinished, once the cutoff is reached, makes this the last record of the run.
  void raise(ExitCode code);

  /// Raises the code that this status means for a puzzle that had to be unique.
  void require_unique(Status status);

 private:
  bool fits_format(const Report& report);

  const Context& context_;
  const Record& record_;
  Puzzle puzzle_;
  Rules rules_;
  Verdict verdict_{Status::unknown};
  bool is_refused_ = false;
};

}  // namespace windoku::service
