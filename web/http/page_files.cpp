#include "windoku/web/http/page_files.hpp"

#include <map>
#include <string>

namespace windoku::web {

std::optional<std::string_view> page_file(std::string_view path) {
  static const std::map<std::string_view, std::string_view> files = {
#include "page_files.inc"
  };
  const auto found = files.find(path);
  return found == files.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace windoku::web
