// A rating or a technique holds for one player. This counts the puzzles that the other would grade otherwise.
#pragma once

#include <mutex>
#include <vector>

#include "windoku/service/generate/request.hpp"

namespace windoku::service {

class OtherGrades {
 public:
  explicit OtherGrades(const GenerateRequest& request) : request_(request) {}

  /// Any thread may call it. A cutoff does not end it, so that no puzzle is written unexamined.
  void examine(std::uint64_t number, const Generated& made, Toolbox& tools);

  /// About the first so many puzzles of the request, once all jobs have ended.
  [[nodiscard]] std::optional<std::string> warning(std::uint64_t written) const;

 private:
  const GenerateRequest& request_;
  std::mutex mutex_;
  std::vector<std::pair<std::uint64_t, Difficulty>> differing_;  // by the puzzle's number
};

}  // namespace windoku::service
