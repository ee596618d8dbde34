// Runs the built program as a user would.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace windoku::test {

struct Finished {
  int exit;
  std::string out;
  std::string err;

  [[nodiscard]] std::vector<std::string> lines() const;
};

/// Whether the program was built with a sanitizer.
bool is_sanitized();

/// A scratch folder, removed at the end, in which bash runs commands with `windoku` and `yardstick` on the
/// PATH and tests/data as $DATA.
class Shell {
 public:
  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  [[nodiscard]] Finished run(const std::string& command, const std::string& input = "") const;
  void write(const std::string& name, const std::string& text) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

}  // namespace windoku::test
