#include "windoku/web/http/reply.hpp"

#include <array>

#include "windoku/formats/write/report_json.hpp"

namespace windoku::web {

Reply refusal(HttpStatus status, std::string_view sentence) {
  return {.status = status, .body = json_text({{"error", sentence}})};
}

std::string_view media_type_of(std::string_view name) {
  constexpr auto kTypes = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".css", "text/css; charset=utf-8"},
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".pdf", "application/pdf"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
  });
  for (const auto& [ending, type] : kTypes) {
    if (name.ends_with(ending)) return type;
  }
  return "text/plain; charset=utf-8";
}

}  // namespace windoku::web
