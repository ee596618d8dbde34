// The commands that a request can name, and how each is run to its end on one thread.
#pragma once

#include "windoku/web/api.hpp"
#include "windoku/web/question.hpp"

namespace windoku::web {

struct Job {
  const service::Command& command;
  const Question& question;
  service::Surroundings surroundings;
  service::Toolbox& tools;
  Progress& progress;
  /// With one file at most.
  service::Results results;
  /// That of the results' text.
  Format format = Format::json;
};

struct Endpoint : service::Command {
  void (*run)(Job&);
};

const std::vector<Endpoint>& endpoints();

}  // namespace windoku::web
