// A request's JSON as a command's flags and input. Every fault throws, with one sentence.
#pragma once

#include "windoku/service/commands.hpp"

namespace windoku::web {

struct Question {
  /// What would be piped in, or one of several files.
  struct Input {
    std::string title;
    std::string text;
  };

  Question(const service::Command& command, std::string_view body);

  /// The records of each input, of which there is at least one and at most kMostPuzzles in all.
  [[nodiscard]] std::vector<service::Portion> portions() const;

  service::Options options;
  std::vector<Input> inputs;
};

}  // namespace windoku::web
