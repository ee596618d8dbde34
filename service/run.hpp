// The one way to run a command: its flags and input go in, and results come out, one after another.
//
//   Question question(command_named(commands, "solve"), {{"input", text}, {"rules", "x"}});
//   Run run(question.command, {question.options, question.input, surroundings, tools, progress});
//   while (std::optional<Results> results = run.next()) show(*results);
#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "windoku/service/command.hpp"

namespace windoku::service {

class Run {
 public:
  /// Throws a Failure or std::invalid_argument for a bad request. What `call` refers to must outlast the run.
  Run(const Command& command, Call call);

  /// Does the next piece of work, of about so many puzzles, on this thread. Nothing once all is done. If it
  /// throws, the run is over and the toolbox is not to be used again.
  std::optional<Results> next(std::size_t most = 1, const Flush& flush = nullptr);

  /// A front end with threads may first take all the jobs, one call at a time, and run them where it likes.
  /// It passes each one's results to `accept`, in the order of the jobs, and then calls `next` for what is
  /// left.
  Job next_job(std::size_t most);
  void accept(Results& results);

  /// Of the results so far.
  [[nodiscard]] const Tally& tally() const { return tally_; }
  /// With the time limit in it.
  [[nodiscard]] const Cutoff& cutoff() const { return call_.surroundings.cutoff; }
  [[nodiscard]] const Work& work() const { return *work_; }

 private:
  Call call_;
  std::unique_ptr<Work> work_;
  std::string header_;
  std::vector<RankedRecord> ranked_;
  Tally tally_;
  std::atomic<bool> has_jobs_ = true;
  bool has_concluded_ = false;
};

}  // namespace windoku::service
