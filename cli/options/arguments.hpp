// A command's words, parsed and checked. Every fault throws a Failure that names the flag.
#pragma once

#include <span>

#include "windoku/cli/vocabulary.hpp"
#include "windoku/service/options.hpp"

namespace windoku::cli {

class Arguments : public Options {
 public:
  Arguments(std::string_view command, const std::vector<Flag>& flags, std::span<const std::string> words);

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }

  /// Puts the text of each file that a flag names in place of its name.
  void read_files();

 private:
  std::vector<std::string> operands_;
};

/// Whether a word is meant as a puzzle or a link, well typed or not, and not as a flag or a file's name.
bool looks_like_cells(std::string_view word);

}  // namespace windoku::cli
