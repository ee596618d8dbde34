// The loop of every command that reads puzzles and writes a record for each.
#pragma once

#include <functional>

#include "windoku/cli/arguments.hpp"
#include "windoku/cli/input.hpp"
#include "windoku/cli/pipeline.hpp"
#include "windoku/formats/write/writer.hpp"

namespace windoku::cli {

/// One readable puzzle, and the means to answer it.
class Turn {
 public:
  struct Context {
    const Writer& writer;
    const Cutoff& cutoff;
    const Portion& portion;
    Results& results;
    /// Set when one thread runs: writes the results so far.
    std::function<void()> flush;
  };

  Turn(const Context& context, const Record& record) : context_(context), record_(record) {}

  [[nodiscard]] const Grid& puzzle() const { return *record_.puzzle; }
  [[nodiscard]] const Cutoff& cutoff() const { return context_.cutoff; }
  [[nodiscard]] Format format() const { return context_.writer.format; }

  /// A report that holds the puzzle and its note.
  [[nodiscard]] Report report() const { return {.puzzle = record_.puzzle, .note = record_.note}; }
  void write(const Report& report);
  /// For output that is no report.
  void write_text(std::string_view text);
  /// Says something on standard error, after the puzzle's file and line.
  void remark(std::string_view message);

  /// ExitCode::unfinished, once the cutoff is reached, makes this the last record of the run.
  void raise(ExitCode code);
  /// Raises the code that this status means for a puzzle that had to be unique.
  void require_unique(Status status);

 private:
  const Context& context_;
  const Record& record_;
};

using Handler = std::function<void(Turn&)>;

struct Batch {
  Writer writer;
  /// Called once for each thread, so a handler may keep a solver of its own.
  std::function<Handler()> make_handler;
  /// For a handler that must see every puzzle in order, or that may write without bound.
  bool one_thread = false;
};

/// Unreadable records are reported and written as invalid here; handlers never see them.
ExitCode run_batch(const Arguments& arguments, const Batch& batch);

}  // namespace windoku::cli
