// Another solver's answer as a checked grid.
#pragma once

#include "windoku/service/settings.hpp"

namespace windoku::service {

struct DecodeRequest {
  DecodeRequest(const Options& options, const Settings& settings);

  std::optional<Record> puzzle;
  Rules rules;
  Writer writer;
  std::vector<std::string> remarks;  ///< To show once.
};

/// `source` names the answer in messages, and `note` in its record.
Results decode_answer(const DecodeRequest& request, std::string_view answer, const std::string& source,
                      const std::string& note = "");

}  // namespace windoku::service
