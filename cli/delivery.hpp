// The far end of the pipeline: results to the output, messages to the console, and the tally.
#pragma once

#include <utility>

#include "windoku/cli/console.hpp"
#include "windoku/cli/output.hpp"
#include "windoku/cli/pipeline.hpp"
#include "windoku/cli/progress.hpp"

namespace windoku::cli {

class Delivery {
 public:
  /// `header` is written just before the first text. `remark` is as in Progress.
  Delivery(const Arguments& arguments, std::string header, std::function<std::string()> remark = nullptr)
      : output_(arguments.text(kOutputFlag)),
        header_(std::move(header)),
        progress_(arguments, std::move(remark)) {}

  void deliver(const Results& results) {
    if (!results.text.empty()) output_.write(std::exchange(header_, ""));
    output_.write(results.text);
    for (const std::string& message : results.errors) console::error(message);
    for (const std::string& message : results.remarks) console::inform(message);
    progress_.add(results.finished);
    finished_ += results.finished;
    exit_ = std::max(exit_, results.exit);
  }

  /// A run that finished no puzzle leaves its file alone.
  void commit() {
    if (finished_ > 0) output_.commit();
  }

  [[nodiscard]] std::uint64_t finished() const { return finished_; }
  [[nodiscard]] ExitCode exit() const { return exit_; }

 private:
  Output output_;
  std::string header_;
  Progress progress_;
  std::uint64_t finished_ = 0;
  ExitCode exit_ = ExitCode::done;
};

}  // namespace windoku::cli
