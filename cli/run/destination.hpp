// Where the records or files of a run go: one kind for each Yield. Every fault throws a Failure.
#pragma once

#include <memory>

#include "windoku/cli/vocabulary.hpp"
#include "windoku/service/run.hpp"

namespace windoku::cli {

class Destination {
 public:
  virtual ~Destination() = default;

  virtual void take(Results& results) = 0;
  virtual void finish() = 0;
};

/// `path` is that of -o, or "-". The run must outlast the result.
std::unique_ptr<Destination> record_file(const Run& run, const std::string& path);
std::unique_ptr<Destination> puzzle_files(const Run& run, const std::string& path, const Command& command);
std::unique_ptr<Destination> document_files(const Run& run);

}  // namespace windoku::cli
