// The far end of the pipeline: results to the output, messages to the console, and the tally.
#pragma once

#include "windoku/cli/io/output.hpp"
#include "windoku/cli/io/progress.hpp"

namespace windoku::cli {

class ResultWriter {
 public:
  /// `header` is written just before the first text. `remark` is as in Progress.
  ResultWriter(const Arguments& arguments, std::string header, std::function<std::string()> remark = nullptr);

  void deliver(const Results& results);

  /// Writes the ranked records and puts the file in its place; `may_go` is as in Output. A run that finished
  /// no puzzle leaves its file alone, and so does an incomplete run whose input it is.
  ExitCode finish(const std::function<bool(std::string_view)>& may_go = nullptr);

  [[nodiscard]] std::uint64_t finished() const { return finished_; }

 private:
  void write(std::string_view text);

  std::string path_;
  Output output_;
  std::string header_;
  Progress progress_;
  std::vector<RankedText> ranked_;
  std::uint64_t finished_ = 0;
  ExitCode exit_ = ExitCode::done;
};

/// Its errors and remarks, on the console.
void show_messages(const Results& results);

}  // namespace windoku::cli
