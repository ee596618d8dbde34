// What a command is. Each is a file in service/commands/ and a line in service/commands.cpp, and so reaches
// every front end.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <span>

#include "windoku/service/input.hpp"
#include "windoku/service/settings.hpp"

namespace windoku::service {

/// How far a run has come. Any thread may read it.
struct Progress {
  std::atomic<std::uint64_t> finished = 0;  ///< Puzzles.
  std::atomic<int> nearest_clues = 0;       ///< Of the one being generated, or 0.
};

/// All that a front end hands to a command.
struct Call {
  const Options& options;
  Input& input;
  Surroundings surroundings;
  /// Those of the thread that makes the run. Keep them for later runs, which then start at once.
  Toolbox& tools;
  Progress& progress;

  [[nodiscard]] Settings settings() const { return {options, surroundings, tools}; }
};

/// Takes results that have grown long before their job ends.
using Flush = std::function<void(Results)>;
/// Runs on any thread, with that thread's tools. `flush` may be empty.
using Job = std::function<Results(Toolbox& tools, const Flush& flush)>;

struct Tally {
  ExitCode exit = ExitCode::done;
  std::uint64_t finished = 0;  ///< Puzzles.
  /// The code of the results that ended the run early, if any did.
  std::optional<ExitCode> ended_by;
};

/// One command at work: jobs that may run side by side, and then a conclusion.
class Work {
 public:
  Work() = default;
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;
  virtual ~Work() = default;

  /// A job of at most so many puzzles, or an empty one when there are no more.
  virtual Job next_job(std::size_t /*most*/) { return nullptr; }
  /// Called once all jobs have ended, and again while its results say that it goes on.
  virtual std::optional<Results> conclude(const Tally& /*tally*/, Toolbox& /*tools*/) {
    return std::move(closing);
  }

  /// Whether an earlier run of this kind could have written a file of this name, with this first line.
  [[nodiscard]] virtual bool could_have_written(std::string_view /*name*/, std::string_view /*line*/) const {
    return false;
  }

  std::vector<std::string> opening;  ///< Remarks to show before the work starts.
  std::optional<Results> closing;    ///< The conclusion, unless `conclude` makes one.
  std::string header;                ///< What stands before the text of the first record.
  std::uint64_t puzzles_to_make = 0;
  /// Its jobs must see every puzzle in order, or may write without bound.
  bool needs_one_thread = false;
  /// It may use the lanes, which need some hundreds of puzzles in a job.
  bool is_quicker_in_bulk = false;
  /// It leaves some puzzles out, as the user asked.
  bool drops_repeats = false;
  /// The cutoff came while there were records to answer.
  bool has_input_left = false;
};

/// What a command's results hold.
enum class Yield {
  records,
  file,      ///< One for each puzzle.
  folder,    ///< A few files for each puzzle. As a value, they are the record {"files": {NAME: TEXT}}.
  document,  ///< Files for all the puzzles together.
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view operands;  ///< For the usage line; empty if the command takes no input.
  std::string_view example;   ///< A command with none serves programs only, and the command line lacks it.
  std::vector<Flag> flags;
  std::function<std::unique_ptr<Work>(const Call&)> start;
  Yield yield = Yield::records;
  /// What to tell of one puzzle's files, once they are in a folder of this name.
  std::string (*advice)(std::span<const File> files, const std::string& folder) = nullptr;
};

inline constexpr std::string_view kPuzzleOperands = "[PUZZLE | FILE...]";

template <typename Kind>
std::unique_ptr<Work> start(const Call& call) {
  return std::make_unique<Kind>(call);
}

/// Work that is done as soon as it starts.
std::unique_ptr<Work> finished_work(Results results);

/// Every command but `print`, which needs Cairo: see service/print/command.hpp.
std::vector<Command> all_commands();

/// Throws a Failure if there is none.
const Command& command_named(std::span<const Command> commands, std::string_view name);

}  // namespace windoku::service
