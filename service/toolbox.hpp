// The solvers and tables that one thread keeps from puzzle to puzzle.
#pragma once

#include <algorithm>
#include <any>
#include <memory>
#include <tuple>
#include <vector>

namespace windoku::service {

/// Setting a tool up for some rules takes milliseconds, and each record may bring rules of its own. So the
/// tools used last are kept, and the others dropped.
class Toolbox {
 public:
  /// Tool(arguments...), or the one made earlier from equal arguments. It lasts while fewer than kFewestKept
  /// other tools are asked for.
  template <typename Tool, typename... Arguments>
  Tool& get(const Arguments&... arguments) {
    using Held = std::shared_ptr<Made<Tool, Arguments...>>;
    const auto found = std::ranges::find_if(tools_, [&](const std::any& tool) {
      const Held* const held = std::any_cast<Held>(&tool);
      return held != nullptr && (*held)->key == std::tie(arguments...);
    });
    if (found != tools_.end()) {
      std::rotate(found, found + 1, tools_.end());
      misses_ = 0;
    } else {
      // Where rules never repeat, as in a file of jigsaws, old tools only push the new one out of the cache.
      const std::size_t kept = ++misses_ > kMostKept ? kFewestKept : kMostKept;
      while (tools_.size() >= kept) tools_.erase(tools_.begin());
      tools_.emplace_back(std::make_shared<Made<Tool, Arguments...>>(arguments...));
    }
    return std::any_cast<Held&>(tools_.back())->tool;
  }

 private:
  template <typename Tool, typename... Arguments>
  struct Made {
    explicit Made(const Arguments&... from) : key(from...), tool(from...) {}

    std::tuple<Arguments...> key;
    Tool tool;
  };

  static constexpr std::size_t kMostKept = 8;
  static constexpr std::size_t kFewestKept = 3;

  std::vector<std::any> tools_;  // the latest last
  std::size_t misses_ = 0;       // in a row
};

}  // namespace windoku::service
