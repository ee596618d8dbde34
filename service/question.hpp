// Commands in JSON, for every front end but the command line: what they take, and one request to one of them.
#pragma once

#include "windoku/service/command.hpp"

namespace windoku::service {

/// The commands with their flags, and the techniques. docs/api.md has the keys.
Json catalogue_of(std::span<const Command> commands);

struct Question {
  /// `request` is an object: flags without their dashes, and `input`. Every fault throws a Failure.
  Question(const Command& asked, const Json& request);

  const Command& command;
  Options options;
  TextInput input;
};

}  // namespace windoku::service
