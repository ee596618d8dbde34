#include "windoku/cli/io/result_writer.hpp"

#include <fmt/format.h>

#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/io/console.hpp"

namespace windoku::cli {

ResultWriter::ResultWriter(const Arguments& arguments, std::string header,
                           std::function<std::string()> remark)
    : path_(arguments.text(kOutputFlag).value_or("-")),
      output_(path_),
      header_(std::move(header)),
      progress_(arguments, std::move(remark)) {}

void ResultWriter::write(std::string_view text) {
  if (!text.empty()) output_.write(std::exchange(header_, ""));
  output_.write(text);
}

void ResultWriter::deliver(const Results& results) {
  write(results.text);
  ranked_.insert(ranked_.end(), results.ranked.begin(), results.ranked.end());
  show_messages(results);
  progress_.add(results.finished);
  finished_ += results.finished;
  exit_ = std::max(exit_, results.exit);
}

ExitCode ResultWriter::finish(const std::function<bool(std::string_view)>& may_go) {
  write(in_order(std::move(ranked_)));
  if (exit_ >= ExitCode::error && path_ != "-" && is_input(path_)) {
    console::error(
        fmt::format("windoku: {} is left as it was, since the results do not hold all of it", path_));
  } else if (finished_ > 0) {
    output_.commit(may_go);
  }
  return exit_;
}

void show_messages(const Results& results) {
  for (const std::string& message : results.errors) console::error(message);
  for (const std::string& message : results.remarks) console::inform(message);
}

}  // namespace windoku::cli
