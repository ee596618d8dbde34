#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <set>

#include "windoku/cli/io/console.hpp"
#include "windoku/cli/io/output.hpp"
#include "windoku/cli/run/destination.hpp"

namespace windoku::cli {
namespace {

class DocumentFiles : public Destination {
 public:
  explicit DocumentFiles(const Run& run) : run_(run) {}

  void take(Results& results) override {
    if (!results.files_to_come.empty()) prepare(std::move(results.files_to_come));
    for (const File& file : results.files) {
      if (!output_) output_.emplace(file.name);
      output_->write(file.bytes);
      output_->commit();
      output_.reset();
      console::detail(fmt::format("{}: {} bytes", file.name, file.bytes.size()));
    }
  }

  void finish() override {
    if (names_.empty() || run_.tally().exit != ExitCode::done) return;
    if (names_.size() > 1)
      console::inform(fmt::format("Wrote {} files, {} to {}", names_.size(), names_.front(), names_.back()));
    warn_of_leftovers();
  }

 private:
  // A file that cannot be written stops the job before any is drawn or replaced.
  void prepare(std::vector<std::string> names) {
    names_ = std::move(names);
    for (const std::string& name : std::span(names_).subspan(1)) const Output trial(name);
    output_.emplace(names_.front());
  }

  // They would pass for part of this job.
  void warn_of_leftovers() const {
    constexpr std::size_t kMostNamed = 10;
    const std::filesystem::path folder = std::filesystem::path(names_.front()).parent_path();
    std::set<std::filesystem::path> leftovers;
    std::error_code unreadable;
    for (const auto& file : std::filesystem::directory_iterator(folder.empty() ? "." : folder, unreadable)) {
      if (run_.work().could_have_written(file.path().filename().string(), ""))
        leftovers.insert(folder / file.path().filename());
    }
    for (const std::string& name : names_) leftovers.erase(name);
    if (leftovers.empty()) return;
    std::vector<std::string> named(leftovers.begin(), leftovers.end());
    if (named.size() > kMostNamed) {
      named.resize(kMostNamed);
      named.back() = fmt::format("and {} more", leftovers.size() - kMostNamed + 1);
    }
    console::inform(fmt::format("windoku: warning: not from this run, and left as they were: {}",
                                fmt::join(named, ", ")));
  }

  const Run& run_;
  std::vector<std::string> names_;
  std::optional<Output> output_;
};

}  // namespace

std::unique_ptr<Destination> document_files(const Run& run) { return std::make_unique<DocumentFiles>(run); }

}  // namespace windoku::cli
