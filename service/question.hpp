// Commands in JSON, for every front end but the command line: what they take, and one request to one of them.
#pragma once

#include "windoku/service/command.hpp"

namespace windoku::service {

/// The commands with their flags, and the techniques. docs/api.md has the keys; a binding also gets each
/// command's `takesInput` and `givesFile`.
Json catalogue_of(std::span<const Command> commands, bool for_binding = false);

struct Question {
  /// `request` is an object: flags without their dashes, and `input`. Every fault throws a Failure.
  Question(const Command& asked, const Json& request);

  /// For a binding, which gives one record for a lone text: throws a Failure if that holds several puzzles.
  void require_one_puzzle() const;

  const Command& command;
  Options options;
  TextInput input;
};

}  // namespace windoku::service
