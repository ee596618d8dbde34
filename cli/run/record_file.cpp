#include <fmt/format.h>

#include "windoku/cli/io/byte_source.hpp"
#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/output.hpp"
#include "windoku/cli/run/destination.hpp"

namespace windoku::cli {
namespace {

bool is_bare_puzzle(std::string_view line) {
  return line.size() == kCellCount && line.find_first_not_of(".0123456789") == std::string_view::npos;
}

class RecordFile : public Destination {
 public:
  RecordFile(const Run& run, const std::string& path) : run_(run), path_(path), output_(path) {}

  void take(Results& results) override { output_.write(results.records.text); }

  // A run that finished no puzzle leaves its file alone, and so does an incomplete run whose input it is.
  void finish() override {
    if (run_.tally().exit >= ExitCode::error && path_ != "-" && is_input(path_)) {
      console::error(
          fmt::format("windoku: {} is left as it was, since the results do not hold all of it", path_));
    } else if (run_.tally().finished > 0) {
      output_.commit(run_.work().drops_repeats ? is_bare_puzzle : nullptr);
    }
  }

 private:
  const Run& run_;
  std::string path_;
  Output output_;
};

}  // namespace

std::unique_ptr<Destination> record_file(const Run& run, const std::string& path) {
  return std::make_unique<RecordFile>(run, path);
}

}  // namespace windoku::cli
